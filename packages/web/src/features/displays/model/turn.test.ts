import type { DisplayElements } from '@velin/sdk'
import { expect, test } from 'vitest'
import { posedBox } from '../../../renderer/symbols/turn.ts'
import { type Draft, draftOf } from './draft.ts'
import { replaceSymbols, type Turn, turnSymbols } from './turn.ts'

const tank = {
  elementId: 't',
  symbol: 'tank',
  positionX: 100,
  positionY: 100,
  width: 128,
  height: 160,
}
const ids = new Set(['t'])

function drafted(elements: DisplayElements): Draft {
  const place = { positionX: 0, positionY: 0, width: 800, height: 600 }
  return draftOf({ name: 'A', title: '', active: true, background: '', ...place, elements })
}

const after = (draft: Draft, ...turns: Turn[]): Draft =>
  turns.reduce((one, turn) => turnSymbols(one, ids, turn), draft)
const symbolOf = ({ items }: Draft) => items.find((item) => item.kind === 'symbol')?.element ?? {}

test('a turn swaps the box about its centre, and four leave nothing changed', () => {
  const draft = drafted({ symbol: [tank] })
  expect(symbolOf(after(draft, 'clockwise'))).toEqual({
    ...tank,
    rotation: 90,
    positionX: 84,
    positionY: 116,
    width: 160,
    height: 128,
  })
  expect(symbolOf(after(draft, ...Array<Turn>(4).fill('anticlockwise')))).toEqual(tank)
})

test('a flip mirrors what is seen, however the symbol stands', () => {
  const corner = { x: 3, y: 7, width: 0, height: 0 }
  for (const rotation of [0, 90, 180, 270]) {
    for (const flipped of [false, true]) {
      const draft = drafted({ symbol: [{ ...tank, rotation, flipped }] })
      const seen = posedBox(corner, symbolOf(draft))
      expect(posedBox(corner, symbolOf(after(draft, 'leftRight')))).toEqual({ ...seen, x: -seen.x })
      expect(posedBox(corner, symbolOf(after(draft, 'upDown')))).toEqual({ ...seen, y: -seen.y })
    }
  }
})

test('a pipe stays on its nozzle', () => {
  const pipe = { from: { element: 't', side: 'right' }, to: { x: 500, y: 500 } }
  const { items } = after(drafted({ symbol: [tank], pipe: [pipe] }), 'clockwise')
  expect(items.find(({ kind }) => kind === 'pipe')?.element.from).toMatchObject({ side: 'bottom' })
})

test('a locked symbol is not turned', () => {
  const draft = drafted({ symbol: [{ ...tank, locked: true }] })
  expect(after(draft, 'clockwise')).toBe(draft)
})

test('another symbol takes its natural size, unless the first was sized', () => {
  const replaced = (width: number) =>
    symbolOf(replaceSymbols(drafted({ symbol: [{ ...tank, width }] }), ids, 'pump'))
  expect(replaced(128)).toMatchObject({
    symbol: 'pump',
    positionX: 132,
    positionY: 148,
    width: 64,
    height: 64,
  })
  expect(replaced(200)).toEqual({ ...tank, symbol: 'pump', width: 200 })
})
