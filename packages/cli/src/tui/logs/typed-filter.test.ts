import { compileLogFilter } from '@velin/sdk'
import { expect, test } from 'vitest'
import { typedFilter } from './typed-filter.ts'

test.each([
  ['PS17  mismatch ', ['PS17', 'mismatch'], []],
  ['!poll refused !PS1', ['refused'], ['poll', 'PS1']],
  ['"heard again" !"by root"', ['heard again'], ['by root']],
  ['project="North works" a!b', ['project="North works"', 'a!b'], []],
  ['a "still typ', ['a', 'still typ'], []],
  ['a ! ""', ['a'], []],
  ['"!"', ['!'], []],
  ['2026-02-30', ['2026-02-30'], []],
])('%j wants %j and excludes %j', (text, grep, exclude) => {
  expect(typedFilter({ text, isRegex: false })).toMatchObject({ grep, exclude })
})

test.each([
  ['PS1[0-9] mismatch|timeout', ['PS1[0-9]', 'mismatch|timeout'], []],
  ['(heard again|silent) !PS1', ['(heard again|silent)'], ['PS1']],
  ['WARN +Refused', ['WARN +Refused'], []],
  ['code=[^ ]+', ['code=[^ ]+'], []],
])('the expression %j wants %j and excludes %j', (text, grep, exclude) => {
  expect(typedFilter({ text, isRegex: true })).toMatchObject({ grep, exclude })
})

test.each([
  ['etalon', true],
  ['Etalon', true],
  ['ETALON', false],
  ['PS17 etalon', true],
  ['Ps17 Etalon', false],
  ['PS17 length', false],
])('case counts only when each word has a capital: %j passes is %s', (text, passes) => {
  const matches = compileLogFilter(typedFilter({ text, isRegex: false }))
  expect(matches('2026-03-10T08:00:00.000Z WARN Etalon mismatch device=PS17')).toBe(passes)
})

test('whatever is typed gives only texts that are in it', () => {
  let seed = 17
  const next = (below: number): number => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed % below
  }
  for (let round = 0; round < 500; round += 1) {
    const text = Array.from({ length: next(12) }, () => '"! aB=\\('.charAt(next(8))).join('')
    const { grep = [], exclude = [] } = typedFilter({ text, isRegex: false })
    const words = [...grep, ...exclude]
    expect(
      words.filter((word) => word === '' || !text.includes(word)),
      text,
    ).toEqual([])
    expect(words.join('').replace(/[^aB]/g, '').length, text).toBe(
      text.replace(/[^aB]/g, '').length,
    )
  }
})
