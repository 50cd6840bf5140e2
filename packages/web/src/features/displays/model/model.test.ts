import { defaultDisplayFields } from '@velin/sdk'
import { boxOf } from '@velin/sdk/internal'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alignItems, distributeItems, idsTouching, moveItems, resizeItems } from './arrange.ts'
import { devicesOf, rebind, variablesOfItems } from './bindings.ts'
import { copyItems, pasteItems } from './clipboard.ts'
import { contentOf, draftOf, isSameDraft, patchItems, removeItems, restack } from './draft.ts'
import { editorReducer, startEditing } from './editor-state.ts'
import { inOrder, ordersAfterMove } from './order.ts'

const at = (positionX, positionY, width = 100, height = 20) => ({
  positionX,
  positionY,
  width,
  height,
})
const opened = (elements) => draftOf({ ...defaultDisplayFields, name: 'A', elements })
/** Its items are numbered from 0. */
function draftWith(elements) {
  const draft = opened(elements)
  return { ...draft, items: draft.items.map((item, index) => ({ ...item, id: `${index}` })) }
}
const elementsOf = (draft) =>
  JSON.parse(JSON.stringify(contentOf(draft).elements), (key, value) =>
    key === 'elementId' ? undefined : value,
  )
const boxes = (...textBox) => draftWith({ textBox })
const keys = (...list) => new Set(list.map(String))
const places = (draft) => draft.items.map((item) => Object.values(boxOf(item)))
const words = (draft) => draft.items.map(({ element }) => element.text)

describe('a draft', () => {
  test('gives back unknown keys, their order and missing lists as they were', () => {
    const elements = { layers: [1], command: [{ blink: true, text: 'Go' }], note: null }
    expect(JSON.stringify(contentOf(opened(elements)).elements)).toBe(JSON.stringify(elements))
  })

  test('drops a property that is set to nothing, and keeps the rest', () => {
    const draft = patchItems(boxes({ text: 'a', x: 1 }), keys(0), () => ({ text: undefined }))
    expect(elementsOf(draft)).toStrictEqual({ textBox: [{ x: 1 }] })
  })

  test('restacks an item among those of every kind', () => {
    const draft = draftWith({ textBox: [{ text: 'a' }, { text: 'b' }], command: [{ text: 'c' }] })
    expect(words(restack(draft, keys(0), 'front'))).toEqual(['b', 'c', 'a'])
    expect(words(restack(draft, keys(1, 2), 'back'))).toEqual(['b', 'c', 'a'])
  })
})

describe('arranging', () => {
  test('moved items snap by their common corner and keep their spacing', () => {
    const moved = moveItems(boxes(at(3, 3), at(50, 41)), keys(0, 1), { x: 14, y: 0 }, 8)
    expect(places(moved)).toEqual([
      [16, 3, 100, 20],
      [63, 41, 100, 20],
    ])
  })

  test("moved items stop at the canvas's edge, and one beyond it does not jump", () => {
    const inside = moveItems(boxes(at(8, 8)), keys(0), { x: -99, y: 9999 }, 8)
    const outside = moveItems(boxes(at(2000, 8)), keys(0), { x: -1, y: 0 }, 1)
    expect([...places(inside), ...places(outside)]).toEqual([
      [0, 700, 100, 20],
      [1999, 8, 100, 20],
    ])
  })

  test('dragging a corner past the opposite one leaves a small box at that corner', () => {
    const drag = { handle: { x: -1, y: -1 }, by: { x: 500, y: 500 }, grid: 8 }
    expect(places(resizeItems(boxes(at(40, 40)), keys(0), drag))).toEqual([[136, 56, 4, 4]])
  })

  test('several items stretch with the box around them', () => {
    const drag = { handle: { x: 1, y: 0 }, by: { x: 200, y: 77 }, grid: 1 }
    expect(places(resizeItems(boxes(at(0, 0), at(100, 30)), keys(0, 1), drag))).toEqual([
      [0, 0, 200, 20],
      [200, 30, 200, 20],
    ])
  })

  test('items line up with each other, and a single one with the canvas', () => {
    const draft = boxes(at(10, 0, 50), at(100, 30))
    expect(places(alignItems(draft, keys(0, 1), 'x', 1))[0]).toEqual([150, 0, 50, 20])
    expect(places(alignItems(draft, keys(1), 'y', 0.5))[1]).toEqual([100, 350, 100, 20])
  })

  test('distributing makes the gaps equal and leaves the outer items', () => {
    const draft = boxes(at(300, 0), at(0, 0, 20), at(30, 0, 40))
    const starts = places(distributeItems(draft, keys(0, 1, 2), 'x')).map(([x]) => x)
    expect(starts).toEqual([300, 0, 140])
  })

  test('an area picks the items that it touches', () => {
    const draft = boxes(at(0, 0), at(0, 100), at(200, 0))
    expect(idsTouching(draft, { x: 90, y: 10, width: 110, height: 95 })).toEqual(['0', '1'])
  })
})

describe('the clipboard', () => {
  test('each paste lands clear of the last and is selected', () => {
    const draft = boxes({ ...at(8, 8), custom: 1 })
    const text = copyItems(draft, keys(0))
    const twice = pasteItems(pasteItems(draft, text).draft, text)
    expect(elementsOf(twice.draft).textBox[2]).toEqual({ ...at(40, 40), custom: 1 })
    expect(twice.selection).toEqual(keys(twice.draft.items[2].id))
  })

  test('what comes from a larger display lands on the canvas', () => {
    const text = copyItems(boxes(at(3000, 50)), keys(0))
    expect(places(pasteItems(boxes(), text).draft)).toEqual([[0, 50, 100, 20]])
  })

  test.each(['', 'hello', '[1]', 'null', '{"textBox":[{"width":"wide"}]}'])(
    'the text %j pastes nothing',
    (text) => expect(pasteItems(boxes(), text)).toBeNull(),
  )
})

test('rebinding matches whole device names ignoring case, and can swap two devices', () => {
  const draft = draftWith({
    textBox: [{ variable: 'st1.A.X' }, { variable: 'ST10.A.X' }, { text: 'ST1.A.X' }],
    graph: [{ variables: ['ST1.B.Y', 'ST2.B.Y'] }],
  })
  expect(devicesOf(variablesOfItems(draft.items))).toEqual(['ST1', 'ST10', 'ST2'])
  expect(elementsOf(rebind(draft, new Map(Object.entries({ st1: 'ST2', st2: 'ST1' }))))).toEqual({
    textBox: [{ variable: 'ST2.A.X' }, { variable: 'ST10.A.X' }, { text: 'ST1.A.X' }],
    graph: [{ variables: ['ST2.B.Y', 'ST1.B.Y'] }],
  })
})

describe('undo', () => {
  const first = boxes(at(0, 0), at(100, 100), at(300, 50))
  const dragged = (x) => ({
    type: 'edit',
    draft: moveItems(first, keys(0), { x, y: 0 }, 1),
    gesture: 'drag',
  })

  test('takes back a whole drag in one step', () => {
    const actions = [dragged(5), dragged(9), { type: 'undo' }]
    expect(actions.reduce(editorReducer, startEditing(first)).draft).toBe(first)
  })

  test('has nothing to redo after a cancelled drag', () => {
    const actions = [dragged(5), { type: 'cancel', gesture: 'drag' }]
    expect(actions.reduce(editorReducer, startEditing(first))).toEqual(startEditing(first))
  })

  test('walks back over any edits to the first draft, and redo forward to the last', () => {
    const edits = [
      (draft, chosen, n) => moveItems(draft, chosen, { x: n, y: -n }, 8),
      (draft, chosen, n) =>
        resizeItems(draft, chosen, { handle: { x: 1, y: -1 }, by: { x: n, y: n }, grid: 1 }),
      (draft, chosen) => alignItems(draft, chosen, 'x', 0.5),
      (draft, chosen) => distributeItems(draft, chosen, 'y'),
      (draft, chosen) => removeItems(draft, chosen),
      (draft, chosen) => pasteItems(draft, copyItems(draft, chosen))?.draft ?? draft,
    ]
    const step = fc.tuple(fc.constantFrom(...edits), fc.array(fc.nat(5)), fc.integer())
    const property = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      let state = startEditing(first)
      for (const [edit, chosen, n] of steps) {
        const draft = edit(state.draft, new Set(chosen), n % 500)
        state = editorReducer(state, { type: 'edit', draft })
      }
      const repeat = (from, type) => steps.reduce((last) => editorReducer(last, { type }), from)
      expect(places(state.draft).flat().every(Number.isInteger)).toBe(true)
      expect(isSameDraft(draftOf(contentOf(state.draft)), state.draft)).toBe(true)
      expect(repeat(state, 'undo').draft).toBe(first)
      expect(repeat(repeat(state, 'undo'), 'redo').draft).toBe(state.draft)
    })
    fc.assert(property, { seed: 1 })
  })
})

describe('moving a display in the list', () => {
  const listOf = (orders) => orders.map((order, id) => ({ id, order }))

  test('swaps two numbers and leaves the others', () => {
    expect(ordersAfterMove(listOf([10, 20, 30]), 2, -1)).toEqual([
      { id: 2, order: 20 },
      { id: 1, order: 30 },
    ])
  })

  test('leaves the instances of a pattern their shared number where it can', () => {
    const instances = Array.from({ length: 40 }, (_, at) => ({
      id: 10 + at,
      name: `PS${at + 10}`,
      order: 1,
      instance: { pattern: 9 },
    }))
    const list = [...instances, { id: 60, order: 2 }, { id: 61, order: 3 }]
    expect(ordersAfterMove(list, 61, -1).map(({ id }) => id)).toEqual([61, 60])
    expect(ordersAfterMove(list, 60, -1).map(({ id }) => id)).toEqual([60, 49])
    expect(ordersAfterMove(list, 49, -1)).toEqual([{ id: 48, order: 2 }])
  })

  test('moves it by exactly one place, whatever numbers are equal', () => {
    const orders = fc.array(fc.nat(4), { minLength: 2, maxLength: 6 })
    const property = fc.property(orders, fc.nat(), (numbers, pick) => {
      const list = inOrder(listOf(numbers))
      const from = pick % (list.length - 1)
      const changes = ordersAfterMove(list, list[from].id, 1)
      const after = list.map((display) => changes.find(({ id }) => id === display.id) ?? display)
      const ids = list.map(({ id }) => id)
      expect(inOrder(after).map(({ id }) => id)).toEqual(
        ids.with(from, ids[from + 1]).with(from + 1, ids[from]),
      )
    })
    fc.assert(property, { seed: 1 })
  })
})
