import { expect, test } from 'vitest'
import { checkElements } from '../rules/elements.ts'
import { offersWrite, presetsOfDisplay, variablesOfDisplay, withPresets } from './bindings.ts'
import { elementBreaches } from './bounds.ts'
import { elementKinds, withEveryList } from './kinds.ts'
import { visibleElements } from './visible.ts'

test.each(elementKinds)('a %s has its common keys checked, bounded and bound', (kind) => {
  const faulty = { [kind]: [{ variables: [1], text: 1, width: '1', height: null, own: 1 }] }
  expect(checkElements(faulty).map(({ path }) => path.at(-1))).toEqual([
    'width',
    'text',
    'variables',
  ])
  const breaches = [...elementBreaches({ [kind]: [{}, { fontSize: 0, constructor: 0 }] })]
  expect(breaches.map(([place, { wanted }]) => [place, wanted()])).toEqual([
    [`${kind}[1] fontSize`, 'a number from 1 to 1000'],
  ])
  const bound = { [kind]: [{ variables: ['B', '', 'A'], variable: 'A' }, { variable: null }] }
  expect(variablesOfDisplay(bound)).toEqual(['A', 'B'])
})

test('a user gets no hidden variable, and no element that would be left without one', () => {
  const elements = {
    layers: 2,
    graph: [{ variables: ['hidden', 'A'], own: 1 }, { variables: ['hidden'] }, { variables: [] }],
    textBox: [{ variable: 'hidden' }, { text: 'Label' }, { variable: 'A', variables: ['hidden'] }],
  }
  expect(JSON.stringify(visibleElements(elements, (name) => name !== 'hidden'))).toBe(
    '{"layers":2,"graph":[{"variables":["A"],"own":1},{"variables":[]}],"textBox":[{"text":"Label"}]}',
  )
  expect(elements.textBox).toHaveLength(3)
})

test.each([
  [{ value: true }, '1', true],
  [{ value: 1 }, 2, false],
  [{ value: null }, 'null', false],
  [{ min: 0, max: 10 }, '10', true],
  [{ min: 0, max: 10 }, 10.5, false],
  [{ min: 0, max: 10 }, '', false],
  [{ min: 0 }, 1, false],
])('the command %j and the value %j: offered is %s', (element, value, isOffered) => {
  const list = [{ ...element, variable: 'a.b.C' }]
  expect(offersWrite({ command: list }, { variable: 'A.B.C', value })).toBe(isOffered)
  expect(offersWrite({ command: list }, { variable: 'A.B.D', value })).toBe(false)
  expect(offersWrite({ textBox: list, graph: list }, { variable: 'A.B.C', value })).toBe(false)
})

test('presets are found and replaced only in a kind that has them', () => {
  const elements = {
    textBox: [{ preset: 'Other' }],
    graph: [{ preset: 7, text: 'a' }, { preset: 'Heat' }, { preset: 7 }, { preset: '' }, {}],
  }
  expect(presetsOfDisplay(elements)).toEqual([7, 'Heat'])
  expect(withPresets(elements, (preset) => preset)).toBe(elements)
  expect(withPresets(elements, (preset) => `#${preset}`)).toEqual({
    textBox: [{ preset: 'Other' }],
    graph: [
      { preset: '#7', text: 'a' },
      { preset: '#Heat' },
      { preset: '#7' },
      { preset: '#' },
      {},
    ],
  })
  expect(elements.graph[0].preset).toBe(7)
})

test('missing lists are added after the keys that are there', () => {
  expect(JSON.stringify(withEveryList({ graph: null, layers: 2 }))).toMatch(
    /^\{"graph":\[\],"layers":2,"textBox":\[\],"command":\[\]/,
  )
})
