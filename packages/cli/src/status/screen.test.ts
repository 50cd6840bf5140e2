import type { Overview, ServerHealth } from '@velin/sdk'
import { countAlarms, judgeOverview, type ProjectFacts } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { colorsFor } from '../output/colors.ts'
import { widthOf } from '../output/fit.ts'
import { nextCommands } from './next.ts'
import { drawStatus } from './screen.ts'

const now = new Date('2026-03-01T12:00Z')
const colors = colorsFor({}, {})

const server: ServerHealth = {
  needs: ['recording', 'overload', 'disk'],
  version: '1.0.0',
  recording: false,
  recordedUntil: now,
  gapCount: 3,
  gaps: [{ from: now, to: now, cause: 'of a later release' }],
  email: true,
  sms: false,
  disk: { isLow: true },
}

/** Everything is wrong with it. */
function stricken(id: number, name = `Works ${id}`): ProjectFacts {
  const named = ['PS01', 'PS02'].map((shortname) => ({ shortname, lastMessage: now }))
  const subject = { alarmId: '1', device: 'PS01', variable: 'PS01.WELL.LEVEL', description: 'Low' }
  return {
    id,
    name,
    status: 3,
    unreadable: null,
    alarms: countAlarms([{ priority: 'medium', standing: 'unacknowledged', count: 12_345 }], {
      ...subject,
      on: true,
      raisedAt: now,
    }),
    devices: {
      total: 2000,
      silent: 1990,
      neverHeard: 2,
      partlyRead: 2,
      outOfService: 1,
      first: { silent: named, neverHeard: named, partlyRead: named },
    },
    messages: { failed: 1, stillFailing: 1, late: 2, notSent: 3, keptBack: 4, cause: 'No\x1b[2J' },
  }
}

const overviewOf = (...facts: ProjectFacts[]): Overview => judgeOverview(facts, server, now)

it.each([1, 3, 8, 200])('fits one screen with %i projects on the worst night', (count) => {
  const name = (id: number): string => `水道局 ${'with a long name '.repeat(id % 4)}${id}`
  const overview = overviewOf(...Array.from({ length: count }, (_, id) => stricken(id, name(id))))
  for (const [width, height] of [
    [80, 22],
    [60, 18],
    [200, 48],
  ] as const) {
    const lines = drawStatus(overview, { width, height, colors })
    const text = lines.join('\n')
    expect(lines.length).toBeLessThanOrEqual(height)
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width)
    expect(text).toMatch(/Nothing is recorded.*12345 .* 1992 .*Next: velin alarm active/s)
    expect(text).not.toContain('\x1b')
    const listed = lines.filter((line) => line.startsWith('!')).length
    expect(listed + Number(/and (\d+) more, of which \1 need/.exec(text)?.[1] ?? 0)).toBe(count)
  }
})

it('does not go on saying that all is well once the server is lost', () => {
  const facts = { ...stricken(1), alarms: countAlarms([], null), devices: null, messages: null }
  const calm = judgeOverview([facts], { ...server, needs: [], recording: true }, now)
  const screen = { width: 80, height: 22, colors }
  expect(drawStatus(calm, screen)[0]).toMatch(/^Nothing needs a person/)
  expect(drawStatus(calm, screen, 'No connection.').join()).not.toMatch(/Nothing needs|recording/)
})

it.each([
  [["O'Neill's works"], `-p 'O'\\''Neill'\\''s works'`],
  [['2024'], '-p 7'],
  [['Twin', 'twin'], '-p 7'],
])('suggests a command that reaches the project %j', (names, flag) => {
  const overview = overviewOf(...names.map((name, at) => stricken(7 + at, name)))
  expect(nextCommands(overview)).toContain(`velin why PS01 ${flag}`)
})
