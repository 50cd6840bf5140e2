import { catalogue } from '../catalogue.ts'

/** Why a history has a gap. Each has the name of its cause. */
export const aboutGaps = catalogue('gaps', {
  stopped: { en: 'The server was stopped.', cs: 'Server byl zastaven.' },
  killed: { en: 'The server ended without warning.', cs: 'Server nečekaně skončil.' },
  takeover: {
    en: 'The active server was lost, and another took over.',
    cs: 'Aktivní server vypadl a převzal ho jiný.',
  },
  restored: { en: 'A backup was restored.', cs: 'Byla obnovena záloha.' },
  clock: {
    en: "The server's clock leapt ahead, or its machine slept.",
    cs: 'Hodiny serveru skočily dopředu, nebo byl jeho počítač uspán.',
  },
  database: { en: 'The database could not be reached.', cs: 'Databáze nebyla dostupná.' },
  overflow: {
    en: 'More was waiting for the database than the server can hold.',
    cs: 'Na databázi čekalo víc záznamů, než server udrží.',
  },
  overload: {
    en: 'Datagrams came faster than they could be stored.',
    cs: 'Datagramy přicházely rychleji, než je šlo ukládat.',
  },
})
