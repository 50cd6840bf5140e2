import { catalogue } from '../catalogue.ts'

/** What is wrong with a field in one of the plant's calls. The contract brings it to the first page. */
export const aboutPlantInput = catalogue('plantInput', {
  notWritable: {
    en: 'has to be a number, text, true or false',
    cs: 'musí být číslo, text, true nebo false',
  },
  notPositive: { en: 'has to be over 0', cs: 'musí být větší než 0' },
  shelvedTooLong: {
    en: 'cannot be over {max}, which is 12 hours',
    cs: 'nesmí být přes {max}, což je 12 hodin',
  },
  longSearch: { en: 'can have at most 500 characters', cs: 'smí mít nejvýše 500 znaků' },
  notGapChoice: { en: 'has to be include or only', cs: 'musí být include nebo only' },
  notKey: {
    en: 'has to be 16 to 64 bytes in hex',
    cs: 'musí být 16 až 64 bajtů v šestnáctkovém zápisu',
  },
})
