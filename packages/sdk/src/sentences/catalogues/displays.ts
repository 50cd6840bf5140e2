import { catalogue } from '../catalogue.ts'

/** Displays, their files and backgrounds. */
export const aboutDisplays = catalogue('displays', {
  noFiles: {
    en: 'Select .JSON files of displays first.',
    cs: 'Nejprve vyberte soubory .JSON s obrazovkami.',
  },
  notJsonFile: { en: 'A display has to be a .JSON file', cs: 'Obrazovka musí být soubor .JSON' },
  notOneObject: {
    en: 'A display file holds one JSON object',
    cs: 'Soubor obrazovky obsahuje jeden objekt JSON',
  },
  strayList: { en: '{key} belongs inside "elements"', cs: '{key} patří dovnitř „elements“' },
  tooManyElements: {
    en: 'The display has {count} elements, over the limit of {limit}',
    cs: 'Obrazovka má {#count} {count|prvek|prvky|prvků}, což je nad limit {#limit}',
  },
  alreadyInFile: {
    en: 'The display {quotedName} is already in {file}',
    cs: 'Obrazovka {quotedName} už je v souboru {file}',
  },
  sameName: { en: 'Another file is also "{name}"', cs: 'Obrazovku „{name}“ má i jiný soubor' },
})
