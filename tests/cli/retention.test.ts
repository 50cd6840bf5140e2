import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { addPast } from '../../packages/server/src/plant/trends/store/index.ts'
import type { Services } from '../../packages/server/src/projects/services.ts'
import { addPast as addStations, blinks, openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { scratchFolder } from '../support/scratch.ts'
import type { TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'

const day = 86_400_000

// Each test goes on from the one before.
describeOnBoth("a project's retention", ({ start }) => {
  let server: TestServer
  let services: Services & { close(): Promise<void> }
  let project: VelinClient
  let velin: Velin
  const folder = join(scratchFolder(), 'plant')
  const file = join(folder, 'project.json')
  const own = async (): Promise<(number | null)[]> => {
    const { trendDays, historyDays } = await project.retention.get()
    return [trendDays, historyDays]
  }
  const editFile = (fields: object): void =>
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }))

  beforeAll(async () => {
    server = await start()
    services = await openBeside(server)
    const past = await addStations((await server.signIn()).client, services)
    project = past.project
    velin = velinFor(server, { project: past.projectId })
    await past.play(blinks('EAST.PUMP.FAULT', Date.now() - 60.2 * day, 50, day))
    // One an hour for a hundred days, of which a run spans any day that is asked about.
    const times = Float64Array.from({ length: 2400 }, (_, hour) =>
      Math.round(Date.now() - 100 * day + ((hour + 0.5) * day) / 24),
    )
    await addPast(
      past.db,
      { projectId: past.projectId, code: 77 },
      { times, values: times.map(() => 1) },
    )
  })
  afterAll(() => services.close())

  test("is the server's until it is set, and a longer one does not ask", async () => {
    expect(await velin.ok('project retention')).toContain('400 days, as the server keeps them')
    await velin.ok('project retention --trend-days forever --history-days 3650')
    await project.projects.edit({ name: 'Renamed by an old client' })
    await project.locale.set({ timeZone: 'Europe/Prague' })
    expect(await velin.json('project retention')).toEqual({
      trendDays: 0,
      historyDays: 3650,
      server: { trendDays: 400, historyDays: 400 },
    })
    expect(await velin.ok('history')).toContain('Change the retention')
  })

  test.each(['', '30d', '3.650', '-1', '36501'])('refuses "%s" days', async (days) => {
    const { exitCode } = await velin.run(['project', 'retention', `--trend-days=${days}`, '--yes'])
    expect([exitCode, await own()]).toEqual([2, [0, 3650]])
  })

  test('asks before it is shortened, and says how much that deletes', async () => {
    const asked = await velin.run('project retention --trend-days 30 --history-days 40')
    expect(asked.exitCode).not.toBe(0)
    expect(asked.stdout).toContain('trendDays: ∞ → 30')
    expect(asked.stderr).toMatch(/Keeping 30 days deletes about 1,68[01] trend samples/)
    expect(asked.stderr).toContain('deletes 41 alarm changes, 0 events and 0 messages')
    const unset = await project.retention.set({ historyDays: null })
    expect(unset).toMatchObject({
      applied: false,
      plan: {
        consequences: [{ exactKind: 'retentionShortened', detail: '3650 → 400' }],
        warnings: ['No alarm change, event or message is older than 400 days yet.'],
      },
    })
    expect(await own()).toEqual([0, 3650])
  })

  test('is not shortened by an undo that nobody has seen', async () => {
    const { revision } = await project.retention.set({ historyDays: 0 })
    await expect(project.history.undo()).rejects.toThrow('This shortens the retention')
    await expect(project.history.undoTo({ revision: Number(revision) - 1 })).rejects.toThrow(
      'This shortens the retention',
    )
    expect(await velin.ok('undo --yes')).toContain('historyDays: ∞ → 3650')
    expect(await own()).toEqual([0, 3650])
  })

  test("goes through a folder, where another admin's field is kept", async () => {
    await velin.ok(['export', folder])
    expect(readFileSync(file, 'utf8')).toContain('"trendDays": 0,\n  "historyDays": 3650,')
    await project.retention.set({ historyDays: 4000 })
    editFile({ trendDays: '30' })
    expect((await velin.run(['apply', folder, '--yes'])).stderr).toContain('trendDays')
    editFile({ trendDays: null })
    expect(await velin.ok(['apply', folder, '--yes'])).toContain('trendDays: ∞ → 400')
    expect(await own()).toEqual([null, 4000])
  })

  test("returns to the server's when a source's file loses it", async () => {
    editFile({ trendDays: 500, historyDays: 4000 })
    await velin.ok(['apply', folder, '--source', 'git', '--yes'])
    editFile({ trendDays: undefined })
    expect(await velin.ok(['apply', folder, '--source', 'git', '--yes'])).toContain('500 → 400')
    expect(await own()).toEqual([null, 4000])
  })

  test('deletes what the plan said', async () => {
    await velin.ok('project retention --history-days 40 --yes')
    await server.restart()
    const raises = async (): Promise<number> => (await project.alarms.history()).length
    await expect.poll(raises).toBe(100 - 41)
  })

  test('is refused for a server that cannot keep it', async () => {
    const proxy = await startProxy(server.url)
    onTestFinished(() => proxy.close())
    const older = await velinFor(proxy, { project: 1 }).run('project retention --trend-days 9')
    expect(older.stderr).toContain('keep a retention for each project')
  })
})
