import { catalogue } from '../catalogue.ts'

/** Why a scale is refused. The first page of the console loads these, and not the rest. */
export const aboutScaleRules = catalogue('scales', {
  incomplete: {
    en: 'Scaling by two points needs all of rawMin, rawMax, min and max',
    cs: 'Přepočet dvěma body potřebuje přijaté minimum a maximum i zobrazené minimum a maximum',
  },
  sameRaw: {
    en: 'Scaling by two points needs a rawMin that differs from rawMax',
    cs: 'Při přepočtu dvěma body se přijaté minimum a maximum musí lišit',
  },
  sameShown: {
    en: 'Scaling by two points needs a min that differs from max',
    cs: 'Při přepočtu dvěma body se zobrazené minimum a maximum musí lišit',
  },
  besideDivider: {
    en: 'Two points (rawMin, rawMax) cannot stand beside a divider other than 1 or an offset',
    cs: 'Dva body (přijaté minimum a maximum) nelze spojit s dělitelem jiným než 1 ani s posunem',
  },
  tooSteep: {
    en: 'These two points give a step that is not from 1e-15 to 1e15',
    cs: 'Tyto dva body dávají krok mimo rozsah od 1e-15 do 1e15',
  },
  notEntry: {
    en: 'The "not available" value "{entry}" is not a number such as -9999, 0x8000 or NaN',
    cs: 'Nedostupná hodnota „{entry}“ není číslo jako -9999, 0x8000 nebo NaN',
  },
  tooManyEntries: {
    en: 'A variable has at most {max} "not available" values',
    cs: 'Proměnná má nejvýše {max} nedostupných hodnot',
  },
  notKept: {
    en: 'This server cannot keep {settings}, which {variable} has. That needs a newer Velin.',
    cs: 'Tento server neumí uchovat {settings} proměnné {variable}. K tomu je třeba novější Velin.',
  },
})
