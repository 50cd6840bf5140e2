import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { elementChanges } from '../../../domain/records/element-changes.ts'
import { type Item, itemOf, patchItem } from '../../../elements/item.ts'
import { elementsOf, itemsOf } from '../../../elements/items.ts'
import { type DisplayElements, itemKinds } from '../../../elements/kinds.ts'
import { stackOf, withoutId } from '../../../elements/pairing.ts'
import { withEndsFreed } from '../../../elements/routing/detach.ts'
import { mergeElements, revertElements } from './merge-elements.ts'
import { mergeStacks } from './merge-stacks.ts'

const box = (text: string, positionX = 0, more = {}) => ({ text, positionX, positionY: 0, ...more })

type Step = (items: Item[]) => Item[]
const isCalled = (text: string) => (item: Item) => item.element.text === text
const set =
  (text: string, patch: object): Step =>
  (items) =>
    items.map((item) => (isCalled(text)(item) ? patchItem(item, { ...patch }) : item))
const moveTo =
  (text: string, place: number): Step =>
  (items) =>
    items.filter((one) => !isCalled(text)(one)).toSpliced(place, 0, ...items.filter(isCalled(text)))
const add =
  (id: string, kind: Item['kind'], element: object): Step =>
  (items) => [...items, itemOf(id, { kind, element: { text: id, ...element } })]
const remove =
  (text: string): Step =>
  (items) => {
    const gone = items.find(isCalled(text))
    return withEndsFreed(
      items.filter((item) => item !== gone),
      (id) => id === gone?.id,
    )
  }

/** What the editor would save after these steps. */
const edited = (base: DisplayElements, steps: Step[]): DisplayElements =>
  elementsOf(
    steps.reduce((items, step) => step(items), itemsOf(base)),
    base,
  )
const said = (elements: DisplayElements) => stackOf(elements).map((one) => withoutId(one.element))
const texts = (elements: DisplayElements) => said(elements).map(({ text }) => text)

function merge(base: DisplayElements, mySteps: Step[], theirSteps: Step[]) {
  const [mine, theirs] = [edited(base, mySteps), edited(base, theirSteps)]
  const stacks = { base: stackOf(base), mine: stackOf(mine), theirs: stackOf(theirs) }
  const clashes = mergeStacks(stacks).clashes.map(({ cause, fields }) =>
    [cause, ...fields].join(' '),
  )
  return { clashes, ...mergeElements({ base, mine, theirs }) }
}

const plain = { textBox: [box('panel'), box('a', 10), box('b', 20), box('c', 30)] }

describe('two edits of a display', () => {
  it('leave a recoloured panel at the back', () => {
    const { clashes, mine } = merge(
      plain,
      [set('b', { text: 'B' })],
      [set('panel', { backColor: 'red' })],
    )
    expect(clashes).toEqual([])
    expect(said(mine)).toEqual([
      box('panel', 0, { backColor: 'red' }),
      box('a', 10),
      box('B', 20),
      box('c', 30),
    ])
  })

  it('keep an element at the back, and what is new on top', () => {
    const { mine } = merge(plain, [add('new', 'textBox', {})], [moveTo('c', 0)])
    expect(texts(mine)).toEqual(['c', 'panel', 'a', 'b', 'new'])
  })

  it('keep the moves up and down of both, and clash where one goes both ways', () => {
    const both = merge(plain, [moveTo('a', 3)], [moveTo('b', 0)])
    expect([both.clashes, texts(both.mine)]).toEqual([[], ['b', 'panel', 'c', 'a']])
    const apart = merge(plain, [moveTo('a', 3)], [moveTo('a', 0)])
    expect(apart.clashes).toEqual(['order'])
    expect([texts(apart.mine).at(-1), texts(apart.theirs)[0]]).toEqual(['a', 'a'])
  })

  it('clash where one deletes what the other has moved', () => {
    const { clashes, mine, theirs } = merge(plain, [set('a', { positionX: 99 })], [remove('a')])
    expect(clashes).toEqual(['removed positionX'])
    expect([texts(mine), texts(theirs)]).toEqual([texts(plain), ['panel', 'b', 'c']])
  })

  it('never give a place or a shape that nobody chose', () => {
    const moved = merge(plain, [set('a', { positionX: 99 })], [set('a', { positionY: 7 })])
    expect([said(moved.mine)[1], said(moved.theirs)[1]]).toEqual([
      box('a', 99),
      box('a', 10, { positionY: 7 }),
    ])
    const pump = { symbol: [box('P', 0, { symbol: 'pump', width: 64 })] }
    const shaped = merge(pump, [set('P', { symbol: 'tank' })], [set('P', { width: 32 })])
    expect(said(shaped.mine)).toEqual([box('P', 0, { symbol: 'tank', width: 64 })])
    expect(merge(plain, [set('a', { min: 50 })], [set('a', { max: 10 })]).clashes).toEqual([
      'field min max',
    ])
  })

  it('do not take what was drawn in place of an element for that element', () => {
    const style = { width: 96, height: 32, value: 1, fontSize: 12 }
    const base = { command: [box('Start', 0, { variable: 'A.P1.RUN', ...style })] }
    const drawn = add('n000000001', 'command', box('Drain', 0, { variable: 'A.V.OPEN', ...style }))
    const { clashes } = merge(base, [set('Start', { value: 0 })], [remove('Start'), drawn])
    expect(clashes).toEqual(['removed value'])
  })

  describe('with pipes', () => {
    const ends = { from: { element: 'P' }, to: { element: 'T' } }
    const plant = {
      pipe: [{ elementId: 'feed', text: 'feed', ...ends }],
      symbol: [box('P', 0, { elementId: 'P' }), box('T', 200, { elementId: 'T' })],
    }

    it('clash where one attaches a pipe to what the other deletes', () => {
      const { clashes, mine, theirs } = merge(plant, [add('new', 'pipe', ends)], [remove('T')])
      expect(clashes).toEqual(['attached'])
      expect(mine).toMatchObject({ pipe: [ends, ends], symbol: plant.symbol })
      const freed = { from: ends.from, to: { x: 200, y: 24 } }
      expect(theirs).toMatchObject({ pipe: [freed, freed], symbol: [plant.symbol[0]] })
      expect(JSON.stringify(theirs)).not.toContain('"T"')
    })

    it('do not take a freed end for an edit of its pipe', () => {
      const { clashes, mine } = merge(plant, [remove('feed')], [remove('T')])
      expect([clashes, texts(mine)]).toEqual([[], ['P']])
    })

    it('follow an id that a file has changed', () => {
      const mine = JSON.parse(JSON.stringify(plant).replace(/(Id|element)":"T"/g, '$1":"tank"'))
      const theirs = edited(plant, [add('new', 'pipe', ends)])
      const to = { to: { element: 'tank' } }
      expect(mergeElements({ base: plant, mine, theirs }).mine).toMatchObject({ pipe: [to, to] })
    })
  })

  it('write no ids into files that have none', () => {
    const mine = { textBox: [box('a', 11), box('mine')] }
    const theirs = { textBox: [box('a', 10, { border: true })], command: [box('theirs')] }
    expect(mergeElements({ base: { textBox: [box('a', 10)] }, mine, theirs }).mine).toEqual({
      textBox: [box('a', 11, { border: true }), box('mine')],
      command: [box('theirs')],
    })
  })

  it('count a save without an answer as the base once it turns up', () => {
    const sent = add('n000000001', 'textBox', {})(set('a', { text: 'A' })(itemsOf(plain)))
    const mine = remove('n000000001')(set('A', { text: 'AA' })(sent))
    const sides = { base: itemsOf(plain), mine, unanswered: [sent] }
    for (const theirs of [sent, itemsOf(plain)].map(set('b', { text: 'B' }))) {
      const { clashes, settle } = mergeStacks({ ...sides, theirs })
      const merged = settle(() => 'theirs').map(({ element }) => element.text)
      expect([clashes, merged]).toEqual([[], ['panel', 'AA', 'B', 'c']])
    }
  })
})

describe('any two edits', () => {
  const count = 7
  const name = fc.nat(count - 1).map((index) => `e${index}`)
  const display = fc.array(fc.constantFrom(...itemKinds), { minLength: count, maxLength: count })
  function baseOf(kinds: Item['kind'][]): DisplayElements {
    const listOf = (kind: string) =>
      kinds.flatMap((one, at) => (one === kind ? box(`e${at}`, at) : []))
    return Object.fromEntries(kinds.map((kind) => [kind, listOf(kind)]))
  }
  const patches = (...keys: string[]) =>
    fc.array(fc.tuple(name, fc.constantFrom(...keys), fc.integer({ min: 10, max: 12 })), {
      maxLength: 6,
    })
  const setting = (list: [string, string, number][]) =>
    list.map(([text, key, value]) => set(text, { [key]: value }))
  const moves = fc
    .array(fc.tuple(name, fc.nat(count)), { maxLength: 3 })
    .map((list) => list.map(([text, place]) => moveTo(text, place)))

  it('of different fields keep both, and the order', () => {
    const [mine, theirs] = [patches('positionX', 'fontSize'), patches('width', 'backColor')]
    const property = fc.property(
      display,
      mine,
      theirs,
      moves,
      fc.boolean(),
      (kinds, a, b, order, isMine) => {
        const base = baseOf(kinds)
        const merged = merge(
          base,
          [...setting(a), ...(isMine ? order : [])],
          [...setting(b), ...(isMine ? [] : order)],
        )
        expect(merged.clashes).toEqual([])
        expect(said(merged.mine)).toEqual(
          said(edited(base, [...setting(a), ...setting(b), ...order])),
        )
      },
    )
    fc.assert(property, { seed: 11, numRuns: 300 })
  })

  const steps = (side: string) =>
    fc
      .tuple(
        patches('positionX', 'positionY', 'width'),
        moves,
        fc.subarray(['e0', 'e1', 'e2']),
        fc.array(fc.nat(count), { maxLength: 2 }),
      )
      .map(([list, order, gone, places]) => [
        ...setting(list),
        ...order,
        ...gone.map(remove),
        ...places.flatMap((place, at) => [add(side + at, 'label', {}), moveTo(side + at, place)]),
      ])

  it('lose and double nothing, and without a clash keep every swap of either', () => {
    const property = fc.property(display, steps('m'), steps('t'), (kinds, a, b) => {
      const base = baseOf(kinds)
      const { clashes, ...merged } = merge(base, a, b)
      const [was, own] = [
        texts(base),
        { mine: texts(edited(base, a)), theirs: texts(edited(base, b)) },
      ]
      const wanted = [...new Set([...own.mine, ...own.theirs])].filter(
        (text) => !was.includes(text) || (own.mine.includes(text) && own.theirs.includes(text)),
      )
      for (const side of ['mine', 'theirs'] as const) {
        const now = texts(merged[side])
        expect(new Set(now).size).toBe(now.length)
        expect(now).toEqual(expect.arrayContaining(wanted))
        expect(now.filter((text) => !wanted.includes(text) && !own[side].includes(text))).toEqual(
          [],
        )
        if (clashes.includes('order')) continue
        const shared = own[side].filter((text) => was.includes(text) && wanted.includes(text))
        for (const [at, low] of shared.entries()) {
          const swapped = shared.slice(at).filter((high) => was.indexOf(high) < was.indexOf(low))
          expect(swapped.filter((high) => now.indexOf(high) < now.indexOf(low))).toEqual([])
        }
      }
      // A plan finds its conflicts by comparing the two results.
      expect(elementChanges(merged.mine, merged.theirs).length > 0).toBe(clashes.length > 0)
    })
    fc.assert(property, { seed: 12, numRuns: 400 })
  })

  it('give the one edit when the other changes nothing', () => {
    const property = fc.property(display, steps('m'), (kinds, a) => {
      const [base, side] = [baseOf(kinds), edited(baseOf(kinds), a)].map(stackOf)
      for (const sides of [
        { mine: side, theirs: base },
        { mine: base, theirs: side },
        { mine: side, theirs: side },
      ]) {
        expect(mergeStacks({ base, ...sides }).settle(() => 'mine')).toEqual(side)
      }
    })
    fc.assert(property, { seed: 13 })
  })
})

it('takes back an older change beside later ones, unless they touch it', () => {
  const after = edited(plain, [set('a', { border: true }), remove('b')])
  const now = edited(after, [set('a', { positionX: 99 })])
  expect(said(revertElements({ before: plain, after, now }) ?? {})).toEqual(
    said(plain).with(1, box('a', 99)),
  )
  const touched = edited(after, [set('a', { border: 3 })])
  expect(revertElements({ before: plain, after, now: touched })).toBeUndefined()
})

describe('the lines of a difference', () => {
  it('name the element, and say nothing of an id that came or went', () => {
    const base = { textBox: [box('Level', 0, { variable: 'A.WELL.LEVEL' })] }
    const moved = edited(base, [set('Level', { positionX: 8 })])
    const partName = '"Level" A.WELL.LEVEL'
    expect(elementChanges(base, moved)).toEqual([
      { action: 'change', part: 'textBox[0]', field: 'positionX', before: 0, after: 8, partName },
    ])
    expect(elementChanges(moved, { textBox: said(moved) })).toEqual([])
  })

  it('show a change of the order in one', () => {
    const base = { ...plain, command: [box('Go')] }
    expect(elementChanges(base, edited(base, [moveTo('Go', 0)]))).toEqual([
      {
        action: 'change',
        part: 'elements',
        field: 'order',
        before: ['command Go: 5/5'],
        after: ['command Go: 1/5'],
      },
    ])
  })
})
