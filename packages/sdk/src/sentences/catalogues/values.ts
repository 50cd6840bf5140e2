import { catalogue } from '../catalogue.ts'

/** Values that do not fit the contract. A fault follows its subject, which may be of any gender. */
export const aboutValues = catalogue('values', {
  faultyField: { en: 'The field "{field}" {@fault}.', cs: 'Pole „{field}“ {@fault}.' },
  faulty: { en: '{@subject} {@fault}.', cs: '{@subject} {@fault}.' },
  required: { en: 'is required', cs: 'chybí' },
  invalid: { en: 'is not valid', cs: 'nemá platnou hodnotu' },
  notOneOf: { en: 'has to be one of {values}', cs: 'musí být jedna z hodnot {values}' },
  tooSmall: { en: 'is under its minimum of {minimum}', cs: 'je pod svým minimem {minimum}' },
  tooBig: { en: 'is over its maximum of {maximum}', cs: 'je nad svým maximem {maximum}' },
  notKind: { en: 'has to be a {kind}', cs: 'musí být typu {kind}' },
  notPlain: {
    en: 'cannot hold a NUL or half of a character',
    cs: 'nesmí obsahovat NUL ani polovinu znaku',
  },
  notId: { en: 'has to be an id', cs: 'musí být ID' },
  notFlag: { en: 'has to be true, false, 1 or 0', cs: 'musí být true, false, 1 nebo 0' },
  notJoined: { en: 'has to be text joined with ";"', cs: 'musí být text spojený znakem „;“' },
  notTime: { en: 'has to be an RFC 3339 time', cs: 'musí být čas podle RFC 3339' },
  notBase64: { en: 'has to be base64 of UTF-8', cs: 'musí být text UTF-8 v base64' },
  notFile: { en: 'has to be a file', cs: 'musí být soubor' },
})
