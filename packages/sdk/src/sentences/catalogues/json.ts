import { catalogue } from '../catalogue.ts'

/** Why a file is not valid JSON. */
export const aboutJson = catalogue('json', {
  invalid: { en: 'The JSON is not valid', cs: 'JSON není platný' },
  unexpected: {
    en: 'The JSON is not valid: expected {@expected}, found {@found}',
    cs: 'JSON není platný: má tu být {@expected}, ale je tu {@found}',
  },
  end: { en: 'the end of the file', cs: 'konec souboru' },
  backslash: { en: 'a backslash to be doubled', cs: 'zdvojené zpětné lomítko' },
  quote: { en: 'a closing quote', cs: 'uzavírací uvozovka' },
  key: { en: 'a key in double quotes', cs: 'klíč ve dvojitých uvozovkách' },
  colon: { en: 'a colon', cs: 'dvojtečka' },
  value: { en: 'a value', cs: 'hodnota' },
  commaOr: { en: 'a comma or "{mark}"', cs: 'čárka nebo „{mark}“' },
  nothing: { en: 'nothing more', cs: 'konec' },
  tooDeep: { en: 'The JSON nests over the limit of {max}', cs: 'JSON je vnořený přes limit {max}' },
})
