import { expect, it } from 'vitest'
import { DeviceDiary } from '../../packages/server/src/plant/notes/device-diary.ts'
import { noteAt } from '../../packages/server/src/plant/notes/note.ts'
import {
  notesKept,
  ofServer,
  readNotesAround,
  trimNotes,
} from '../../packages/server/src/plant/notes/note-table.ts'
import { Notebook } from '../../packages/server/src/plant/notes/notebook.ts'
import { applyRetention } from '../../packages/server/src/plant/runtime/retention.ts'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { describeOnBoth } from '../support/engines.ts'
import { withLiveDb } from '../support/live-db.ts'

const day = 86_400_000

describeOnBoth('The notes of timelines', (engine) => {
  let db: LiveDb
  withLiveDb(engine, (opened) => {
    db = opened
  })
  const notebook = new Notebook(() => {})
  const read = (owner) => readNotesAround(db, owner, 0, 10_000)

  it('keep a flood of refusals among accepted messages as one row with its count', async () => {
    const owner = { project_id: 1, device_id: 1 }
    const diary = new DeviceDiary(notebook, owner)
    for (let time = 1; time <= 50_000; time++) {
      diary.refused({ time, code: -5, reason: `Length ${time}`, sender: '192.0.2.1:1' }, time - 1)
      if (time === 1) await notebook.seal(false)(db)
    }
    await notebook.seal(true)(db)

    expect(await read(owner)).toMatchObject([{ time: 1, until: 50_000, count: 50_000 }])
  })

  it('follow only so many made-up identificators', async () => {
    for (let made = 1; made <= 5000; made++)
      notebook.addStray(made, { address: '192.0.2.1', port: 1 }, made)
    await notebook.seal(true)(db)

    expect(await read(ofServer)).toHaveLength(200)
  })

  it('lose the oldest of a device that has too many, and all that retention is done with', async () => {
    const owner = { project_id: 2, device_id: 2 }
    for (let days = 1; days <= notesKept + 3; days++)
      notebook.add(owner, noteAt(days * day, { kind: 'reset', author: 'day' }))
    await notebook.seal(true)(db)

    await trimNotes(db, new AbortController().signal)
    const kept = await read(owner)
    expect([kept.length, kept[0]?.time]).toEqual([notesKept, 4 * day])
    await applyRetention(db, 2, { trendDays: 0, historyDays: 10 }, (notesKept + 3.5) * day)
    expect(await read(owner)).toHaveLength(10)
  })
})
