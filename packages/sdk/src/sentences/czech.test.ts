import { expect, it } from 'vitest'
import { InvalidFilesError } from '../domain/errors.ts'
import { aboutImporter } from './catalogues/importer.ts'
import { aboutJson } from './catalogues/json.ts'
import { toCzech } from './czech.ts'
import { withKey } from './keys.ts'

it('declines a noun by its count, and groups the digits', () => {
  const counts = [1, 4, 12_000].map((count) => toCzech(aboutImporter.tooMany({ count, max: 0 })))

  expect(counts).toEqual([
    'Seznam má 1 proměnnou, což je nad limit 0',
    'Seznam má 4 proměnné, což je nad limit 0',
    'Seznam má 12\u00a0000 proměnných, což je nad limit 0',
  ])
})

it('translates the sentences within a sentence, and leaves foreign words as they are', () => {
  const { message } = new InvalidFilesError([
    { file: 'a.json', line: 2, message: aboutJson.tooDeep({ max: 64 }) },
    { file: 'b.json', message: 'Foreign {words}' },
  ])

  expect(toCzech(message)).toBe('a.json:2: JSON je vnořený přes limit 64; b.json: Foreign {words}')
})

it.each([
  ['a key that is not known', 'newer.sentence?name=x'],
  ['other parameters', 'accounts.adminExists?login=x'],
  ['no key that makes sense', '%?%&='],
])('leaves a sentence with %s in English', (kind, key) => {
  expect(toCzech(withKey(`It has ${kind}.`, key))).toBe(`It has ${kind}.`)
})

it('finds a sentence without parameters that came with no key', () => {
  expect(toCzech('The old password is wrong.')).toBe('Staré heslo není správné.')
  expect(toCzech('The admin "x" already exists.')).toBe('The admin "x" already exists.')
})
