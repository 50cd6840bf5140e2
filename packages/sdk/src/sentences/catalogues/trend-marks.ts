import { catalogue } from '../catalogue.ts'

/** Why the marks of a chart cannot be given. */
export const aboutTrendMarks = catalogue('trendMarks', {
  tooManyTrends: {
    en: 'Marks are given for at most {most} trends at once, and these are {count}',
    cs: 'Značky lze zobrazit nejvýše pro {most} trendů najednou, a těchto je {count}',
  },
})
