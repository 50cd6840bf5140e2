import { catalogue } from '../catalogue.ts'

/** What the status of all projects could not find out. */
export const aboutOverview = catalogue('overview', {
  unreadable: {
    en: "The project's database cannot be read.",
    cs: 'Databázi projektu nelze přečíst.',
  },
  unreadableBecause: {
    en: "The project's database cannot be read: {cause}",
    cs: 'Databázi projektu nelze přečíst: {cause}',
  },
})
