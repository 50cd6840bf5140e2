import { catalogue } from '../catalogue.ts'

/** The files that say how one server's devices differ from another's. */
export const aboutEnvironments = catalogue('environments', {
  badName: {
    en: '{name} cannot name an environment. Use up to 50 letters, digits, dots, dashes and underscores, and not the word "devices".',
    cs: '{name} nemůže být název prostředí. Použijte nejvýše 50 písmen, číslic, teček, pomlček a podtržítek, ne však slovo „devices“.',
  },
  noFile: {
    en: 'The folder has no such environment, nor any other',
    cs: 'Složka nemá toto prostředí ani žádné jiné',
  },
  otherFiles: {
    en: 'The folder has no such environment. It has {names}',
    cs: 'Složka toto prostředí nemá. Má {names}',
  },
  twice: {
    en: 'This environment is also in {file}',
    cs: 'Toto prostředí je také v souboru {file}',
  },
  repeatedIn: {
    en: 'The {column} {value} is already on line {line} of {file}',
    cs: 'Hodnota {value} ve sloupci {column} už je na řádku {line} souboru {file}',
  },
  sharedColumn: {
    en: 'The column "{column}" is the same in every environment, so it belongs in devices.csv',
    cs: 'Sloupec „{column}“ je ve všech prostředích stejný, a tak patří do devices.csv',
  },
  noDevice: {
    en: 'The folder has no device {name}',
    cs: 'Složka nemá zařízení {name}',
  },
  misspeltDevice: {
    en: 'The folder has no device {name}. Is it {meant}?',
    cs: 'Složka nemá zařízení {name}. Nemá to být {meant}?',
  },
  another: {
    en: 'This project is the environment "{own}", not "{given}". Give --env {own}, or --force if you mean it.',
    cs: 'Tento projekt je prostředí „{own}“, ne „{given}“. Zadejte --env {own}, nebo --force, pokud je to záměr.',
  },
  none: {
    en: 'This project is the environment "{own}". Give --env {own}, or --force if you mean none.',
    cs: 'Tento projekt je prostředí „{own}“. Zadejte --env {own}, nebo --force, pokud nechcete žádné.',
  },
  unused: {
    en: 'No environment was chosen, so devices.csv counts alone. The folder has {names}.',
    cs: 'Nebylo zvoleno žádné prostředí, a tak platí jen devices.csv. Složka má {names}.',
  },
  laidOver: {
    en: 'This project is the environment "{own}", so {file} is laid over devices.csv.',
    cs: 'Tento projekt je prostředí „{own}“, a tak se přes devices.csv klade {file}.',
  },
  notUploaded: {
    en: 'This project is the environment "{own}", but environments/{own}.csv is not beside the devices, so devices.csv counts alone.',
    cs: 'Tento projekt je prostředí „{own}“, ale environments/{own}.csv vedle zařízení není, a tak platí jen devices.csv.',
  },
  orphanedRows: {
    en: 'It has rows for devices that the folder no longer has: {names}',
    cs: 'Má řádky zařízení, která už složka nemá: {names}',
  },
  inEnvironment: { en: 'With --env {name}: {@message}', cs: 'S --env {name}: {@message}' },
  cannotExport: {
    en: 'This server does not know environments.',
    cs: 'Tento server prostředí nezná.',
  },
})
