import { catalogue } from '../catalogue.ts'

/** Requests that the server cannot read or serve. */
export const aboutRequests = catalogue('requests', {
  overLimit: {
    en: '{@subject} is over the {@limit}, {amount} ({setting}).',
    cs: '{@subject} překračuje {@limit}: {amount} ({setting}).',
  },
  wrongType: {
    en: 'The body has to be {expected}, not {type}.',
    cs: 'Tělo požadavku musí být {expected}, ne {type}.',
  },
  noType: {
    en: 'The body has to be {expected}, and this request has no Content-Type.',
    cs: 'Tělo požadavku musí být {expected}, ale požadavek nemá Content-Type.',
  },
  compressed: {
    en: 'The body cannot be compressed.',
    cs: 'Tělo požadavku nesmí být komprimované.',
  },
  theRequest: { en: 'The request', cs: 'Požadavek' },
  theField: { en: 'The field "{name}"', cs: 'Pole „{name}“' },
  theFile: { en: 'The file "{name}"', cs: 'Soubor „{name}“' },
  manyFiles: {
    en: 'A request holds at most {max} files.',
    cs: 'Jeden požadavek pojme nejvýše {#max} souborů.',
  },
  manyFields: {
    en: 'A request holds at most {max} fields.',
    cs: 'Jeden požadavek pojme nejvýše {#max} polí.',
  },
  damagedForm: {
    en: 'The form is incomplete or damaged: {cause}.',
    cs: 'Formulář je neúplný nebo poškozený: {cause}.',
  },
  notUtf8: { en: 'The body is not valid UTF-8.', cs: 'Tělo požadavku není platné UTF-8.' },
  theBody: { en: 'The body', cs: 'Obsah požadavku' },
  theForm: { en: 'The form', cs: 'Formulář' },
  theQuery: { en: 'The query', cs: 'Dotaz' },
  thePath: { en: 'The path', cs: 'Cesta' },
  theAnswer: { en: 'The answer', cs: 'Odpověď' },
  noRoute: { en: 'There is no {method} {path}.', cs: '{method} {path} neexistuje.' },
  notUnderstood: {
    en: 'The request was not understood: {cause}.',
    cs: 'Požadavku nelze porozumět: {cause}.',
  },
  failed: {
    en: 'The server failed to do this. Its log has the cause.',
    cs: 'Na serveru došlo k chybě. Příčina je v jeho logu.',
  },
  stalled: {
    en: 'Nothing more of the request came for {seconds} seconds, so nothing was changed.',
    cs: 'Zbytek požadavku nedorazil do {seconds} s, proto se nic nezměnilo.',
  },
  clientGone: { en: 'The client has gone.', cs: 'Klient se odpojil.' },
  stopping: { en: 'The server is stopping.', cs: 'Server se vypíná.' },
  starting: { en: 'The server is still starting.', cs: 'Server se teprve spouští.' },
  standby: { en: 'This server is on standby.', cs: 'Tento server je záložní.' },
  diskFull: {
    en: "The server's disk is full, so nothing was changed.",
    cs: 'Disk serveru je plný, proto se nic nezměnilo.',
  },
  noDatabase: {
    en: 'The server cannot reach its database at the moment.',
    cs: 'Server se teď nemůže spojit se svou databází.',
  },
  busyDatabase: {
    en: "All of the server's database connections are busy (VELIN_DATABASE_CONNECTIONS).",
    cs: 'Všechna spojení serveru s databází jsou obsazena (VELIN_DATABASE_CONNECTIONS).',
  },
  newerDatabase: {
    en: 'The database "{name}" was written by a newer version of Velin (format {found}, and this version knows {known}). Nothing was changed. Upgrade Velin to open it.',
    cs: 'Databázi „{name}“ zapsal novější Velin (formát {found}, tato verze zná {known}). Nic se nezměnilo. Otevřete ji po aktualizaci Velinu.',
  },
})
