import { expect, it } from 'vitest'
import { judgeRoom, type Room } from '../../platform/disk/room.ts'
import { readSettings } from '../../platform/settings/read-settings.ts'
import { minute, second } from '../../platform/time.ts'
import { judgeHealth, type Vitals } from './health.ts'

const now = Date.UTC(2026, 2, 1)
const settings = readSettings({ data: 'data' }, {})
const well: Vitals = {
  term: { complete_until: now - 5 * second, ending: null },
  gaps: [],
  disk: judgeRoom({ free: 5e9, total: 500e9 }),
  store: undefined,
}

const gap = (cause: string, ago: number): Partial<Vitals> => ({
  gaps: [{ cause, from: new Date(now - ago - second), to: new Date(now - ago) }],
})

const filling = (days: number): Room =>
  judgeRoom(
    { free: days * 24e9, total: 900e9 },
    Array.from({ length: 12 }, (_, hour) => hour * 1e9),
  )

it.each<[string, Partial<Vitals>, string[]]>([
  ['all is well', {}, []],
  ['it has just restarted', gap('killed', second), []],
  ['it was overloaded a while ago', gap('overload', 6 * minute), []],
  ['a small disk has room', { disk: judgeRoom({ free: 9e8, total: 4e9 }) }, []],
  ['it drops datagrams', gap('overload', minute), ['overload']],
  ['no server ever recorded', { term: undefined }, ['recording']],
  [
    'the active one was stopped',
    { term: { complete_until: now, ending: 'stopped' } },
    ['recording'],
  ],
  ['the active one froze', { term: { complete_until: now - minute, ending: null } }, ['recording']],
  ['the disk is nearly full', { disk: judgeRoom({ free: 9e8, total: 500e9 }) }, ['disk']],
  ['the disk lasts 13 days', { disk: filling(13) }, ['diskFilling']],
  ['the disk lasts 14 days', { disk: filling(14) }, []],
  ['the database lasts 3 days', { store: { ...filling(3), bytes: 1 } }, ['store']],
])('judges a server when %s', (_, vitals, needs) => {
  const health = judgeHealth({ ...well, ...vitals }, settings, { superAdmin: false, now })
  expect(health.needs).toEqual(needs)
})
