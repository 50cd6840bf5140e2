import { catalogue } from '../catalogue.ts'

/** Calls that got no usable answer. */
export const aboutClient = catalogue('client', {
  notUnderstood: {
    en: "The server's answer was not understood. {@cause}",
    cs: 'Odpovědi serveru nelze porozumět. {@cause}',
  },
  silent: { en: 'The server has gone silent.', cs: 'Server se odmlčel.' },
  it: { en: 'It', cs: 'Odpověď' },
  badAddress: {
    en: 'The address "{url}" has to start with http:// or https://.',
    cs: 'Adresa „{url}“ musí začínat http:// nebo https://.',
  },
  noProject: { en: 'You have no project "{name}".', cs: 'Nemáte žádný projekt „{name}“.' },
  severalProjects: {
    en: 'More than one project is called "{name}". Their ids are {ids}.',
    cs: 'Název „{name}“ má více projektů. Jejich id jsou {ids}.',
  },
  notEditable: {
    en: '"{field}" is no field that can be edited. Those are {known}.',
    cs: '„{field}“ není pole, které lze upravit. Upravit lze {known}.',
  },
  sameFields: {
    en: 'Someone has just changed the same thing: {fields}.',
    cs: 'Někdo právě změnil totéž: {fields}.',
  },
  theInput: { en: 'The input', cs: 'Vstup' },
  badSegment: {
    en: 'The field "{field}" cannot be "{value}".',
    cs: 'Pole „{field}“ nemůže být „{value}“.',
  },
  status: {
    en: 'The server answered with status {status}.',
    cs: 'Server odpověděl stavem {status}.',
  },
  unsupported: {
    en: "This server cannot do that: it answers only the specification's calls.",
    cs: 'Tento server to neumí: odpovídá jen na volání ze specifikace.',
  },
  cancelled: { en: 'Cancelled.', cs: 'Zrušeno.' },
  connectionFailed: {
    en: 'The connection to {url} failed: {@cause}.',
    cs: 'Spojení s {url} selhalo: {@cause}.',
  },
  timedOut: {
    en: '{url} did not answer within {seconds} s.',
    cs: 'Server {url} neodpověděl do {#seconds} s.',
  },
  brokenOff: { en: 'it was broken off', cs: 'bylo přerušeno' },
  closed: { en: 'The server closed the connection.', cs: 'Server ukončil spojení.' },
  hasClosed: { en: 'The server has closed the connection.', cs: 'Server ukončil spojení.' },
})
