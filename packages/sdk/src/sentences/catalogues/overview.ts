import { catalogue } from '../catalogue.ts'

/** What could not be found out about all of an admin's projects. */
export const aboutOverview = catalogue('overview', {
  nothingInProjects: {
    en: 'No device or variable of your projects matches "{pattern}".',
    cs: '„{pattern}“ neodpovídá žádnému zařízení ani proměnné vašich projektů.',
  },
  unreadable: {
    en: "The project's database cannot be read.",
    cs: 'Databázi projektu nelze přečíst.',
  },
  unreadableBecause: {
    en: "The project's database cannot be read: {cause}",
    cs: 'Databázi projektu nelze přečíst: {cause}',
  },
})
