import type { ActiveAlarm } from '@velin/sdk'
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
