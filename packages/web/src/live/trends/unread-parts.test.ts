import { expect, it } from 'vitest'
import { unreadParts } from './unread-parts.ts'

it.each([
  ['trend=A.B&range=7d&compare=year&marks=off&view=table&by=day', []],
  ['from=2026-12-01&to=2026-12-05T06:00Z', []],
  ['range=2d&compare=month', ['range=2d', 'compare=month']],
  ['from=2026-12-01', ['from=2026-12-01']],
  ['from=2026-12-41&to=2026-12-05', ['from=2026-12-41', 'to=2026-12-05']],
  ['from=2026-12-05&to=2026-12-01', ['from=2026-12-05', 'to=2026-12-01']],
])('finds what is not understood in %s', (address, unread) => {
  expect(unreadParts(new URLSearchParams(address))).toEqual(unread)
})
