import { catalogue } from '../catalogue.ts'

/** Applying a project folder that is kept in version control. */
export const aboutSources = catalogue('sources', {
  optionNotTaken: {
    en: 'This server cannot apply a folder with the option "{option}": it is an older version of Velin.',
    cs: 'Tento server neumí použít složku s volbou „{option}“: jde o starší verzi Velinu.',
  },
})
