import { catalogue } from '../catalogue.ts'

/** A project's identificators, addresses and presets. */
export const aboutProjects = catalogue('projects', {
  notReserved: {
    en: 'The identificator {id} is not reserved.',
    cs: 'Identifikátor {id} není rezervovaný.',
  },
  identificatorUsed: {
    en: 'The identificator {id} is already used by the device "{name}".',
    cs: 'Identifikátor {id} už používá zařízení „{name}“.',
  },
  alreadyReserved: {
    en: 'The identificator {id} is already reserved.',
    cs: 'Identifikátor {id} už je rezervovaný.',
  },
  noTrend: {
    en: 'This project has no trend with the Code {code}.',
    cs: 'Tento projekt nemá trend s kódem {code}.',
  },
  addressNotListed: {
    en: 'The address {address} is not among the allowed ones.',
    cs: 'Adresa {address} není mezi povolenými.',
  },
})
