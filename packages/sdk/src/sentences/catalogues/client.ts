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
