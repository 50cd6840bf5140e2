import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sides } from './ends.ts'
import { boxOf } from './geometry.ts'
import { patchItem } from './item.ts'
import { itemsOf } from './items.ts'
import { withRoutes } from './route.ts'
import { detachedFrom, lostEnds } from './routing/detach.ts'
import { isJoint } from './routing/item-route.ts'
import { distance, headingOf, nearestSpot, segmentsOf } from './routing/paths.ts'
import { pointOnSide } from './routing/terminals.ts'

const seeded = { seed: 1, numRuns: 400 }
const box = (elementId, positionX, positionY, width = 64, height = 64) => ({
  elementId,
  positionX,
  positionY,
  width,
  height,
})
const on = (element, side) => ({ element, ...(side && { side }) })
const routesOf = (elements) => itemsOf(elements).flatMap(({ route }) => (route ? [route] : []))
const drawn = (elements) =>
  routesOf(elements).map((route) => route.map(({ x, y }) => `${x},${y}`).join(' '))
const between = (a, b, pipe) =>
  drawn({ symbol: [a, b], pipe: [{ from: on('a'), to: on('b'), ...pipe }] })[0]
const pump = (id, x, y, more) => ({ ...box(id, x, y), symbol: 'pump', ...more })

describe('a route', () => {
  test('is straight between sides that face each other', () => {
    expect(between(box('a', 0, 0), box('b', 200, 0))).toBe('64,32 200,32')
    expect(between(box('a', 0, 200), box('b', 0, 0))).toBe('32,200 32,64')
  })

  test('has no jog for ends that are a pixel out of line, and the longer side gives way', () => {
    expect(between(box('a', 0, 1, 64, 128), box('b', 200, 32))).toBe('64,64 200,64')
  })

  test("takes a symbol's nozzles, as it is turned", () => {
    expect(between(pump('a', 0, 0), pump('b', 200, 200))).toBe('64,32 132,32 132,232 200,232')
    expect(between(pump('a', 0, 0), pump('b', 200, 200, { rotation: 90 }))).toBe(
      '64,32 232,32 232,200',
    )
  })

  test('goes round its own boxes', () => {
    const ends = { from: on('a', 'left'), to: on('b', 'right') }
    expect(between(box('a', 100, 100), box('b', 300, 100), ends)).toBe(
      '100,132 84,132 84,84 380,84 380,132 364,132',
    )
  })

  test('leads straight out of a well in which its pump stands', () => {
    const ends = { from: on('a', 'top'), to: on('b', 'top') }
    expect(between(box('a', 32, 200), box('b', 0, 100, 128, 200), ends)).toMatch(/^64,200 /)
  })

  test('passes a point that lies off its way', () => {
    const ends = { from: on('a', 'right'), to: on('b', 'left'), via: [{ x: 150, y: 200 }] }
    const [route] = routesOf({ symbol: [box('a', 0, 0), box('b', 300, 0)], pipe: [ends] })
    expect(nearestSpot(route, ends.via[0]).point).toEqual(ends.via[0])
  })

  test('keeps a piece that was dragged, with no dead end, when an end moves', () => {
    const via = [
      { x: 100, y: 32 },
      { x: 100, y: 232 },
    ]
    expect(between(pump('a', 0, 40), pump('b', 200, 160), { via })).toBe(
      '64,72 100,72 100,192 200,192',
    )
  })

  test('of a line is straight, and that of a pipe without ends spans its box', () => {
    const line = [{ from: { x: 0, y: 0 }, to: { x: 30, y: 40 } }]
    expect(drawn({ line, pipe: [{ positionX: 8, positionY: 16 }] })).toEqual([
      '0,0 30,40',
      '8,16 128,16',
    ])
  })
})

describe('any route between two boxes that stand apart', () => {
  const place = fc.integer({ min: 0, max: 400 })
  const length = fc.integer({ min: 16, max: 160 })
  const anyBox = (id) => fc.tuple(place, place, length, length).map((all) => box(id, ...all))
  const anyEnd = (id) => fc.constantFrom(undefined, ...sides).map((side) => on(id, side))
  const gap = (a, b) =>
    Math.max(b.positionX - a.positionX - a.width, b.positionY - a.positionY - a.height)
  const plants = fc
    .tuple(anyBox('a'), anyBox('b'), anyEnd('a'), anyEnd('b'))
    .filter(([a, b]) => Math.max(gap(a, b), gap(b, a)) >= 4)
  const isSquare = ([a, b]) => (a.x === b.x) !== (a.y === b.y)

  test('leaves and enters the middle of a side at right angles, and crosses neither', () => {
    const holds = fc.property(plants, ([a, b, from, to]) => {
      const [route] = routesOf({ symbol: [a, b], pipe: [{ from, to }] })
      expect(route.length).toBeLessThanOrEqual(6)
      expect(segmentsOf(route).every(isSquare)).toBe(true)
      for (const [element, end, path] of [
        [a, from, route],
        [b, to, route.toReversed()],
      ]) {
        const own = boxOf({ kind: 'symbol', element })
        const side = headingOf(path[0], path[1])
        expect(side).toBe(end.side ?? side)
        expect(distance(path[0], pointOnSide(own, side))).toBeLessThanOrEqual(4)
        const isInside = ([p, q]) =>
          Math.max(p.x, q.x) > own.x &&
          Math.min(p.x, q.x) < own.x + own.width &&
          Math.max(p.y, q.y) > own.y &&
          Math.min(p.y, q.y) < own.y + own.height
        expect(segmentsOf(route).filter(isInside)).toEqual([])
      }
    })
    fc.assert(holds, seeded)
  })

  test('has right angles whatever points it passes', () => {
    const points = fc.array(fc.record({ x: place, y: place }), { maxLength: 4 })
    const holds = fc.property(plants, points, ([a, b, from, to], via) => {
      const [route] = routesOf({ symbol: [a, b], pipe: [{ from, to, via }] })
      expect(segmentsOf(route).every(isSquare)).toBe(true)
    })
    fc.assert(holds, seeded)
  })
})

describe('a tee', () => {
  const header = { elementId: 'main', from: { x: 300, y: 0 }, to: { x: 300, y: 400 } }
  const teeOf = (to) => ({
    symbol: [pump('a', 0, 100)],
    pipe: [{ from: on('a'), to: { element: 'main', ...to } }, header],
  })

  test('lies opposite the other end, unless it has a place of its own', () => {
    expect(drawn(teeOf({}))[0]).toBe('64,132 300,132')
    expect(drawn(teeOf({ at: 0.5 }))[0]).toMatch(/ 300,200$/)
    expect(drawn(teeOf({ x: 280, y: 320 }))[0]).toMatch(/ 300,320$/)
    expect(routesOf(teeOf({}))[0].map(isJoint)).toEqual([false, true])
  })

  test.each([{}, { at: 1 }, { x: 300, y: 400 }])('goes straight on from a free end: %j', (at) => {
    const onward = { from: { element: 'main', ...at }, to: { x: 300, y: 600 } }
    expect(drawn({ pipe: [onward, header] })[0]).toBe('300,400 300,600')
  })

  test('in a long chain or in a ring still gets a route', () => {
    const pipe = Array.from({ length: 6000 }, (_, n) => ({
      elementId: `p${n}`,
      from: { x: n, y: n },
      to: on(`p${(n + 1) % 6000}`),
    }))
    expect(routesOf({ pipe }).filter(({ length }) => length >= 2)).toHaveLength(6000)
  })
})

test('whatever its ends name, a moved plant is routed as a freshly read one', () => {
  const place = fc.integer({ min: 0, max: 300 })
  const end = fc.oneof(
    fc.record({ x: place, y: place }),
    fc.constantFrom('a', 'b', 'p0', 'p1', 'p2', 'gone').map((id) => on(id)),
  )
  const pipes = fc.array(fc.record({ from: end, to: end }), { maxLength: 4 })
  const holds = fc.property(pipes, place, (list, positionX) => {
    const pipe = list.map((one, n) => ({ elementId: `p${n}`, ...one }))
    const plantAt = (x) => itemsOf({ pipe, symbol: [box('a', x, 0), box('b', 200, 200)] })
    const [fresh, pressed] = [plantAt(positionX), plantAt(0)]
    // As in a drag, each step starts from the same items.
    const steps = [7, positionX, positionX].map((x) =>
      withRoutes(
        pressed.map((item) => (item.id === 'a' ? patchItem(item, { positionX: x }) : item)),
      ),
    )
    expect(steps.slice(1)).toEqual([fresh, fresh])
  })
  fc.assert(holds, seeded)
})

test('whatever numbers a file holds, each route has two points or more, all of them finite', () => {
  const number = fc.constantFrom(0, 0.5, -9, 300, 1e-300, Number.MAX_VALUE, -Number.MAX_VALUE)
  const point = fc.record({ x: number, y: number })
  const side = fc.constantFrom(...sides)
  const element = fc.constantFrom('a', 'b', 'p0', 'p1', 'gone')
  const end = fc.record({ element, side, at: number, x: number, y: number }, { requiredKeys: [] })
  const pipe = fc.record({ from: end, to: end, via: fc.array(point) }, { requiredKeys: [] })
  const anyBox = (id) => fc.tuple(number, number, number, number).map((all) => box(id, ...all))
  const holds = fc.property(anyBox('a'), anyBox('b'), fc.array(pipe), (a, b, list) => {
    const named = list.map((one, n) => ({ elementId: `p${n}`, ...one }))
    for (const route of routesOf({ symbol: [a, b], pipe: named, line: list })) {
      expect(route.length).toBeGreaterThan(1)
      expect(route.every(({ x, y }) => Number.isFinite(x + y))).toBe(true)
    }
  })
  fc.assert(holds, { ...seeded, numRuns: 150 })
})

test('a move leaves the pipes of other elements the same objects', () => {
  const items = itemsOf({
    pipe: [
      { from: on('a'), to: on('b') },
      { from: on('b'), to: on('c') },
    ],
    symbol: [box('a', 0, 0), box('b', 200, 0), box('c', 400, 0)],
  })
  const moved = withRoutes(items.with(2, patchItem(items[2], { positionY: 80 })))
  expect(moved.map((item, index) => item === items[index])).toEqual([
    false,
    true,
    false,
    true,
    true,
  ])
})

test('an end on an element that a user may not see stays in place and does not name it', () => {
  const whole = {
    symbol: [pump('secret', 0, 0), pump('b', 200, 200)],
    pipe: [{ from: on('secret'), to: on('b') }],
  }
  const shown = detachedFrom(whole, { ...whole, symbol: whole.symbol.slice(1) })
  expect(drawn(shown)).toEqual(drawn(whole))
  expect(JSON.stringify(shown)).not.toContain('secret')
  expect(detachedFrom(whole, whole)).toBe(whole)
})

test('an end that names no element, or its own, is found', () => {
  const pipe = [
    null,
    { elementId: 'p', from: on('a'), to: on('x') },
    { elementId: 'q', to: on('q') },
  ]
  expect(lostEnds({ symbol: [box('a', 0, 0)], pipe })).toEqual([
    { path: ['pipe', 1, 'to', 'element'], id: 'x' },
    { path: ['pipe', 2, 'to', 'element'], id: 'q' },
  ])
})
