import { catalogue } from '../catalogue.ts'

/** Long work that other work has overtaken. */
export const aboutClaims = catalogue('claims', {
  backupUnderWay: {
    en: 'A backup is being restored. Try again when that has finished.',
    cs: 'Právě se obnovuje záloha. Zkuste to znovu, až obnova skončí.',
  },
  lapsed: {
    en: 'This was not finished: a backup was restored meanwhile, or the server stood still for over a minute. Try again.',
    cs: 'Akce nebyla dokončena: mezitím byla obnovena záloha, nebo server přes minutu stál. Zkuste to znovu.',
  },
  projectRestored: {
    en: 'The project was restored from a backup or an archive meanwhile, and may have lost what was added.',
    cs: 'Projekt byl mezitím obnoven ze zálohy nebo z archivu a mohl přijít o to, co bylo přidáno.',
  },
  restoreOvertaken: {
    en: 'This restore has given way: the same archive or a backup is being restored, or the server stood still for over a minute. See whether the project is back.',
    cs: 'Tato obnova ustoupila: obnovuje se tentýž archiv nebo záloha, nebo server přes minutu stál. Podívejte se, zda je projekt zpět.',
  },
})
