import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkElements, unusableValues } from '../rules/elements.ts'
import { variablesOfDisplay } from './bindings.ts'
import { patchItem } from './item.ts'
import { elementsOf, itemsOf } from './items.ts'
import { elementKinds, elementRules, itemKinds } from './kinds.ts'
import { visibleElements } from './visible.ts'

const texts = (items) => items.map(({ element }) => element.text).join(' ')
const named = (...names) => names.map((text) => ({ elementId: text, text }))
const seeded = { seed: 1 }

test('elements without an order lie by kind, whatever keys of their own they have', () => {
  const elements = {
    graph: [{ text: 'graph', z: 0, id: 1 }],
    textBox: [{ text: 'text', z: 9, id: 1, visible: false }],
    command: [{ text: 'command' }],
    rectangle: [{ text: 'panel' }],
  }
  expect(texts(itemsOf(elements))).toBe('panel text command graph')
})

test('a released display is written back byte for byte', () => {
  const element = fc.dictionary(fc.constantFrom('id', 'z', 'own', 'states'), fc.jsonValue())
  const lists = Object.fromEntries(elementKinds.map((kind) => [kind, fc.array(element)]))
  const stored = fc.record({ ...lists, layers: fc.jsonValue() }, { requiredKeys: [] })
  const holds = fc.property(stored, (elements) => {
    expect(JSON.stringify(elementsOf(itemsOf(elements), elements))).toBe(JSON.stringify(elements))
  })
  fc.assert(holds, seeded)
})

test('an edited element keeps the id that it had before it was given one', () => {
  const elements = { textBox: [{ text: 'A' }, { text: 'A' }, { text: 'B' }] }
  const items = itemsOf(elements)
  const saved = elementsOf(items.with(0, patchItem(items[0], { text: 'C' })), elements)
  expect(saved.textBox).toEqual([
    { elementId: items[0].id, text: 'C' },
    { text: 'A' },
    { text: 'B' },
  ])
  expect(itemsOf(saved).map(({ id }) => id)).toEqual(items.map(({ id }) => id))
})

test('any order of any kinds survives being written as lists', () => {
  const holds = fc.property(fc.array(fc.constantFrom(...itemKinds)), (kinds) => {
    const items = kinds.map((kind, index) => ({ id: `e${index}`, kind, element: {} }))
    const read = itemsOf(elementsOf(items))
    expect(read.map(({ id, kind }) => [id, kind])).toEqual(items.map(({ id, kind }) => [id, kind]))
  })
  fc.assert(holds, seeded)
})

test('a program that knows nothing of the order can reorder a list, add to it and take from it', () => {
  const drawOrder = ['a', 'P', 'b', 'Q', 'c']
  const read = (textBox, more) =>
    texts(itemsOf({ textBox, symbol: named('P', 'Q'), drawOrder, ...more }))
  expect(read(named('a', 'b', 'c'))).toBe('a P b Q c')
  expect(read(named('c', 'a', 'b'))).toBe('c P a Q b')
  expect(read([{ text: 'x' }, ...named('a', 'c'), { text: 'y' }])).toBe('x a P Q c y')
  expect(read(named('a'), { command: [{ text: 'go' }], rectangle: [{ text: 'panel' }] })).toBe(
    'panel a P Q go',
  )
})

test('a copied element with the same id gets another', () => {
  const ids = itemsOf({ textBox: named('a', 'a', 'a') }).map(({ id }) => id)
  expect([ids[0], new Set(ids).size]).toEqual(['a', 3])
})

test('whatever a release kept under a later name is accepted, unused and written back', () => {
  const keys = [...new Set(itemKinds.flatMap((kind) => Object.keys(elementRules[kind].keys)))]
  const list = fc.array(fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 })))
  const later = fc.constantFrom(...itemKinds.slice(0, -elementKinds.length))
  const holds = fc.property(
    fc.dictionary(later, fc.oneof(list, fc.constantFrom(5, 'x', [null]))),
    (elements) => {
      expect(checkElements(elements)).toEqual([])
      const items = itemsOf(elements)
      const sound = items.map(({ kind, element }) => ({ [kind]: [element] }))
      expect(sound.flatMap(unusableValues)).toEqual([])
      expect(elementsOf(items, elements)).toEqual(elements)
      expect(variablesOfDisplay(visibleElements(elements, () => false))).toEqual([])
    },
  )
  fc.assert(holds, seeded)
})

test('a value of the wrong type from another server is converted or left out', () => {
  const faulty = { textBox: [null, { width: '40', height: 'tall', text: 7, own: 1 }], graph: 5 }
  expect(itemsOf(faulty).map(({ element }) => element)).toEqual([{ width: 40, text: '7', own: 1 }])
})
