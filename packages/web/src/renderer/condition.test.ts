import { nameKey } from '@velin/sdk'
import { itemsOf, withheldExpression } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alarmsByVariable, conditionOf, isUnbound, isUntouched, verdictIn } from './condition.ts'

const itemOf = (element, kind = 'symbol') => itemsOf({ [kind]: [element] })[0]

/** Each value is a good one, or else the fields that differ from a good 1. */
function plantOf(values, alarms = []) {
  const rows = Object.entries(values).map(([variable, given]) => {
    const fields = typeof given === 'object' ? given : { value: given }
    return [nameKey(variable), { variable, value: 1, quality: 'good', type: 'INT', ...fields }]
  })
  return { values: new Map(rows), alarms: alarmsByVariable(alarms) }
}

const alarm = (variable, more) => ({ variable, on: true, state: 'acknowledged', ...more })

test('an element is hidden only while its expression is known not to hold', () => {
  const item = itemOf({ visibleWhen: '"č-1".p.run && D.P.ON' })
  const seen = [0, 1, { value: 0, quality: 'stale' }, { value: null, quality: 'bad' }].map((on) => {
    const { hidden, doubt } = conditionOf(item, plantOf({ 'Č-1.P.RUN': 0, 'D.P.ON': on }))
    return [hidden, doubt]
  })
  expect(seen).toEqual([
    [true, undefined],
    [true, undefined],
    [false, 'stale'],
    [false, 'bad'],
  ])
  expect(conditionOf(item, plantOf({ 'D.P.ON': 0 }))).toMatchObject({
    hidden: false,
    doubt: 'missing',
  })
  expect(conditionOf(item, {}).hidden).toBe(false)
})

test.each([
  ['D.P.N >', 'unreadable'],
  ['P.N', 'unreadable'],
  ['1 / D.P.N', 'noResult'],
  ['D.P.TEXT == 0', 'noResult'],
  ['D.P.WIDE == 0', 'noResult'],
  [withheldExpression, 'withheld'],
])('%s is marked as %s, and is never just false', (visibleWhen, flaw) => {
  const plant = plantOf({
    'D.P.N': 0,
    'D.P.TEXT': { value: '7', type: 'STRING[4]' },
    'D.P.WIDE': { value: '9223372036854775809', type: 'ULINT' },
  })
  const condition = conditionOf(itemOf({ visibleWhen }), plant)
  expect(condition).toMatchObject({ hidden: false, doubt: 'bad', flaw })
})

test('`bit` reads a 64-bit value exactly', () => {
  const plant = plantOf({ 'D.P.W': { value: '9223372036854775809', type: 'ULINT' } })
  const item = itemOf({
    runningWhen: 'bit(D.P.W, 0) && bit(D.P.W, 63)',
    faultWhen: 'bit(D.P.W, 1)',
  })
  const condition = conditionOf(item, plant)
  const verdicts = ['runningWhen', 'faultWhen', 'visibleWhen'].map((key) =>
    verdictIn(condition, key),
  )
  expect(verdicts).toEqual([true, false, undefined])
})

test('the first rule that holds gives the colour, unless one above it is in doubt', () => {
  const colorWhen = [
    { when: 'D.P.A', color: '#ff0000' },
    { when: ' ', color: '#000000' },
    { when: 'D.P.B', color: '0,255,0' },
  ]
  const colourAt = (a, b) =>
    conditionOf(itemOf({ colorWhen }, 'textBox'), plantOf({ 'D.P.A': a, 'D.P.B': b })).colour
  const stale = { quality: 'stale' }
  expect([colourAt(1, 1), colourAt(0, 1), colourAt(0, 0)]).toEqual([
    '#ff0000',
    '#00ff00',
    undefined,
  ])
  expect([colourAt(stale, 1), colourAt(1, stale)]).toEqual([undefined, '#ff0000'])
})

test('the editor hides nothing, and takes a placeholder for a name', () => {
  const designed = (visibleWhen) => conditionOf(itemOf({ visibleWhen }), {}, true)
  expect(designed('false')).toMatchObject({ hidden: false, doubt: undefined })
  expect(designed('{device}.P.RUN').doubt).toBeUndefined()
  expect(designed('{device}.P.RUN >').flaw).toBe('unreadable')
})

test('an element has the gravest alarm of all that it reads, and knows of a shelved one', () => {
  const item = itemOf({ variable: 'D.P.RUN', faultWhen: 'D.P.A || D.P.B || D.P.C' })
  const alarms = [
    alarm('D.P.RUN', { priority: 'low', state: 'unacknowledged' }),
    alarm('D.P.A', { priority: 'high' }),
    alarm('D.P.B', { priority: 'high', state: 'unacknowledged' }),
    alarm('D.P.C', { priority: 'critical', state: 'shelved' }),
  ]
  const plant = plantOf({ 'D.P.RUN': 1, 'D.P.A': 1, 'D.P.B': 1, 'D.P.C': 1 }, alarms)
  expect(conditionOf(item, plant)).toMatchObject({ alarm: alarms[2], quiet: alarms[3] })
})

test('a command can still be sent when only the input of its colour is gone', () => {
  const item = itemOf({ variable: 'D.P.RUN', colorWhen: [{ when: 'D.P.X', color: 1 }] }, 'command')
  const plant = plantOf({ 'D.P.RUN': 1 })
  expect([conditionOf(item, plant).doubt, isUnbound(item, plant)]).toEqual(['missing', false])
})

test('a change touches only its readers among 5,000 elements', () => {
  const names = Array.from({ length: 5000 }, (_, index) => `D.P.V${index}`)
  const dial = names.map((variable, index) => ({ variable, visibleWhen: names[index + 1] }))
  const before = plantOf(Object.fromEntries(names.map((name) => [name, 1])))
  const values = new Map([...before.values, ...plantOf({ 'D.P.V70': 2 }).values])
  const after = { values, alarms: alarmsByVariable([alarm('D.P.V0', { state: 'shelved' })]) }
  const touched = itemsOf({ dial }).filter((item) => !isUntouched(item, before, after))
  expect(touched.map(({ element }) => element.variable)).toEqual(['D.P.V0', 'D.P.V69', 'D.P.V70'])
})

test('no text makes an element that reads a stale value hidden, coloured or unmarked', () => {
  const word = fc.constantFrom(...'D.P.A D.P.B ! && || ( ) ? : 0 1 == / " bit ,'.split(' '))
  const plant = plantOf({ 'D.P.A': { quality: 'stale' }, 'D.P.B': 0 })
  const property = fc.property(fc.array(word, { maxLength: 4 }), word, (before, after) => {
    for (const when of [[...before, 'D.P.A'].join(' '), [...before, 'D.P.A', after].join(' ')]) {
      const item = itemOf({ visibleWhen: when, colorWhen: [{ when, color: 'red' }] })
      const { hidden, colour, doubt } = conditionOf(item, plant)
      expect([hidden, colour, doubt === undefined]).toEqual([false, undefined, false])
    }
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
