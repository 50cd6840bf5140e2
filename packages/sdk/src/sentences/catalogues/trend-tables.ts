import { catalogue } from '../catalogue.ts'

/** Why there is no table of trends, and what to know about one. */
export const aboutTrendTables = catalogue('trendTables', {
  notBefore: {
    en: "A table's range has to begin in the past, and before it ends.",
    cs: 'Rozsah tabulky musí začínat v minulosti a dříve, než končí.',
  },
  tooEarly: {
    en: 'A table cannot begin before 1970.',
    cs: 'Tabulka nemůže začínat před rokem 1970.',
  },
  manyPeriods: {
    en: 'A table has at most {#max} periods. Choose longer ones, or a shorter range.',
    cs: 'Tabulka má nejvýše {#max} období. Zvolte delší období nebo kratší rozsah.',
  },
  manyTrends: {
    en: 'A table has at most {#max} trends, and {#count} are chosen.',
    cs: 'Tabulka má nejvýše {#max} trendů, zvoleno jich je {#count}.',
  },
  manyRows: {
    en: 'This table would have {#count} rows, and the most is {#max}. Choose fewer trends or periods, or export it as CSV.',
    cs: 'Počet řádků této tabulky by byl {#count}, nejvýše lze {#max}. Zvolte méně trendů nebo období, nebo ji exportujte do CSV.',
  },
  noTrendOf: { en: '"{name}" has no trend.', cs: '„{name}“ nemá žádný trend.' },
  noTrends: { en: 'No trend is among the chosen.', cs: 'Výběru neodpovídá žádný trend.' },

  noSamples: {
    en: '{variable} has no samples in this range.',
    cs: '{variable} nemá v tomto rozsahu žádné vzorky.',
  },
  sparse: {
    en: '{variable} is sampled only every {#minutes} minutes, so some periods have no sample.',
    cs: '{variable} se vzorkuje jen po {#minutes} min, takže některá období nemají vzorek.',
  },
  stateIsNoCounter: {
    en: '{variable} is a state, so it has no consumption.',
    cs: '{variable} je stav, takže nemá spotřebu.',
  },
  fallsOften: {
    en: '{variable} does not look like a counter, since it often falls. Do not rely on its consumption.',
    cs: '{variable} nevypadá jako počítadlo, protože často klesá. Na jeho spotřebu se nespoléhejte.',
  },
  leapt: {
    en: '{variable} leapt from {#from} to {#to} at {time}. That is not counted as consumption.',
    cs: 'Hodnota {variable} v {time} skočila z {#from} na {#to}. To se jako spotřeba nepočítá.',
  },
  moreWarnings: {
    en: '{#count} more {count|warning is|warnings are} left out.',
    cs: 'Další upozornění ({#count}) jsou vynechána.',
  },
})
