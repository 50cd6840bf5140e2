import { nameKey, parseExtraConf } from '@velin/sdk'
import { hasRenames } from '../../projects/renames/rename-count.ts'
import type { Scope } from '../scope.ts'
import type { NamedRow } from './subject.ts'

/** The ids of the devices that have had more than one name. */
async function renamedDevices({ project }: Scope): Promise<Set<number>> {
  const rows = await project.db
    .selectFrom('record_version')
    .select('id')
    .where('kind', '=', 'device')
    .groupBy('id')
    .having((eb) => eb.fn.count('name').distinct(), '>', 1)
    .execute()
  return new Set(rows.map(({ id }) => id))
}

/**
 * Tells the rows of deleted devices that a user must not get under their name. A selector chooses
 * no deleted device, and an extraConf that has followed a rename does not mean the name's last holder.
 */
export async function closedRows(scope: Scope): Promise<(row: NamedRow) => boolean> {
  const { project, visibility, member } = scope
  if (!visibility || !member) return () => false
  const isLimited =
    member.selector || (parseExtraConf(member.extraConf).stations && (await hasRenames(project)))
  if (!isLimited) return () => false
  const devices = await project.list('device')
  const present = new Set(devices.map(({ id }) => id))
  if (member.selector) return (row) => !present.has(row.device_id)
  const renamed = await renamedDevices(scope)
  const taken = new Set(
    devices.filter(({ id }) => renamed.has(id)).map(({ shortname }) => nameKey(shortname)),
  )
  return (row) => !present.has(row.device_id) && taken.has(nameKey(row.device))
}
