import { aboutProjects, aboutRecords, errorOf, type ProjectRecord } from '@velin/sdk/internal'
import { inBatches } from '../platform/storage/queries.ts'
import type { ProjectRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import type { Touched } from './change.ts'
import type { Project } from './project.ts'
import { parseRecord, stamped } from './record-rows.ts'

/** A project's own record, from the copy in the index. */
export function indexedProject({ fields }: Pick<ProjectRow, 'fields'>): ProjectRecord {
  return parseRecord('project', fields)
}

/** Whether the system database's index holds anything that this change alters. */
export function altersIndex({ kind, before, after }: Touched): boolean {
  if (kind === 'project') return true
  if (kind === 'member' || kind === 'display') return !before || !after
  if (kind !== 'device') return false
  return before?.identificator !== after?.identificator || before?.shortname !== after?.shortname
}

async function ownersOfIdentificators(project: Project): Promise<Map<number, string>> {
  const owners = new Map<number, string>()
  for (const { identificator, shortname } of await project.list('device')) {
    const other = owners.get(identificator)
    if (other !== undefined) {
      const message = aboutProjects.identificatorUsed({ id: identificator, name: other })
      throw errorOf('duplicate', message)
    }
    owners.set(identificator, shortname)
  }
  return owners
}

/**
 * Claims a project's identificators ahead of its commit, and marks its index as lagging. If the
 * commit never comes, `rebuildIndex` releases the claims.
 */
export async function claimIdentificators(db: SystemDatabase, project: Project): Promise<void> {
  const wanted = await ownersOfIdentificators(project)
  const held = db.selectFrom('ident').select('identificator').where('project_id', '=', project.id)
  for (const { identificator } of await held.execute()) wanted.delete(identificator)
  // One order for everybody keeps two projects from waiting for each other's claims.
  for (const batch of inBatches([...wanted.keys()].sort((a, b) => a - b))) {
    const claim = { project_id: project.id, device_id: null, shortname: '' }
    const won = await db
      .insertInto('ident')
      .values(batch.map((identificator) => ({ ...claim, identificator })))
      .onConflict((taken) => taken.doNothing())
      .returning('identificator')
      .execute()
    const lost = batch.find((one) => !won.some(({ identificator }) => identificator === one))
    if (lost !== undefined) {
      const message = aboutRecords.identificatorElsewhere({
        id: lost,
        name: wanted.get(lost) ?? '',
      })
      throw errorOf('duplicate', message)
    }
  }
  await db.updateTable('project').set({ pending: 1 }).where('id', '=', project.id).execute()
}

/** Removes all that the index holds about a project's contents. */
export async function clearIndex(db: SystemDatabase, projectId: number): Promise<void> {
  for (const table of ['membership', 'ident', 'display'] as const) {
    await db.deleteFrom(table).where('project_id', '=', projectId).execute()
  }
}

/** Makes the index say what the project's own database says. No change to it may be under way. */
export async function rebuildIndex(db: SystemDatabase, project: Project): Promise<void> {
  const project_id = project.id
  await clearIndex(db, project_id)
  for (const members of inBatches(await project.list('member'))) {
    const rows = members.map(({ id }) => ({ project_id, account_id: id }))
    await db.insertInto('membership').values(rows).execute()
  }
  for (const displays of inBatches(await project.list('display'))) {
    await db
      .insertInto('display')
      .values(displays.map(({ id }) => ({ id, project_id })))
      .execute()
  }
  for (const devices of inBatches(await project.list('device'))) {
    const rows = devices.map(({ id, identificator, shortname }) => {
      return { identificator, project_id, device_id: id, shortname }
    })
    await db.insertInto('ident').values(rows).execute()
    await db
      .insertInto('used_identificator')
      .values(devices.map(({ identificator }) => ({ identificator })))
      .onConflict((known) => known.doNothing())
      .execute()
  }
  const { time, actor } = await project.revision()
  const fields = stamped('project', JSON.stringify(await project.fields()))
  await db
    .updateTable('project')
    .set({ fields, updated_at: time, updated_by: actor, pending: 0 })
    .where('id', '=', project_id)
    .execute()
}
