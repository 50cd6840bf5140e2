import { catalogue } from '../catalogue.ts'

/** The server's limits, as a refusal and the help of `velin serve` name them. */
export const aboutLimits = catalogue('limits', {
  fileBytes: {
    en: 'limit of one uploaded file, also once unpacked',
    cs: 'limit jednoho nahraného souboru, a to i po rozbalení',
  },
  uploadBytes: { en: 'limit of one request with files', cs: 'limit jednoho požadavku se soubory' },
  jsonBytes: { en: 'limit of one JSON request', cs: 'limit jednoho požadavku JSON' },
  userBytes: { en: "limit of a plain user's request", cs: 'limit požadavku běžného uživatele' },
  anonymousBytes: {
    en: 'limit of a request before signing in',
    cs: 'limit požadavku před přihlášením',
  },
  variables: { en: 'limit of variables in a device', cs: 'limit počtu proměnných v zařízení' },
  elements: { en: 'limit of elements in a display', cs: 'limit počtu prvků na obrazovce' },
  jsonDepth: { en: 'limit of nesting in JSON', cs: 'limit vnoření v JSON' },
})
