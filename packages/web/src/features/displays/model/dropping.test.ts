import { fittingElement } from '@velin/sdk'
import { itemOf, patchItem } from '@velin/sdk/internal'
import { expect, test } from 'vitest'
import { valueQueryFor } from '../editor/preview/value-query.ts'
import { bindingOf, generalVariable, takesVariable } from './dropping.ts'

const flag = (variable, more = {}) => ({ variable, type: 'BOOL', ...more })
const station = ['P1.RUN', 'P1.FAULT', 'P2.RUN', 'P2.FAULT'].map((name) => flag(`S.${name}`))

function dropped(row, kind, element) {
  const item = itemOf('a', { kind, element })
  const fitting = fittingElement(row, station)
  return patchItem(item, bindingOf(item, row, { fitting, placeholder: 'Text' })).element
}

test('a bare pump takes its caption and its fault with its state', () => {
  expect(dropped(flag('S.P1.RUN'), 'symbol', { symbol: 'dosingPump' })).toEqual({
    symbol: 'dosingPump',
    text: 'P1',
    variable: 'S.P1.RUN',
    faultWhen: 'S.P1.FAULT',
  })
})

test('a copied pump keeps nothing of its twin, and all that is shared', () => {
  const pumpOf = (name) => ({
    text: name,
    variable: `S.${name}.RUN`,
    faultWhen: `S.${name}.FAULT || S.PLC.POWER_LOST`,
    colorWhen: [{ when: `S.${name}.CURRENT > 9`, color: 'red' }],
  })
  expect(dropped(flag('S.P2.RUN'), 'symbol', pumpOf('P1'))).toEqual(pumpOf('P2'))
})

test('a fault never becomes the state of a symbol, and is added once', () => {
  const pump = { variable: 'S.P1.RUN', faultWhen: 'S.P1.FAULT' }
  expect(dropped(flag('S.P1.FAULT'), 'symbol', pump)).toEqual(pump)
  expect(dropped(flag('S.P1.TRIP', { alarm: true, inverse: true }), 'symbol', pump)).toEqual({
    ...pump,
    faultWhen: 'S.P1.FAULT || !S.P1.TRIP',
  })
})

test('what would overrule the new variable, or describe the old one, goes', () => {
  const flow = { variable: 'S.MAIN.FLOW', type: 'REAL' }
  expect(dropped(flow, 'pipe', { flowWhen: 'S.P1.RUN' })).toEqual({ variable: 'S.MAIN.FLOW' })
  expect(dropped(flow, 'textBox', { text: 'Out', variable: 'S.WELL.LEVEL', unit: 'm' })).toEqual({
    text: 'Out',
    variable: 'S.MAIN.FLOW',
  })
  const closed = { variable: 'S.V1.CLOSED', runningWhen: '!S.V1.CLOSED' }
  expect(dropped(flag('S.V1.OPEN'), 'symbol', closed)).not.toHaveProperty('runningWhen')
})

test('a graph gains a trend, and a panel or what is locked takes none', () => {
  expect(dropped(flag('S.P2.RUN'), 'graph', { variables: ['S.P1.RUN'] })).toEqual({
    variables: ['S.P1.RUN', 'S.P2.RUN'],
  })
  const takes = (kind, element = {}) => takesVariable(itemOf('a', { kind, element }))
  expect([takes('dial'), takes('rectangle'), takes('dial', { locked: true })]).toEqual([
    true,
    false,
    false,
  ])
})

test('in a pattern, no caption names the one station that it was dropped from', () => {
  const device = { shortname: 'S', longname: 'Station 1', location: 'Mill lane' }
  function made(description) {
    const row = flag('S.WELL.OVERFLOW', { description, userDescription: '' })
    return fittingElement(generalVariable(row, device)).element
  }
  expect(made('Overflow at Station 1')).toMatchObject({
    text: 'Overflow',
    variable: '{device}.WELL.OVERFLOW',
  })
  expect(made('Mill lane is flooded').text).toBe('Well overflow')
  expect(made('Spills over').text).toBe('Spills over')
})

test('a preview asks for its values in an address of bounded length', () => {
  const names = (nameOf) => Array.from({ length: 2000 }, (_, n) => nameOf(n))
  const [ofOne, ofEach] = [names((n) => `S.P${n}.RUN`), names((n) => `S${n}.P1.RUN`)]
  expect(valueQueryFor(['S.P1.RUN'], true)).toEqual({ variables: ['S.P1.RUN'] })
  expect(valueQueryFor(ofOne, true)).toEqual({ devices: ['S'] })
  expect(valueQueryFor(ofEach, true)).toEqual({ matching: ['*.p1.run'] })
  expect(valueQueryFor(ofEach, false)).toEqual({})
})
