import { expect, test } from 'vitest'
import { Scale } from './scale.ts'

test('a variable with no scale shows what it holds', () => {
  const scale = new Scale({})
  expect(scale.shown(2n ** 63n - 1n, 'LINT')).toBe('9223372036854775807')
  expect(scale.raw('9223372036854775807', 'LINT')).toBe(2n ** 63n - 1n)
})

test('a shown value goes back to its raw value, in spite of binary arithmetic', () => {
  const scale = new Scale({ divider: 100 })
  expect(scale.toRaw(0.07)).not.toBe(7)
  expect(scale.raw(0.07, 'INT')).toBe(7)
  expect(scale.shown(7, 'INT')).toBe(0.07)
  expect(() => scale.raw(0.075, 'INT')).toThrow('is not a multiple of 0.01')
})

test('a negative divider turns the order round, and keeps the step', () => {
  const { keepsOrder, step } = new Scale(new Scale({ divider: -10 }).settings)
  expect({ keepsOrder, step }).toEqual({ keepsOrder: false, step: 0.1 })
})
