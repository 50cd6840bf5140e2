import { defaultSettings } from '@velin/sdk'
import { expect, test } from 'vitest'
import { normalSignal } from './signals.ts'

test.each([
  [{ alarm: true, above: 4, min: 0, max: 6 }, 1, 3],
  [{ alarm: true, below: 1, min: 0, max: 6 }, 2, 5],
  [{ min: 0, max: 6 }, 2, 4],
  [{ alarm: true, above: 4, min: 5, max: 6 }, -6, 4],
  [{ min: 0, max: 100 }, 50, 80],
])('a level with %o stays between %d and %d', (settings, low, high) => {
  const level = { variable: 'PS01.WELL.LEVEL', type: 'UINT', ...defaultSettings }
  const signal = normalSignal({ ...level, ...settings })
  const values = Array.from({ length: 400 }, (_, step) => signal(step * 10))
  expect(Math.min(...values)).toBeGreaterThan(low)
  expect(Math.max(...values)).toBeLessThan(high)
})
