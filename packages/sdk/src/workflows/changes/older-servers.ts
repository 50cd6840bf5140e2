import type { VelinClient } from '../../client/client.ts'
import { assertKeepsDevices } from '../../client/kept-fields.ts'
import { errorOf } from '../../domain/errors.ts'
import type { NamedFile } from '../../domain/file.ts'
import { isDeviceListName, readDeviceList } from '../../files/device-list.ts'
import { aboutOverrides } from '../../sentences/catalogues/overrides.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'

/** Refuses a `devices.csv` whose connections, labels or templates an older server would take for a column of notes. */
export async function assertKeepsConnections(
  client: VelinClient,
  files: readonly NamedFile[],
): Promise<void> {
  const lists = files.filter(({ name }) => isDeviceListName(name))
  if (lists.length === 0) return
  // It came after the other two.
  if (await client.supports('templates')) return
  const readings = lists.map((file) => readDeviceList(file))
  const rows = readings.flatMap((reading) => (reading.ok ? reading.value : []))
  const renamed = rows.find(({ renamedFrom }) => renamedFrom)
  if (renamed) throw errorOf('unsupported', aboutRenames.notKept({ name: renamed.shortname }))
  await assertKeepsDevices(client, rows)
}

/** Refuses the files of templates, which an older server would pass over or take for devices. */
export async function assertKeepsTemplates(
  client: VelinClient,
  [first]: readonly NamedFile[],
): Promise<void> {
  if (!first || (await client.supports('templates'))) return
  throw errorOf('unsupported', aboutOverrides.notKept({ file: first.name }))
}
