import { catalogue } from '../catalogue.ts'

/** What the rules of a display and its elements refuse. */
export const aboutDisplayRules = catalogue('displayRules', {
  negativeWidth: { en: 'The width cannot be negative', cs: 'Šířka nesmí být záporná' },
  negativeHeight: { en: 'The height cannot be negative', cs: 'Výška nesmí být záporná' },
  noImages: { en: 'Select JPG images first', cs: 'Nejprve vyberte obrázky JPG' },
  imageName: {
    en: 'The image "{name}" has to be a JPG or JPEG with exactly one dot in its name',
    cs: 'Obrázek „{name}“ musí být JPG nebo JPEG s právě jednou tečkou v názvu',
  },
  notJpeg: {
    en: 'The file "{name}" does not hold a JPEG image',
    cs: 'Soubor „{name}“ neobsahuje obrázek JPEG',
  },
  subfolder: {
    en: 'The subfolder has to be one plain name',
    cs: 'Podsložka musí být jeden prostý název',
  },
  elements: { en: 'Elements', cs: 'Zápis prvků' },
  notNumber: { en: 'has to be a number', cs: 'musí být číslo' },
  notText: { en: 'has to be text', cs: 'musí být text' },
  notNames: { en: 'has to be a list of names', cs: 'musí být seznam názvů' },
  notFlag: { en: 'has to be true or false', cs: 'musí být true nebo false' },
  notOneOf: { en: 'has to be one of {choices}', cs: 'musí být jedno z: {choices}' },
  notEnd: {
    en: 'has to name an element, or give x and y',
    cs: 'musí uvádět prvek (element), nebo x a y',
  },
  notPoints: {
    en: 'has to be a list of points with x and y',
    cs: 'musí být seznam bodů s x a y',
  },
  pointsUpTo: { en: 'at most {max} points', cs: 'nejvýše {max} bodů' },
  notColourRules: {
    en: 'has to be a list of rules with when and color',
    cs: 'musí být seznam pravidel s when a color',
  },
  notList: { en: 'has to be a list', cs: 'musí být seznam' },
  notObject: { en: 'has to be an object', cs: 'musí být objekt' },
  fault: { en: '{path} {@fault}', cs: '{path} {@fault}' },
  faultyElements: { en: '{path} {@fault}.', cs: '{path} {@fault}.' },
})
