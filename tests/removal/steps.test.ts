import fc from 'fast-check'
import { sql } from 'kysely'
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { deleteProject } from '../../packages/server/src/backups/archives/delete-project.ts'
import { notesKept, ofServer, trimNotes } from '../../packages/server/src/plant/notes/note-table.ts'
import { sweep } from '../../packages/server/src/plant/runtime/sweeping.ts'
import { tidierOf } from '../../packages/server/src/plant/runtime/tidying.ts'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { Pace } from '../../packages/server/src/platform/storage/pace.ts'
import { inBatches } from '../../packages/server/src/platform/storage/queries.ts'
import {
  deleteRows,
  readPages,
  tablesOf,
} from '../../packages/server/src/platform/storage/steps.ts'
import { day } from '../../packages/server/src/platform/time.ts'
import { holdSweeping } from '../../packages/server/src/projects/claims.ts'
import { openServices } from '../../packages/server/src/projects/services.ts'
import { describeOnBoth } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addEvents, chunkSets, rowsOf } from './support.ts'

const { signal } = new AbortController()
const actor = { id: 1, kind: 'admin', username: 'root', superAdmin: true, address: '' } as const
const intent = { actor, action: 'Set the retention' }

async function allOf<T>(source: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = []
  for await (const one of source) all.push(one)
  return all
}

describeOnBoth('work in short steps', ({ name, postgres }) => {
  let services: Awaited<ReturnType<typeof openServices>>
  let db: LiveDb
  let made = 0

  beforeAll(async () => {
    const databaseUrl = name === 'PostgreSQL' ? await (await postgres()).newDatabase() : ''
    const settings = readSettings({ data: scratchFolder(), databaseUrl }, {})
    services = await openServices({ ...settings, historyDays: 10 }, 'runtime')
    db = await openLive(services)
  })
  afterAll(() => services.close())

  const own = (historyDays?: number) => ({
    id: 0,
    name: 'Plant',
    description: '',
    location: '',
    status: 0,
    historyDays,
  })
  const addProject = (historyDays?: number): Promise<number> =>
    services.projects.create(
      `db${++made}`,
      intent,
      async (change) => void (await change.save('project', own(historyDays))),
    )
  const eventsOf = async (id: number): Promise<number> =>
    (await rowsOf(services.storage, id)).event_log ?? 0
  const daysAgo = (...days: number[]): number[] => days.map((age) => Date.now() - age * day)

  /** Does something once, after the first step that has changed a project's events. */
  function amidDeletion(id: number, count: number, act: () => Promise<unknown>): void {
    const { step } = Pace.prototype
    const spy = vi.spyOn(Pace.prototype, 'step').mockImplementation(async function (
      this: Pace,
      work,
    ) {
      const result = await step.call(this, work)
      if ((await eventsOf(id)) === count) return result
      spy.mockRestore()
      await act()
      return result
    })
    onTestFinished(() => spy.mockRestore())
  }

  it('reads each row once, never splits a group, and deletes just what it is told to', async () => {
    const [table] = (await tablesOf(services.storage, 'live')).filter(
      (one) => one.name === 'samples',
    )
    if (!table) throw new Error('There is no table of samples.')
    const trends = fc.array(fc.integer({ min: 0, max: 90 }), { maxLength: 8 })
    const property = fc.asyncProperty(trends, fc.nat(90), async (counts, before) => {
      const rows = counts.flatMap((length, code) =>
        Array.from({ length }, (_, time) => ({ project_id: 0, code, time, value: time })),
      )
      await db.deleteFrom('samples').execute()
      if (rows.length > 0) await db.insertInto('samples').values(rows.toReversed()).execute()
      const pages = await allOf(readPages(table, { wholeBy: 2 }))
      expect(pages.flat()).toMatchObject(rows)
      const groups = pages.flatMap((page) => [...new Set(page.map(({ code }) => code))])
      expect(groups).toEqual([...new Set(groups)])

      const kept = rows.filter(({ time }) => time >= before)
      const where = sql<boolean>`time < ${before}`
      expect(await deleteRows(table, { where })).toBe(rows.length - kept.length)
      expect((await allOf(readPages(table))).flat()).toMatchObject(kept)
    })
    await fc.assert(property, { seed: 3, numRuns: 12 })
  })

  it("goes by each project's own retention, and leaves an archive alone", async () => {
    const ids = [await addProject(), await addProject(3), await addProject(0), await addProject(3)]
    for (const id of ids) await addEvents(db, id, daysAgo(20, 5, 1))
    await deleteProject(services, actor, Math.max(...ids))
    await tidierOf(services, db, signal)()
    expect(await Promise.all(ids.map(eventsOf))).toEqual([2, 1, 3, 3])
  })

  it('stops deleting once a wrong retention is put right', async () => {
    const id = await addProject(1)
    await addEvents(db, id, daysAgo(...new Array(500).fill(5)))
    amidDeletion(id, 500, async () => {
      await services.projects.change(id, intent, (change) => change.save('project', own(100)))
      const start = performance.now()
      await expect.poll(() => performance.now() - start).toBeGreaterThan(100)
    })
    await tidierOf(services, db, signal)()
    expect(await eventsOf(id)).toBe(500 - 32)
  })

  it('sweeps nothing while any server has a claim, and refuses the holder of a lapsed one', async () => {
    const { storage } = services
    const listed = await chunkSets(storage)
    await addEvents(db, 900, daysAgo(...new Array(500).fill(1)))
    const chunk = { archive_id: -5, number: 0, bytes: Buffer.alloc(9) }
    await storage.system.insertInto('archive_chunk').values(chunk).execute()
    const frozen = await holdSweeping(storage)
    expect(await sweep(services, signal)).toBe(false)
    expect([await eventsOf(900), await chunkSets(storage)]).toEqual([500, [-5, ...listed]])

    await storage.system.updateTable('claim').set({ until: 0 }).execute()
    amidDeletion(900, 500, async () => onTestFinished((await holdSweeping(storage)).release))
    await sweep(services, signal)
    expect([await eventsOf(900), await chunkSets(storage)]).toEqual([500 - 32, listed])
    await expect(frozen.confirm()).rejects.toThrow(/Try again/)
    await frozen.release()
  })

  it('finds each device with too many notes, wherever its count is cut', async () => {
    const counts = [1900, 1900, 1900, 1900, 1900, notesKept + 1, notesKept, notesKept + 9]
    const rows = counts.flatMap((length, device_id) =>
      Array.from({ length }, (_, time) => {
        return { ...ofServer, device_id, time, until: time, topic: '', count: 1, facts: '{}' }
      }),
    )
    for (const some of inBatches(rows, 2000)) await db.insertInto('notes').values(some).execute()
    await trimNotes(db, signal)
    expect((await rowsOf(services.storage, 0)).notes).toBe(rows.length - 10)
  })
})
