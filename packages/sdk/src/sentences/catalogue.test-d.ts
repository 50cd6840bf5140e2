/** Checked by the compiler alone: each marked line has to be an error. */
import { errorOf } from '../domain/errors.ts'
import { catalogue } from './catalogue.ts'

// @ts-expect-error Czech is missing.
catalogue('test', { lost: { en: 'Lost.' } })
// @ts-expect-error Czech has another place.
catalogue('test', { lost: { en: '{name} is lost.', cs: '{nam} chybí.' } })
// @ts-expect-error Czech would leave the inner sentence in English.
catalogue('test', { lost: { en: 'Lost: {@cause}', cs: 'Chybí: {cause}' } })

const about = catalogue('test', {
  rows: { en: '{count} of them: {@cause}', cs: '{count} {count|řádek|řádky|řádků}: {@cause}' },
  lost: { en: 'Lost.', cs: 'Chybí.' },
})

errorOf('invalid', about.rows({ count: 1, cause: about.lost() }))
// @ts-expect-error There is no such key.
about.found()
// @ts-expect-error A parameter is missing.
about.rows({ count: 1 })
// @ts-expect-error A count is a number.
about.rows({ count: '1', cause: about.lost() })
// @ts-expect-error A bare text is not a sentence.
about.rows({ count: 1, cause: 'Lost.' })
// @ts-expect-error Nor is one that was put together.
errorOf('invalid', `${about.lost()} Try again.`)
