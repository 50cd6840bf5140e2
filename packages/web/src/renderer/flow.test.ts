import { expect, test } from 'vitest'
import { flowOf } from './flow.ts'

const good = (value) => ({ value, quality: 'good' })
const when = (verdict) => ({ element: { flowWhen: 'K.P.RUN' }, holds: () => verdict })

test.each([
  ['plain', {}],
  ['forward', { live: good(2.5) }],
  ['forward', { live: good('18446744073709551615') }],
  ['back', { live: good(-1) }],
  ['still', { live: good(0) }],
  ['plain', { live: good('text') }],
  ['doubtful', { live: { value: 1, quality: 'stale' }, doubt: 'stale' }],
  ['forward', when(true)],
  ['back', { ...when(true), live: good(-3) }],
  ['still', { ...when(false), live: good(3) }],
  ['plain', { ...when(undefined), live: good(3) }],
  ['doubtful', { ...when(true), doubt: 'missing' }],
])('a pipe is %s with %j', (flow, known) => {
  expect(flowOf({ element: {}, holds: () => undefined, ...known })).toBe(flow)
})
