import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readHistoryFilter } from './history-filter.ts'

const now = Date.parse('2026-03-01T12:00Z')

test('a value goes on to the next key, and times count from the given present', () => {
  expect(readHistoryFilter(' Author=a b  since=2026-03-01 10:30Z until=1h', now)).toEqual({
    author: 'a b',
    since: new Date('2026-03-01T10:30Z'),
    until: new Date('2026-03-01T11:00Z'),
  })
  expect(readHistoryFilter('', now)).toEqual({})
})

test.each([
  ['PS17', 'Give some of device='],
  ['autor=root', 'There is no autor='],
  ['device=', 'device= has no value'],
  ['device=A device=B', 'given twice'],
  ['since=soon', 'Give a duration'],
  ['since=1h until=2h', 'must be before'],
])('refuses %s', (text, cause) => {
  expect(() => readHistoryFilter(text, now)).toThrow(cause)
})

test('reads back any names', () => {
  const name = fc.stringMatching(/^[\w.*?č-]+( [\w.*?č-]+)?$/)
  const filters = fc.record({ device: name, variable: name, author: name }, { requiredKeys: [] })
  const property = fc.property(filters, (filter) => {
    const text = Object.entries(filter).map((pair) => pair.join('='))
    expect(readHistoryFilter(text.join(' '), now)).toEqual(filter)
  })
  fc.assert(property, { seed: 1 })
})
