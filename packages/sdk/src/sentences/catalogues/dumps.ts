import { catalogue } from '../catalogue.ts'

/** Why a backup or an archive cannot be read. */
export const aboutDumps = catalogue('dumps', {
  damaged: {
    en: 'The backup is damaged, so nothing was changed: {@cause}.',
    cs: 'Záloha je poškozená, proto se nic nezměnilo: {@cause}.',
  },
  foreign: { en: 'This file is not a Velin backup.', cs: 'Tento soubor není záloha Velinu.' },
  endlessLine: { en: 'a line has no end', cs: 'řádek nemá konec' },
  cutShort: { en: 'it is cut short', cs: 'je useknutá' },
  tooNew: {
    en: 'The backup was taken by a newer Velin, {version}. Upgrade first.',
    cs: 'Zálohu pořídil novější Velin {version}. Nejprve ho aktualizujte.',
  },
  misplacedLine: { en: 'a line is out of place', cs: 'řádek není na svém místě' },
  noSuperAdmin: { en: 'it has no super admin', cs: 'nemá žádného superadmina' },
  lacksDatabase: { en: 'it lacks the database {name}', cs: 'chybí v ní databáze {name}' },
  damagedRun: {
    en: 'the samples of the trend with Code {code} in project {projectId} cannot be read from {time} on',
    cs: 'vzorky trendu s kódem {code} v projektu {projectId} nelze od {time} přečíst',
  },
  repeatsDatabase: {
    en: 'it holds the database {name} twice',
    cs: 'obsahuje databázi {name} dvakrát',
  },
})
