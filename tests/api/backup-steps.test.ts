import { sql } from 'kysely'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { spoolRecordings } from '../../packages/server/src/backups/recordings.ts'
import { Spool } from '../../packages/server/src/backups/spool.ts'
import { withStaged } from '../../packages/server/src/backups/staging.ts'
import { takeNumbers } from '../../packages/server/src/plant/store/numbers.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import {
  addPast,
  packProject,
  readSamples,
} from '../../packages/server/src/plant/trends/store/index.ts'
import { writeDump } from '../../packages/server/src/platform/storage/dump/write.ts'
import { describeOnBoth } from '../support/engines.ts'
import { openEmptyStorage } from '../support/live-db.ts'
import { scratchFolder } from '../support/scratch.ts'

const subject = { device_id: 1, code: 1, device: 'A', description: '', value: '1', unit: '' }
const event = { ...subject, time: 1, name_key: 'a', previous: '0' }
const words = { recipient: 'a@example.com', subject: '', body: '', detail: '' }
const message = { ...words, project_id: 1, time: 1, kind: 'alarm', channel: 'email', attempts: 0 }

const lastProjectId = 3

describeOnBoth('The recordings of a backup', (engine) => {
  let storage
  let spool
  let db

  beforeEach(async () => {
    storage = await openEmptyStorage(engine)
    spool = await Spool.open(scratchFolder())
    db = await openLive({ storage })
  })
  afterEach(() => Promise.all([spool.close(), storage.close()]))

  /** Takes them, with `meanwhile` before each piece, and looks at what a restore would load. */
  async function takeAndLook(meanwhile, look) {
    const recordings = await spoolRecordings(
      storage,
      spool,
      lastProjectId,
      new AbortController().signal,
    )
    async function* dump() {
      yield* writeDump((writer) => writer.begin('velin-backup'))
      for await (const piece of recordings) {
        await meanwhile()
        yield piece
      }
      yield* writeDump((writer) => writer.end())
    }
    return withStaged(storage, dump(), 'velin-backup', (staged) =>
      look(storage.connect(staged.store('live'))),
    )
  }

  async function addEvent(project_id) {
    const id = await takeNumbers(db, project_id, 'event', 1)
    await db
      .insertInto('event_log')
      .values({ ...event, project_id, id })
      .execute()
  }

  it('agree with each other, whatever is recorded while the client reads', async () => {
    for (const projectId of [1, 1, 3]) await addEvent(projectId)
    const outbox = [
      { ...message, id: 1, state: 'sent', aged_from: 1 },
      { ...message, id: 2, state: 'pending', aged_from: 1, next_try: 5 },
      { ...message, id: 3, state: 'sent', aged_from: 1 },
      { ...message, project_id: 2, id: 1, state: 'digested', aged_from: Date.now() },
    ]
    for (const row of outbox) await db.insertInto('outbox').values(row).execute()
    const state = (live) =>
      Promise.all(
        ['counters', 'event_log', 'outbox'].map((table) =>
          live
            .selectFrom(table)
            .selectAll()
            .orderBy('project_id')
            .orderBy(table === 'counters' ? 'name' : 'id')
            .execute(),
        ),
      )
    const before = await state(db)
    async function record() {
      for (const projectId of [1, 2, 3]) await addEvent(projectId)
      await db.updateTable('outbox').set({ state: 'sent', next_try: null }).execute()
    }
    expect(await takeAndLook(record, state)).toEqual(before)
  })

  it('leave out a project that is made meanwhile', async () => {
    const sample = { time: Date.now(), value: 1 }
    const rows = [
      [3, 1],
      [4, 1],
    ].map(([project_id, code]) => ({ ...sample, project_id, code }))
    const record = () =>
      db
        .insertInto('samples')
        .values(rows)
        .onConflict((c) => c.doNothing())
        .execute()
    const look = (live) => live.selectFrom('samples').select(['project_id', 'code']).execute()
    expect(await takeAndLook(record, look)).toEqual([{ project_id: 3, code: 1 }])
  })

  it('miss no sample that is packed or cut anew', async () => {
    const times = Array.from({ length: 9000 }, (_, index) => (index + 1) * 60_000)
    const valueAt = (time) => Math.sin(time)
    const codes = Array.from({ length: 8 }, (_, code) => code)
    for (const code of codes) {
      const packed = Float64Array.from(times.slice(0, -300))
      await addPast(db, { projectId: 1, code }, { times: packed, values: packed.map(valueAt) })
      const waiting = times
        .slice(-300)
        .map((time) => ({ project_id: 1, code, time, value: valueAt(time) }))
      await db.insertInto('samples').values(waiting).execute()
    }
    let pieces = 0
    async function rearrange() {
      await packProject(db, 1, { atLeast: ++pieces > 1 ? 1 : 1000 })
      // This fills each trend's first run past its size, so that it is split.
      const between = Float64Array.of(60_000 + pieces)
      for (const code of codes)
        await addPast(db, { projectId: 1, code }, { times: between, values: between })
    }
    await takeAndLook(rearrange, async (live) => {
      for (const code of codes) {
        const found = []
        for await (const page of readSamples(live, { projectId: 1, code }, { from: 0, to: 1e12 })) {
          found.push(...page.times.filter((time, at) => page.values[at] === valueAt(time)))
        }
        expect(found).toEqual(times)
      }
    })
    expect(pieces).toBeGreaterThan(3)
  })

  it.runIf(engine.name === 'SQLite')(
    'let the write-ahead log be emptied at every piece',
    async () => {
      const rows = Array.from({ length: 2000 }, (_, time) => ({
        project_id: 1,
        time,
        value: Math.sin(time),
      }))
      for (let code = 0; code < 15; code++) {
        await db
          .insertInto('samples')
          .values(rows.map((row) => ({ ...row, code })))
          .execute()
      }
      const results = []
      for await (const _ of await spoolRecordings(
        storage,
        spool,
        lastProjectId,
        new AbortController().signal,
      )) {
        await addEvent(1)
        results.push(...(await sql`pragma wal_checkpoint(truncate)`.execute(db)).rows)
      }
      expect(results.length).toBeGreaterThan(2)
      expect(results.filter(({ busy }) => busy)).toEqual([])
    },
  )
})
