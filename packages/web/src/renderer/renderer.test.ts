import { itemsOf } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alarmsByVariable, conditionOf } from './condition.ts'
import { elementStyle } from './element-style.ts'
import { barFraction, sampleText, valueText } from './value-text.ts'

const textBox = (element) => ({ id: 'a', kind: 'textBox', element })

test.each([
  [{}, 1234.56789, 'en', '1,234.568 °C'],
  [{}, 0.0004, 'en', '0.0004 °C'],
  [{ decimals: 1 }, 72, 'cs', '72,0 °C'],
  [{ decimals: 0 }, -0.2, 'en', '0 °C'],
  [{ unit: '' }, 5, 'en', '5'],
  [{ states: { 1: 'Running' } }, 1, 'en', 'Running'],
  [{ states: { 1: 'Running' } }, 2, 'en', '2 °C'],
  [{ decimals: 2, unit: 'Wh' }, '18446744073709551615', 'en', '18446744073709551615 Wh'],
  [{ states: { 0: 'Stopped' } }, null, 'en', '––'],
])('the element %j shows %j in %s as %j', (element, value, locale, text) => {
  expect(valueText(element, { value, unit: '°C' }, locale)).toBe(text)
})

test('a bar stays between empty and full', () => {
  const fractions = [0, 30, 99, null, 'text'].map((value) =>
    barFraction({ min: 20, max: 60 }, value),
  )
  expect(fractions).toEqual([0, 0.25, 1, 0, 0])
})

test('a font is drawn at 4/3 of its size, in the colours of any notation', () => {
  const style = elementStyle(textBox({ fontSize: 12, frontColor: '255,0,0', backColor: -1 }))
  expect(style).toMatchObject({ fontSize: 16, color: '#ff0000', backgroundColor: '#ffffff' })
})

test('text on a dark colour is white unless it has a colour of its own', () => {
  const colours = ['#123', '#eee', '#00000010'].map(
    (backColor) => elementStyle(textBox({ backColor })).color,
  )
  expect(colours).toEqual(['#ffffff', '#1f262e', undefined])
})

test('a variable is matched ignoring case, and one that the stream lacks is missing', () => {
  const live = { variable: 'Č.A.B', value: 1, quality: 'stale' }
  const plant = { values: new Map([['č.a.b', live]]) }
  expect(conditionOf(textBox({ variable: 'Č.a.B' }), plant)).toMatchObject({ live, doubt: 'stale' })
  expect(conditionOf(textBox({ variable: 'Č.A.C' }), plant)).toEqual({ doubt: 'missing' })
  expect(conditionOf(textBox({ variable: 'Č.A.C' }), {}).doubt).toBeUndefined()
})

test('shelved and returned alarms are not marked', () => {
  const marked = alarmsByVariable([
    { variable: 'A.A.ON', on: true, state: 'acknowledged' },
    { variable: 'A.A.SHELVED', on: true, state: 'shelved' },
    { variable: 'A.A.RETURNED', on: false, state: 'returned' },
    { variable: null, on: true, state: 'unacknowledged' },
  ])
  expect([...marked.keys()]).toEqual(['a.a.on'])
})

test('any JSON in any property can be drawn', () => {
  const known =
    'width fontSize fontName text variable variables states decimals border backColor min'
  const element = fc.dictionary(fc.constantFrom(...known.split(' ')), fc.jsonValue())
  const property = fc.property(element, (stored) => {
    const [item] = itemsOf({ textBox: [stored] })
    const { width, fontSize } = elementStyle(item)
    expect([width, fontSize].some(Number.isNaN)).toBe(false)
    expect(conditionOf(item, {}).live).toBeUndefined()
    expect(sampleText(item.element) + valueText(item.element, { value: 1 }, 'en')).not.toBe('')
  })
  fc.assert(property, { seed: 1 })
})
