import { aboutDumps } from '@velin/sdk/internal'
import type { LiveDb } from '../plant/store/live-db.ts'
import { findDamagedRun, packProject } from '../plant/trends/store/index.ts'
import { damaged } from '../platform/storage/dump/read.ts'
import { Pace } from '../platform/storage/pace.ts'
import { shrink } from '../platform/storage/shrink.ts'
import type { Storage } from '../platform/storage/storage.ts'

async function packAll(db: LiveDb, pace: Pace): Promise<void> {
  const first = db.selectFrom('samples').select('project_id').orderBy('project_id').limit(1)
  for (let row = await first.executeTakeFirst(); row; ) {
    await packProject(db, row.project_id, { pace })
    row = await first.where('project_id', '>', row.project_id).executeTakeFirst()
  }
}

/** Refuses staged recordings with a damaged run, and packs the samples of an older release. */
export async function readyRecordings(
  storage: Storage,
  store: string,
  signal?: AbortSignal,
): Promise<void> {
  const db: LiveDb = storage.connect(store)
  const run = await findDamagedRun(db, signal)
  if (run) {
    const time = new Date(run.time).toJSON() ?? String(run.time)
    throw damaged(aboutDumps.damagedRun({ code: run.code, projectId: run.project_id, time }))
  }
  // Nobody else waits for this database.
  const pace = new Pace(signal, { rests: false })
  await packAll(db, pace)
  await shrink(storage, store, pace)
}
