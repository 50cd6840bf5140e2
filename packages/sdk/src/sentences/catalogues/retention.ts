import { catalogue } from '../catalogue.ts'

/** How long recordings are kept. */
export const aboutRetention = catalogue('retention', {
  ofProject: {
    en: "the project's {field}, which is {days}",
    cs: 'nastavení projektu {field}, které je {days}',
  },
  ofServer: {
    en: "the server's {flag}, which is {days}",
    cs: 'nastavení serveru {flag}, které je {days}',
  },
})
