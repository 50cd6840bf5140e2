import { expect, test } from 'vitest'
import { parseSelector, selects } from './duty/selector.ts'
import { mayChooseMore, memberVisibility } from './member-access.ts'

test('a station needs both the extraConf and the selector, and displays only the extraConf', () => {
  const sees = memberVisibility('A=X|B||7', ['a', 'C'])
  expect(['A', 'B', 'C'].filter(sees.station)).toEqual(['A'])
  expect(['A.X.V', 'A.Y.V', 'B.X.V', 'C.X.V'].filter(sees.variable)).toEqual(['A.X.V'])
  expect([7, 8].filter(sees.display)).toEqual([7])
  expect(memberVisibility('', []).station('A')).toBe(false)
})

test('a selector counts as wider exactly when some labels show that it is', () => {
  const terms = ['k', '!k', 'k=a', 'K=A|b', 'k=c', 'k!=a', 'k!=a|b', 'k!=c', 'j=a']
  const values = [undefined, 'a', 'b', 'c', 'other']
  const devices = values.flatMap((k) => values.map((j) => ({ ...(k && { k }), ...(j && { j }) })))
  const isWider = (now: string, next: string): boolean =>
    devices.some((one) => selects(parseSelector(next), one) && !selects(parseSelector(now), one))
  const selectors = ['', ...terms, ...terms.map((term) => `${term},j!=b`)]
  for (const now of selectors) {
    for (const next of selectors) {
      expect(mayChooseMore(now, next), `${now} → ${next}`).toBe(isWider(now, next))
    }
  }
})
