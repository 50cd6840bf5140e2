import { expect, test } from 'vitest'
import { Viewport } from './viewport.ts'

const hour = 3_600_000
const now = 1000 * hour

test('it never shows the future, and follows the present once it is back there', () => {
  const viewport = new Viewport(() => now)
  viewport.goTo(now - hour / 2)
  expect([viewport.isFollowing, viewport.range.to]).toEqual([true, now])
  viewport.pan(-0.5)
  expect([viewport.isFollowing, viewport.range.to]).toEqual([false, now - hour])
  viewport.pan(5)
  expect([viewport.isFollowing, viewport.cursor]).toEqual([true, now - hour / 2])
})

test('zooming keeps the cursor in its place, and a cursor at the edge takes the range along', () => {
  const viewport = new Viewport(() => now)
  viewport.goTo(10 * hour)
  viewport.zoom(-1)
  expect(viewport.range).toEqual({ from: 9.5 * hour, to: 10.5 * hour })
  expect([1, 2, 3].map(() => viewport.step(-1, 4))).toEqual([false, false, true])
  expect([viewport.cursor, viewport.range.from]).toEqual([9.25 * hour, 9.25 * hour])
})

test('a trend that is sampled each hour opens on a day', () => {
  const viewport = new Viewport(() => now)
  viewport.suit(60)
  expect(viewport.span).toBe(24 * hour)
})
