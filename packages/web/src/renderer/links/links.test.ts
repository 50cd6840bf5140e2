import type { ActiveAlarm } from '@velin/sdk'
import { type Item, itemsOf } from '@velin/sdk/internal'
import { describe, expect, it } from 'vitest'
import { type Destination, hasDetails, markedLinks, pressOn } from './presses.ts'
import { judgeBy } from './standing.ts'

function alarm(name: string, fields: Partial<ActiveAlarm> = {}): ActiveAlarm {
  const [device, object] = name.split('.')
  const subject = { alarmId: name, device, variable: object ? name : null }
  return { ...subject, on: true, state: 'acknowledged', priority: 'low', ...fields } as ActiveAlarm
}

describe('the alarm behind a link', () => {
  const station = { devices: ['PS1'], wholeDevice: 'PS1', alarmed: [] }
  const tile = { devices: ['PS1', 'PS2'], alarmed: ['PS1.P1.FAULT'] }

  it('is the gravest of a whole device, and counts each once', () => {
    const gravest = alarm('ps1.T.LEVEL', { priority: 'critical' })
    const judge = judgeBy([alarm('PS1.P1.FAULT'), gravest, alarm('PS2.T.LEVEL')])
    expect(judge([station, tile])).toEqual({ alarm: gravest, count: 2 })
    expect(judge([tile])).toEqual({ alarm: alarm('PS1.P1.FAULT'), count: 1 })
  })

  it('is the silence of any device that the display shows', () => {
    expect(judgeBy([alarm('PS2')])([tile])).toEqual({ alarm: alarm('PS2'), count: 1 })
    expect(judgeBy([alarm('PS2')])([station])).toBeUndefined()
  })

  it('is one that is on before one that has returned, and never a shelved one', () => {
    const returned = alarm('PS1.A.X', { priority: 'critical', on: false, state: 'returned' })
    const shelved = alarm('PS1.B.X', { priority: 'critical', state: 'shelved' })
    const on = alarm('PS1.C.X')
    expect(judgeBy([returned, shelved, on])([station])).toEqual({ alarm: on, count: 2 })
    expect(judgeBy([returned, shelved])([station])).toEqual({ alarm: returned, count: 1 })
  })

  it('is unknown while alarms do not come, except on the way back', () => {
    expect(judgeBy(undefined)([station])).toBe('unknown')
    expect(judgeBy(undefined)([])).toBeUndefined()
  })
})

describe('a press', () => {
  const inside = { positionX: 10, positionY: 10, width: 50, height: 20 }
  const items = itemsOf({
    rectangle: [{ elementId: 'tile', width: 200, height: 100, opens: 'Station' }],
    label: [{ elementId: 'caption', ...inside, text: 'North', visibleWhen: 'PS1.P1.RUN' }],
    symbol: [{ elementId: 'pump', positionX: 300, runningWhen: 'PS1.P1.RUN', opens: 'Gone' }],
    textBox: [
      { elementId: 'value', ...inside, variable: 'PS1.T.LEVEL' },
      { elementId: 'linked', ...inside, variable: 'PS1.T.LEVEL', opens: 'station' },
      { elementId: 'coloured', colorWhen: [{ when: 'PS1.P1.RUN', color: 'red' }] },
    ],
    command: [{ elementId: 'start', ...inside, variable: 'PS1.P1.RUN', opens: 'Other' }],
  })
  const stack = (...ids: string[]): Item[] =>
    ids.flatMap((id) => items.filter((item) => item.id === id))
  const follow: Destination = { title: 'Station', to: '/1', standing: undefined }
  const destinations = new Map([
    ['station', follow],
    ['other', follow],
  ])
  const press = (...ids: string[]) => pressOn(stack(...ids), { destinations, inspects: true })

  it("goes through a tile's caption to its link", () => {
    expect(press('caption', 'tile')).toEqual({ follow })
  })

  it('opens the details of a value, unless that has a link that leads somewhere', () => {
    expect(press('value', 'tile')).toMatchObject({ inspect: { id: 'value' } })
    expect(press('linked')).toEqual({ follow })
    expect(press('pump')).toMatchObject({ inspect: { id: 'pump' } })
    expect(pressOn(stack('value', 'tile'), { destinations, inspects: false })).toEqual({ follow })
  })

  it('on a command follows neither its own link nor one under it', () => {
    expect(press('start', 'tile')).toBeUndefined()
  })

  it('finds no details in what an expression only hides or colours', () => {
    expect(stack('caption', 'coloured', 'start').filter(hasDetails)).toEqual([])
  })

  it('has one mark for a tile and what on it leads to the same place', () => {
    expect(markedLinks(items).map(({ item }) => item.id)).toEqual(['tile', 'pump', 'start'])
  })
})
