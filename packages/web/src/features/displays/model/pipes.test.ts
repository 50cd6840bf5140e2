import { defaultDisplayFields } from '@velin/sdk'
import { describe, expect, test } from 'vitest'
import { moveItems } from './arrange.ts'
import { copyItems, pasteItems } from './clipboard.ts'
import { contentOf, draftOf, patchItems, removeItems } from './draft.ts'
import { mergeDrafts } from './merge.ts'
import { withOwnDevice } from './own-device.ts'
import { endAt } from './pipes-attach.ts'
import { connect, dragSegment, resetRoutes, reverse } from './pipes-edit.ts'
import { freePlace } from './placing.ts'

const opened = (elements) => draftOf({ ...defaultDisplayFields, name: 'A', elements })
const ids = (...list) => new Set(list)
const symbol = (elementId, name, positionX, positionY, more) => ({
  elementId,
  symbol: name,
  positionX,
  positionY,
  width: 64,
  height: 64,
  ...more,
})
const on = (element, side, more) => ({ element, ...(side && { side }), ...more })
const pipesOf = (draft) => draft.items.filter(({ kind }) => kind === 'pipe')
const drawn = (draft) =>
  pipesOf(draft).map(({ route }) => route.map(({ x, y }) => `${x},${y}`).join(' '))
const flows = (draft) => pipesOf(draft).map(({ element }) => element.flowWhen ?? element.variable)
const set = (draft, id, patch) => patchItems(draft, ids(id), () => patch)

const pair = (pipe, y = 200) =>
  opened({
    symbol: [symbol('a', 'pump', 0, 0), symbol('b', 'valve', 240, y)],
    pipe: [{ elementId: 'p', from: on('a', 'right'), to: on('b', 'left'), ...pipe }],
  })
const dragged = (draft, index, x, y) =>
  dragSegment(draft, pipesOf(draft)[0], { index, point: { x, y }, grid: 8 })

describe('a pipe', () => {
  test('follows a moved symbol and is not itself changed, so that two edits do not clash', () => {
    const moved = moveItems(pair(), ids('b'), { x: 0, y: -200 }, 8)
    expect(drawn(moved)).toEqual(['64,32 240,32'])
    expect(contentOf(moved).elements.pipe).toEqual(contentOf(pair()).elements.pipe)
  })

  test('takes its bends along when both of its symbols move', () => {
    const moved = moveItems(dragged(pair(), 1, 97, 100), ids('a', 'b'), { x: 80, y: 8 }, 8)
    expect(drawn(moved)).toEqual(['144,40 176,40 176,240 320,240'])
  })

  test('stays as it lay when its symbol is deleted', () => {
    const left = removeItems(pair(), ids('a'))
    expect(drawn(left)).toEqual(drawn(pair()))
    expect(pipesOf(left)[0].element.from.element).toBeUndefined()
  })

  test('is pasted onto the copies, and is freed from what was not copied', () => {
    const { draft, selection } = pasteItems(pair(), copyItems(pair(), ids('a', 'p')))
    const { from, to } = pipesOf(draft)[1].element
    expect([selection.has(from.element), to.element]).toEqual([true, undefined])
    expect(drawn(draft)[1]).toBe('80,48 168,48 168,248 256,248')
  })

  test.each([
    [{ rotation: 90 }, on('a', 'bottom', { at: 0.75 })],
    [{ rotation: 180 }, on('a', 'left', { at: 0.75 })],
    [{ rotation: 270 }, on('a', 'top', { at: 0.25 })],
    [{ flipped: true }, on('a', 'left', { at: 0.25 })],
  ])('keeps its place on a symbol that gets %j', (patch, from) => {
    const draft = pair({ from: on('a', 'right', { at: 0.25 }) })
    expect(pipesOf(set(draft, 'a', patch))[0].element.from).toEqual(from)
  })

  test('that is straight is dragged into a loop, and back into line', () => {
    const loop = dragged(pair({}, 0), 0, 150, 121)
    expect(drawn(loop)).toEqual(['64,32 80,32 80,120 224,120 224,32 240,32'])
    expect(pipesOf(dragged(loop, 2, 150, 35))[0].element.via).toBeUndefined()
    expect(drawn(resetRoutes(loop, ids('p')))).toEqual(['64,32 240,32'])
  })

  test('lies the same when it is reversed', () => {
    const draft = dragged(pair(), 1, 97, 100)
    expect(drawn(reverse(draft, ids('p')))).toEqual(['240,232 96,232 96,32 64,32'])
  })
})

describe('an end that is let go', () => {
  const { items } = opened({
    rectangle: [{ elementId: 'panel', width: 900, height: 600 }],
    symbol: [
      symbol('pump', 'pump', 104, 104),
      symbol('tank', 'tank', 400, 40, { width: 128, height: 160 }),
    ],
    pipe: [
      { elementId: 'main', from: { x: 40, y: 400 }, to: { x: 600, y: 400 } },
      { elementId: 'branch', from: on('main', undefined, { at: 0.5 }), to: { x: 320, y: 560 } },
    ],
  })
  const at = (x, y, more) => endAt(items, { point: { x, y }, grid: 8, reach: 12, ...more })

  test.each([
    ['at a nozzle takes that side', 172, 133, on('pump', 'right')],
    ['on a machine takes any side', 136, 110, on('pump')],
    ["on a tank's wall takes that place", 403, 161, on('tank', 'left', { at: 0.75 })],
    ['on a pipe makes a tee', 201, 405, on('main', undefined, { x: 200, y: 400 })],
    ['on a panel stays free', 701, 299, { x: 704, y: 296 }],
  ])('%s', (_name, x, y, end) => expect(at(x, y)).toEqual(end))

  test('is not attached to its own branch', () => {
    expect(at(320, 500, { owner: { id: 'main', kind: 'pipe' } })).toEqual({ x: 320, y: 504 })
  })
})

describe('joined symbols', () => {
  const row = (pump, valve) =>
    connect(
      opened({
        symbol: [
          symbol('valve', 'valve', 320, 0, valve),
          symbol('pump', 'pump', 160, 0, pump),
          symbol('well', 'well', 0, 0, { variable: 'K.WELL.LEVEL' }),
          symbol('tank', 'tank', 480, 0),
        ],
      }),
      ids('tank', 'valve', 'pump', 'well'),
    ).draft
  const run = { variable: 'K.P1.RUN' }

  test('get pipes from left to right, under them, and only once', () => {
    const draft = row()
    expect(drawn(draft)).toEqual(['64,32 160,32', '224,32 320,32', '384,32 480,32'])
    expect(draft.items.slice(0, 3)).toEqual(pipesOf(draft))
    expect(connect(draft, ids('pump', 'valve')).draft).toBe(draft)
  })

  test('flow the way in which the pump delivers', () => {
    expect(drawn(row({ flipped: true })).slice(0, 2)).toEqual(['160,32 64,32', '320,32 224,32'])
  })

  test("keep to a pump's inlet and outlet when it is turned", () => {
    const ends = pipesOf(set(row(), 'pump', { rotation: 90 })).map(({ element }) => element)
    expect([ends[0].to, ends[1].from]).toEqual([on('pump', 'top'), on('pump', 'bottom')])
  })

  test('flow with the pump, and behind a valve only while that is open', () => {
    expect(flows(row(run))).toEqual(['K.P1.RUN', 'K.P1.RUN', 'K.P1.RUN'])
    expect(flows(row({ variable: 'K-1.P1.RUN' }, { variable: '{device}.V1.OPEN' }))[2]).toBe(
      '"K-1.P1.RUN" && {device}.V1.OPEN',
    )
  })

  test('flow in a shared main while either pump runs', () => {
    const draft = opened({
      symbol: [symbol('a', 'pump', 0, 0), symbol('b', 'pump', 0, 160, { variable: 'K.P2.RUN' })],
      pipe: [{ elementId: 'main', from: on('a'), to: { x: 400, y: 32 } }],
    })
    const joined = connect(set(draft, 'a', run), ids('b', 'main')).draft
    expect(flows(joined)).toEqual(['K.P1.RUN || K.P2.RUN', 'K.P2.RUN'])
  })

  test("keep their own pump's flow where two lead into one meter", () => {
    const draft = opened({
      symbol: [
        symbol('a', 'pump', 0, 0, run),
        symbol('b', 'pump', 0, 160, { variable: 'K.P2.RUN' }),
        symbol('meter', 'flowMeter', 320, 80, { variable: 'K.MAIN.FLOW' }),
      ],
    })
    const one = connect(draft, ids('a', 'meter')).draft
    expect(flows(one)).toEqual(['K.MAIN.FLOW'])
    expect(flows(connect(one, ids('b', 'meter')).draft)).toEqual(['K.P1.RUN', 'K.P2.RUN'])
  })

  test('go by the pump as a merge leaves it, but for a flow that was set by hand', () => {
    const merged = (base, mine, theirs) => mergeDrafts({ base, mine, theirs }).settle(() => 'mine')
    const base = row(run)
    const moved = moveItems(base, ids('pump'), { x: 0, y: 8 }, 8)
    expect(flows(merged(base, moved, removeItems(base, ids('pump'))))).toEqual(flows(base))

    const bare = removeItems(base, ids(...pipesOf(base).map(({ id }) => id)))
    const piped = connect(bare, ids('well', 'pump', 'valve')).draft
    const byHand = set(piped, pipesOf(piped)[0].id, { variable: 'K.IN.FLOW' })
    const rebound = set(bare, 'pump', { variable: 'K.P2.RUN' })
    expect(flows(merged(bare, byHand, rebound))).toEqual(['K.IN.FLOW', 'K.P2.RUN'])
  })

  test("become each instance's own in a pattern, with their texts and links", () => {
    const pasted = row({ ...run, text: 'Kolín pump', opens: 'K pumps' }, { variable: 'L.V1.OPEN' })
    const general = withOwnDevice(pasted, { shortname: 'K', longname: 'Kolín' })
    expect(flows(general)[2]).toBe('{device}.P1.RUN && L.V1.OPEN')
    expect(contentOf(general).elements.symbol[1]).toMatchObject({
      variable: '{device}.P1.RUN',
      text: '{longname} pump',
      opens: '{device} pumps',
    })
  })

  test('leave no free place on their pipes', () => {
    const draft = opened({ pipe: [{ from: { x: 0, y: 232 }, to: { x: 1200, y: 232 } }] })
    expect(freePlace(draft, { x: 400, y: 200, width: 64, height: 64 }, 8).y).not.toBe(200)
  })

  test('do not keep the flow of a pump that is deleted, or is not copied with them', () => {
    const draft = row(run)
    expect(flows(removeItems(draft, ids('pump')))).toEqual([undefined, undefined, undefined])
    const copy = copyItems(draft, ids(pipesOf(draft)[0].id))
    expect(flows(pasteItems(draft, copy).draft)).toEqual([...flows(draft), undefined])
  })

  test('follow a pump that is bound later or anew, but for a flow that was set by hand', () => {
    const bound = set(row(), 'pump', run)
    const byHand = set(bound, pipesOf(bound)[0].id, { variable: 'K.IN.FLOW' })
    const rebound = set(byHand, 'pump', { variable: 'K.P2.RUN' })
    expect(flows(rebound)).toEqual(['K.IN.FLOW', 'K.P2.RUN', 'K.P2.RUN'])
  })
})
