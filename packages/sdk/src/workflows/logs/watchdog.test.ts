import { expect, test } from 'vitest'
import { mutedProjects, rankWatchdog } from './watchdog.ts'

const now = new Date('2026-03-10T08:00:00Z')
const ago = (seconds: number) => new Date(now.getTime() - seconds * 1000)
const entry = (shortname: string, lastMessage: Date | null, more = {}) => ({
  ...{ identificator: 1, deviceId: 1, projectId: 1, projectName: 'Plant', projectStatus: 1 },
  ...{ shortname, lastMessage, timeout: 300, outOfServiceUntil: null, ...more },
})
const entries = [
  entry('FRESH', ago(60)),
  entry('REPAIRED', ago(9000), { outOfServiceUntil: ago(-60) }),
  entry('NEW', null),
  entry('LATE', ago(301)),
  entry('OVERDUE', ago(900), { outOfServiceUntil: ago(1) }),
  entry('SLOW', ago(900), { timeout: 3600 }),
]

test('stale and never heard come first, and out of service is not stale', () => {
  const rows = rankWatchdog(entries, { now })
  expect(rows.map((row) => [row.shortname, row.state, row.stale, row.age])).toEqual([
    ['OVERDUE', 'stale', true, 900],
    ['LATE', 'stale', true, 301],
    ['NEW', 'neverHeard', true, null],
    ['REPAIRED', 'outOfService', false, 9000],
    ['FRESH', 'online', false, 60],
    ['SLOW', 'online', false, 900],
  ])
})

test("a given limit replaces each device's timeout", () => {
  const stale = rankWatchdog(entries, { now, staleAfter: 600 }).filter((row) => row.stale)
  expect(stale.map((row) => row.shortname)).toEqual(['OVERDUE', 'SLOW', 'NEW'])
})

test('a message from the future has no age, and does not make its device online', () => {
  const rows = rankWatchdog([entry('AHEAD', ago(-3600)), entry('JUST', ago(-1))], { now })
  expect(rows.map(({ state, age }) => [state, age])).toEqual([
    ['stale', null],
    ['online', 0],
  ])
})

test('a project that sends no notifications is named once', () => {
  const fresh = { projectId: 2, projectName: 'Fresh', projectStatus: 0 }
  const all = [...entries, entry('A', null, fresh), entry('B', null, fresh)]
  expect(mutedProjects(all)).toEqual([{ name: 'Fresh', status: 'New' }])
})
