import { catalogue } from '../catalogue.ts'

/** The heading of each kind of consequence, the gravest first. */
export const aboutConsequences = catalogue('consequences', {
  projectRenamed: {
    en: 'The folder names another project, so this one is renamed',
    cs: 'Složka uvádí jiný projekt, a tak se tento přejmenuje',
  },
  retentionShortened: {
    en: 'Days of retention that are cut, so that older recordings are deleted for good',
    cs: 'Zkrácené dny uchování, takže se starší záznamy nenávratně smažou',
  },
  alarmSilenced: { en: 'Alarms that go silent', cs: 'Alarmy, které umlknou' },
  definitionDropped: {
    en: 'Dropped variables that have active definitions',
    cs: 'Odebrané proměnné s aktivními definicemi',
  },
  inputLost: {
    en: 'Computed variables that lack an input, and so have no value',
    cs: 'Počítané proměnné, kterým chybí vstup, a tak nemají hodnotu',
  },
  suppressionLost: {
    en: 'Alarms whose suppressWhen lacks an input, and so never holds',
    cs: 'Alarmy, jejichž podmínce potlačení chybí vstup, a tak nikdy neplatí',
  },
  bindingBroken: {
    en: 'Display bindings left pointing at nothing',
    cs: 'Vazby obrazovek, které nepovedou nikam',
  },
  linkBroken: {
    en: 'Displays with a link to one that goes',
    cs: 'Obrazovky s odkazem na obrazovku, která zanikne',
  },
  accessWidened: {
    en: 'Users who get to see a variable in its new object',
    cs: 'Uživatelé, kteří proměnnou v jejím novém objektu nově uvidí',
  },
  displayOpened: {
    en: 'Users who get to see a display, since it no longer needs its device',
    cs: 'Uživatelé, kteří nově uvidí obrazovku, protože už není vázána na své zařízení',
  },
  heardEtalonChanged: {
    en: 'Etalons that change on devices already heard',
    cs: 'Změněné etalony zařízení, která se už ozvala',
  },
  alarmSuppressed: {
    en: 'Alarms that tell nobody while their new suppressWhen holds',
    cs: 'Alarmy, které se nikomu neohlásí, dokud platí jejich nová podmínka potlačení',
  },
  recipientsLost: { en: 'Alarms that lose recipients', cs: 'Alarmy, které přijdou o příjemce' },
  policyRecipientsLost: {
    en: 'Alarms of which no policy tells these recipients any more',
    cs: 'Alarmy, které už těmto příjemcům žádné pravidlo neohlásí',
  },
  recordingsLost: {
    en: 'Recorded trends that can no longer be reached',
    cs: 'Zaznamenané trendy, které už nebudou dostupné',
  },
  accessNarrowed: {
    en: 'Users who do not see a variable in its new object',
    cs: 'Uživatelé, kteří proměnnou v jejím novém objektu neuvidí',
  },
  presetTrendLost: { en: 'Presets that lose a trend', cs: 'Předvolby, které přijdou o trend' },
  extraConfDangling: {
    en: 'Users whose extraConf points at nothing',
    cs: 'Uživatelé, jejichž extraConf nevede nikam',
  },
  bindingMissing: {
    en: 'Displays bound to something that the project does not have',
    cs: 'Obrazovky s vazbou na něco, co v projektu není',
  },
  linkMissing: {
    en: 'Displays with a link to one that the project does not have',
    cs: 'Obrazovky s odkazem na obrazovku, která v projektu není',
  },
  linkInactive: {
    en: 'Displays with a link that users do not get, since it leads to an inactive one',
    cs: 'Obrazovky s odkazem, který uživatelé neuvidí, protože vede na neaktivní obrazovku',
  },
  etalonChanged: { en: 'Etalons that change', cs: 'Změněné etalony' },
})
