import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutClaims,
  aboutHistory,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { replaceProjectRows } from '../../plant/store/erase.ts'
import type { Storage } from '../../platform/storage/storage.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { readChunks } from '../../projects/archive-chunks.ts'
import { assertNoHandover, type Claim, takeClaim } from '../../projects/claims.ts'
import { Project } from '../../projects/project.ts'
import { adopt } from '../../projects/projects.ts'
import type { Services } from '../../projects/services.ts'
import { withStaged } from '../staging.ts'
import { getArchive, unlistArchive } from './archive-list.ts'

interface Wanted {
  id: number
  database?: string
}

/** Runs a transaction for its refusals alone, and keeps nothing of it. */
async function rehearse(
  system: SystemDatabase,
  work: (db: SystemDatabase) => Promise<void>,
): Promise<void> {
  const passed = new Error('The rehearsal has passed.')
  const rehearsal = system.transaction().execute(async (db) => {
    await work(db)
    throw passed
  })
  await rehearsal.catch((error) => {
    if (error !== passed) throw error
  })
}

async function bringBack(
  storage: Storage,
  claim: Claim,
  actor: Actor,
  { id, database }: Wanted,
): Promise<void> {
  const { system } = storage
  // A restore of a backup that begins later takes the claim away.
  await assertNoHandover(storage)
  // Only now, as a restore that had the claim before may just have finished.
  const { name, label, chunks, has_recordings } = await getArchive(system, id)
  await withStaged(storage, readChunks(system, chunks), 'velin-archive', async (staged) => {
    const store = staged.store('project', id)
    const project = new Project(id, storage.connect(store))
    const first = project.db.selectFrom('revision').selectAll().where('number', '=', 1)
    const { time: created_at, actor: created_by } = await first.executeTakeFirstOrThrow()

    async function enter(db: SystemDatabase): Promise<void> {
      await claim.confirm(db)
      await actor.confirm?.({ system: db })
      await unlistArchive(db, { id, chunks })
      await adopt(db, project, { store, label: database ?? label, created_at, created_by })
      const details = aboutAuditDetails.project({ id })
      await audit(db, actor, aboutAuditActions.restoredProject(), name, details)
    }

    if (has_recordings) {
      await rehearse(system, enter)
      await replaceProjectRows(storage, id, staged.store('live'), claim.check)
    }
    await system.transaction().execute(enter)
  })
}

/** Brings a project back under its own id, without the members whose accounts have gone since. */
export async function restoreArchive(
  { storage, projects, events }: Services,
  actor: Actor,
  wanted: Wanted,
): Promise<void> {
  const { id } = wanted
  const claim = await takeClaim(storage, `restore ${id}`, aboutClaims.restoreOvertaken())
  try {
    await bringBack(storage, claim, actor, wanted)
  } finally {
    await claim.release()
    await events.publish('sweepWanted', {})
  }
  // The project is back by now, so this has to follow whatever has become of their rights.
  const intent = { actor: { ...actor, confirm: undefined }, action: aboutHistory.restoreProject() }
  await projects.change(id, intent, async (change) => {
    const accounts = await storage.system.selectFrom('account').select('id').execute()
    for (const member of await change.list('member')) {
      if (!accounts.some((account) => account.id === member.id))
        await change.remove('member', member.id)
    }
  })
  await projects.announceWhole(id)
}
