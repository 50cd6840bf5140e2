import { defaultDisplayFields } from '@velin/sdk'
import { boxOf } from '@velin/sdk/internal'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  alignItems,
  distributeItems,
  idsTouching,
  inProportion,
  moveItems,
  overlaps,
} from './arrange.ts'
import { copyItems, pasteItems } from './clipboard.ts'
import { contentOf, draftOf } from './draft.ts'
import { asCopies, groupItems, lockItems, pickedBy, unlocked } from './groups.ts'
import { guideBox, guideHandle } from './guides.ts'
import { addInBox, freePlace } from './placing.ts'
import { restackByOne } from './stacking.ts'

const rect = (x, y, width = 40, height = 40) => ({ x, y, width, height })
function at(elementId, positionX, positionY, width = 40, height = 40) {
  return { elementId, positionX, positionY, width, height }
}
const drafted = (elements) => draftOf({ ...defaultDisplayFields, name: 'A', elements })
const ids = (letters) => new Set(letters)
const order = ({ items }) => items.map(({ id, kind }) => (id.length > 1 ? kind : id)).join(' ')
const itemOf = (draft, id) => draft.items.find((item) => item.id === id)
const lefts = (draft) => draft.items.map((item) => boxOf(item).x)

describe('guides', () => {
  const around = (boxes, more = {}) => ({
    boxes,
    canvas: { width: 2000, height: 2000 },
    grid: 8,
    reach: 6,
    ...more,
  })

  test("an edge goes to a neighbour's, and the other axis to the grid", () => {
    const { box, guides } = guideBox(rect(105, 301), around([rect(101, 20, 80)]))
    expect(box).toEqual(rect(101, 304))
    expect(guides).toEqual([{ kind: 'line', from: { x: 101, y: 20 }, to: { x: 101, y: 344 } }])
  })

  test("a symbol's centre wins over a nearer edge, and is what meets the grid", () => {
    const pump = [rect(0, 100, 48, 48)]
    expect(guideBox(rect(200, 100), around(pump)).box.y).toBe(100)
    expect(guideBox(rect(203, 100), around(pump, { isCentred: true })).box).toEqual(rect(204, 104))
  })

  test.each([
    ['after', 152, 150],
    ['before', -146, -150],
  ])('a third in a row takes the same gap, %s the others', (_where, x, snapped) => {
    const { box, guides } = guideBox(rect(x, 0), around([rect(-50, 0), rect(50, 0)]))
    expect(box.x).toBe(snapped)
    const gaps = guides.filter(({ kind }) => kind === 'gap')
    expect(gaps.map(({ from, to }) => to.x - from.x)).toEqual([60, 60])
  })

  test('one between two others goes to the middle', () => {
    expect(guideBox(rect(97, 0), around([rect(0, 0), rect(202, 0)])).box.x).toBe(101)
  })

  test('a neighbour is found among thousands', () => {
    const crowd = Array.from({ length: 5000 }, (_, n) => rect(500 + (n % 70) * 50, n))
    expect(guideBox(rect(105, 301), around([...crowd, rect(101, 200)])).box.x).toBe(101)
  })

  test('nothing is pulled further than the reach, and without one it lands on a whole pixel', () => {
    const place = fc.integer({ min: 0, max: 300 })
    const boxes = fc.record({ x: place, y: place, width: place, height: place })
    const holds = fc.property(boxes, fc.array(boxes), fc.boolean(), (box, others, isCentred) => {
      const guided = guideBox(box, around(others, { isCentred })).box
      expect(Math.max(Math.abs(guided.x - box.x), Math.abs(guided.y - box.y))).toBeLessThan(7)
      expect(guideBox(box, around(others, { grid: 1, reach: 0 }))).toEqual({ box, guides: [] })
    })
    fc.assert(holds, { seed: 1 })
  })

  test("a dragged side meets a neighbour's edge, and a corner can keep the shape", () => {
    const drag = { handle: { x: 1, y: 1 }, by: { x: 58, y: 13 } }
    expect(guideHandle(rect(0, 0), drag, around([rect(101, 200)])).by).toEqual({ x: 61, y: 16 })
    expect(inProportion(rect(0, 0, 80, 40), drag.handle, drag.by)).toEqual({ x: 58, y: 29 })
  })
})

describe('groups and locks', () => {
  const loose = drafted({
    label: [at('a', 0, 0), at('b', 50, 0), at('c', 200, 0), at('d', 600, 0)],
  })
  const draft = groupItems(loose, ids('abc'))

  test('a press picks the group, and inside it one element', () => {
    expect(pickedBy(draft, ids('d'), 'a')).toEqual(ids('abc'))
    expect(pickedBy(draft, ids('b'), 'a')).toEqual(ids('a'))
    expect(pickedBy(draft, ids('abc'), 'd')).toEqual(ids('d'))
  })

  test('what is locked is not picked with its group', () => {
    const locked = lockItems(draft, ids('b'), true)
    expect(pickedBy(locked, ids(''), 'a')).toEqual(ids('ac'))
    expect(unlocked(locked, ids('abd'))).toEqual(ids('ad'))
  })

  test('a group is aligned and spaced as one, and inside it each element', () => {
    expect(lefts(alignItems(draft, ids('abcd'), 'x', 1))).toEqual([400, 450, 600, 600])
    expect(lefts(alignItems(draft, ids('ab'), 'x', 0))).toEqual([0, 0, 200, 600])
    const pair = groupItems(loose, ids('ab'))
    expect(lefts(distributeItems(pair, ids('abcd'), 'x'))).toEqual([0, 50, 325, 600])
  })

  test('a copy is an unlocked group of its own, and a copy of one member is in none', () => {
    function copies(letters) {
      const locked = lockItems(draft, ids('abc'), true)
      const pasted = pasteItems(locked, copyItems(locked, ids(letters)))
      const added = asCopies(pasted.draft, pasted.selection).items.slice(4)
      return added.map(({ element: { group, locked } }) => ({ group, locked }))
    }
    const [first, ...others] = copies('abc')
    expect(others).toEqual([first, first])
    expect(first).toEqual({ group: expect.any(String) })
    expect(first.group).not.toBe(draft.items[0].element.group)
    expect(copies('a')).toEqual([{}])
  })
})

describe('pipes in a selection', () => {
  const pipe = { elementId: 'p', from: { element: 'a' }, to: { element: 'b' } }
  const draft = drafted({
    label: [at('a', 0, 0), at('b', 200, 200)],
    pipe: [{ ...pipe, via: [{ x: 220, y: 20 }] }],
  })

  test('a pipe between two things that move keeps its shape', () => {
    const moved = moveItems(draft, ids('ab'), { x: 16, y: 8 }, 1)
    const { route } = itemOf(draft, 'p')
    expect(itemOf(moved, 'p').route).toEqual(route.map(({ x, y }) => ({ x: x + 16, y: y + 8 })))
  })

  test('an area takes a pipe by its route, not by the box around it', () => {
    expect(idsTouching(draft, rect(80, 100))).toEqual([])
    expect(idsTouching(draft, rect(80, 0))).toEqual(['p'])
  })

  test('a copy is attached to the copies, and is free of what stayed behind', () => {
    const { items } = pasteItems(draft, copyItems(draft, ids('ap'))).draft
    const [copy, label] = items.slice(3)
    expect(copy.element).toMatchObject({ from: { element: label.id }, via: [{ x: 236, y: 36 }] })
    expect(copy.element.to).toEqual({ x: 236, y: 216, side: 'top' })
  })
})

describe('where a new element goes', () => {
  const added = (draft, kind, box) => addInBox(draft, { kind, element: {} }, box).draft

  test('each kind lies at its own height, so that no order has to be stored', () => {
    const kinds = ['textBox', 'symbol', 'pipe', 'rectangle']
    const draft = kinds.reduce((last, kind, n) => added(last, kind, rect(n * 50, 0)), drafted({}))
    expect(order(draft)).toBe('rectangle pipe symbol textBox')
    expect(contentOf(draft).elements).not.toHaveProperty('drawOrder')
  })

  test('a panel goes under the panel that it surrounds, and over the one that surrounds it', () => {
    const draft = drafted({ rectangle: [at('a', 0, 0, 500, 500), at('b', 100, 100)] })
    expect(order(added(draft, 'rectangle', rect(50, 50, 200, 200)))).toBe('a rectangle b')
  })

  test('a panel never hides a value', () => {
    const draft = drafted({ graph: [{ ...at('a', 0, 0, 500, 500), preset: 'Heat' }] })
    expect(order(added(draft, 'rectangle', rect(50, 50)))).toBe('rectangle a')
  })

  test('a symbol is not hidden by a text box that serves as a panel', () => {
    const draft = drafted({ textBox: [at('a', 0, 0, 500, 500), at('b', 100, 100)] })
    expect(order(added(draft, 'symbol', rect(50, 50)))).toBe('a symbol b')
  })

  test('one after another, they cover nothing but the panel that they are on', () => {
    let draft = drafted({ rectangle: [at('a', 0, 0, 800, 600)] })
    for (let count = 0; count < 12; count++) {
      const box = freePlace(draft, rect(368, 272, 64, 64), 8)
      expect(draft.items.filter((item) => overlaps(boxOf(item), box))).toHaveLength(1)
      draft = added(draft, 'symbol', box)
    }
  })

  test('a step forward or backward passes the next element that it overlaps, of any kind', () => {
    const draft = drafted({
      symbol: [at('a', 0, 0), at('b', 300, 0)],
      textBox: [at('c', 20, 20), at('d', 10, 10)],
    })
    expect(order(restackByOne(draft, ids('a'), 1))).toBe('b c a d')
    expect(order(restackByOne(draft, ids('c'), -1))).toBe('c a b d')
    expect(restackByOne(draft, ids('b'), 1)).toBe(draft)
  })
})
