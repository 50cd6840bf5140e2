import type { WatchedValue } from '@velin/sdk'
import { type SymbolElement, type SymbolName, symbolNames, symbolTable } from '@velin/sdk/internal'
import { describe, expect, test } from 'vitest'
import { type Appearance, appearanceOf, stateWordOf } from './appearance.ts'
import { figures } from './figures.ts'
import type { State } from './parts.ts'
import { captionSide, posedBox } from './turn.ts'

const variable = 'A.B.C'

function looks(
  name: SymbolName,
  live?: Partial<WatchedValue>,
  element?: SymbolElement,
  running?: boolean,
): Appearance {
  const usual: WatchedValue = {
    variable,
    value: 1,
    time: null,
    quality: 'good',
    type: 'REAL',
    unit: '',
  }
  const evidence = { element: { variable, ...element }, designing: false, running }
  return appearanceOf(name, { ...evidence, live: live && { ...usual, ...live } })
}

function shapeOf(name: SymbolName, state: State, stretch = 1): string {
  const { width, height } = symbolTable[name]
  const sheet = { x: (stretch * width) / 2, y: height / 2, isUpright: true, state }
  return JSON.stringify(figures[name](sheet))
}

describe('every symbol', () => {
  test.each(symbolNames)('%s shows no state on a value that is not good', (name) => {
    const doubted = [
      undefined,
      { quality: 'stale', value: 1, max: 5 },
      { quality: 'stale', value: 0, max: 5 },
      { quality: 'unknown', value: null },
      { quality: 'bad', value: null },
    ] as const
    for (const live of doubted) {
      const { state, position, contents, beyond } = looks(name, live)
      expect([state, position, beyond]).toEqual(['unknown', undefined, undefined])
      expect(contents?.isStale).not.toBe(false)
    }
  })

  test('is plain with no binding, and in the editor', () => {
    for (const name of symbolNames) {
      expect(appearanceOf(name, { element: {}, designing: false })).toEqual({ state: 'plain' })
      expect(appearanceOf(name, { element: { variable }, designing: true }).state).toBe('plain')
    }
  })

  test('that runs or opens differs by its shape too, from both the stopped and the unknown', () => {
    for (const name of symbolNames) {
      if (!['state', 'position'].includes(symbolTable[name].reads)) continue
      expect(shapeOf(name, 'on'), name).not.toBe(shapeOf(name, 'off'))
      expect(shapeOf(name, 'on'), name).not.toBe(shapeOf(name, 'unknown'))
    }
  })

  test('stays a small and sound drawing however far it is stretched', () => {
    for (const name of symbolNames) {
      const shape = shapeOf(name, 'on', 10_000)
      expect(shape, name).not.toMatch(/NaN|undefined|Infinity/)
      expect(shape.length, name).toBeLessThan(5000)
    }
  })
})

describe('a state', () => {
  test('is on for anything but 0, also in 64 bits', () => {
    const states = [0, '0', 1, -1, '18446744073709551615'].map(
      (value) => looks('pump', { value }).state,
    )
    expect(states).toEqual(['off', 'off', 'on', 'on', 'on'])
  })

  test('follows its expression in place of its variable', () => {
    const states = [true, false, undefined].map(
      (holds) => looks('pump', { value: 1 }, { runningWhen: 'x' }, holds).state,
    )
    expect(states).toEqual(['on', 'off', 'unknown'])
  })

  test('is spoken in the words of its equipment', () => {
    const words = (['fan', 'valve', 'breaker', 'boiler'] as const).map((name) =>
      stateWordOf(name, { state: 'on' }),
    )
    expect(words).toEqual(['running', 'open', 'made', 'on'])
  })
})

describe('a position', () => {
  test('runs from 0 to 100, over a range that is given, or over a BOOL', () => {
    expect(looks('controlValve', { value: 40 })).toEqual({ state: 'on', position: 0.4 })
    expect(looks('controlValve', { value: 4, min: 4, max: 20 })).toEqual({
      state: 'off',
      position: 0,
    })
    expect(looks('damper', { value: 1, type: 'BOOL' })).toEqual({ state: 'on', position: 1 })
  })

  test('of a three-way valve is never closed', () => {
    const words = [0, 40, 100].map((value) =>
      stateWordOf('threeWayValve', looks('threeWayValve', { value })),
    )
    expect(words).toEqual(['branched', 'mixing', 'straight'])
  })
})

describe('a level', () => {
  test("is drawn over the element's range, or else its variable's", () => {
    expect(looks('tank', { value: 2, min: 1, max: 5 }).contents?.height).toBe(0.25)
    expect(looks('tank', { value: 2, min: 1, max: 5 }, { max: 3 }).contents?.height).toBe(0.5)
  })

  test('with no range is drawn only in per cent', () => {
    expect(looks('tank', { value: 3, unit: 'm' }).contents).toBeUndefined()
    expect(looks('tank', { value: 3, unit: '%' }).contents?.height).toBe(0.03)
  })

  test('beyond its range says so', () => {
    expect(looks('tank', { value: 6, max: 5 })).toMatchObject({
      beyond: 'above',
      contents: { height: 1 },
    })
    expect(looks('tank', { value: -1, max: 5 })).toMatchObject({
      beyond: 'below',
      contents: { height: 0 },
    })
  })

  test('has the limits that lie in its range', () => {
    expect(
      looks('tank', { max: 5, limits: { low: 1, high: 4, highHigh: 7 } }).contents?.limits,
    ).toEqual([
      { label: 'H', height: 0.8 },
      { label: 'L', height: 0.2 },
    ])
  })

  test('fills the box that its vessel has when turned', () => {
    const box = { x: -10, y: -20, width: 20, height: 50 }
    expect(posedBox(box, { rotation: 90 })).toEqual({ x: -30, y: -10, width: 50, height: 20 })
    expect(posedBox(box, { rotation: 180 })).toEqual({ ...box, y: -30 })
  })
})

test('a reading may be a text, and a state may not', () => {
  expect(looks('meter', { type: 'STRING[8]', value: 'T2' }).state).toBe('plain')
  expect(looks('pump', { type: 'STRING[8]', value: '1' }).state).toBe('unknown')
})

test('a caption keeps clear of the pipes', () => {
  expect(captionSide({ symbol: 'valve' })).toBe('bottom')
  expect(captionSide({ symbol: 'valve', rotation: 90 })).toBe('right')
  expect(captionSide({ symbol: 'threeWayValve' })).toBe('top')
  expect(captionSide({ symbol: 'tank' })).toBe('bottom')
  expect(captionSide({ symbol: 'valve', caption: 'left' })).toBe('left')
})
