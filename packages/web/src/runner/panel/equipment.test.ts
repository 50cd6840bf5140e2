import type { ActiveAlarm, DisplayElement } from '@velin/sdk'
import { type Item, itemsOf } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { alarmsFor, commandsFor } from './equipment.ts'

const items = itemsOf({
  symbol: [{ runningWhen: 'PS1.P1.RUN', visibleWhen: 'PS1.P2.RUN', group: 'first' }],
  textBox: [{ variable: 'PS1.T.LEVEL' }],
  command: [
    { text: 'Stop', variable: 'ps1.p1.STOP', positionY: 50 },
    { text: 'Start', variable: 'PS1.P1.START' },
    { text: 'Its valve', variable: 'PS1.V1.OPEN', group: 'first', positionY: 90 },
    { text: 'Its neighbour', variable: 'PS1.P2.START', group: 'second' },
    { text: 'A longer name', variable: 'PS1.P10.START' },
    { text: 'Its twin', variable: 'PS2.P1.START' },
    { text: 'Unbound', group: 'first' },
  ],
})
const [pump, level] = items as [Item, Item]

it("offers the commands of an element's objects and of its group, and no others", () => {
  const texts = commandsFor(pump, items).map(({ element }) => element.text)
  expect(texts).toEqual(['Start', 'Stop', 'Its valve'])
  expect(commandsFor(level, items)).toEqual([])
})

const offered = (symbol: DisplayElement[], command: DisplayElement[]): unknown[] => {
  const all = itemsOf({ symbol, command })
  return commandsFor(all[0] as Item, all).map(({ element }) => element.variable)
}

it('offers no command of a neighbour whose state an expression reads', () => {
  const starts = ['PS1.P1.START', 'PS1.P2.START', 'PS2.P1.START'].map((variable) => ({ variable }))
  const faultWhen = 'PS1.P1.FAULT || PS1.P2.RUN && PS2.P1.RUN'
  expect(offered([{ variable: 'PS1.P1.RUN', faultWhen }], starts)).toEqual(['PS1.P1.START'])
  expect(offered([{ runningWhen: 'PS1.P1.RUN', faultWhen }], starts)).toEqual(['PS1.P1.START'])
  expect(offered([{ runningWhen: '!PS1.P2.RUN && PS1.P1.RUN' }], starts)).toEqual([])
})

it('tells two pumps of one object apart by their groups', () => {
  const pumps = ['A', 'B'].map((group) => ({ group, variable: `PS1.IO.RUN_${group}` }))
  const starts = ['A', 'B'].map((group) => ({ group, variable: `PS1.IO.START_${group}` }))
  expect(offered(pumps, [...starts, { variable: 'PS1.IO.RESET' }])).toEqual([
    'PS1.IO.START_A',
    'PS1.IO.RESET',
  ])
})

it("lists the alarms of its objects and its device's own, those that wait first", () => {
  const alarms = [
    { alarmId: 'shelved', device: 'PS1', variable: 'PS1.P1.HOT', state: 'shelved' },
    { alarmId: 'silent', device: 'PS1', variable: null, state: 'acknowledged' },
    { alarmId: 'fault', device: 'PS1', variable: 'PS1.P1.FAULT', state: 'unacknowledged' },
    { alarmId: 'neighbour', device: 'PS1', variable: 'PS1.P2.FAULT', state: 'unacknowledged' },
    { alarmId: 'twin', device: 'PS2', variable: null, state: 'unacknowledged' },
  ] as ActiveAlarm[]
  const ids = alarmsFor(pump, alarms).map(({ alarmId }) => alarmId)
  expect(ids).toEqual(['fault', 'silent', 'shelved'])
})
