import { catalogue } from '../catalogue.ts'

/** Choosing and changing many devices at once. */
export const aboutChoices = catalogue('choices', {
  manyPatterns: {
    en: 'Give at most {max} names or patterns',
    cs: 'Počet názvů nebo vzorů může být nejvýše {max}',
  },
  twice: {
    en: 'The device {name} is given twice.',
    cs: 'Zařízení {name} je uvedeno dvakrát.',
  },
  gone: {
    en: 'Someone has just deleted the device {name}.',
    cs: 'Někdo právě smazal zařízení {name}.',
  },
})
