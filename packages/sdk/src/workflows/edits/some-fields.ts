import type { VelinClient } from '../../client/client.ts'
import { type DeviceFields, defaultDeviceFields } from '../../domain/device.ts'
import { type DisplayFields, defaultDisplayFields } from '../../domain/display.ts'
import { errorOf } from '../../domain/errors.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'
import type { Device } from '../../wire/devices.ts'
import type { Display } from '../../wire/displays.ts'
import type { Project } from '../../wire/projects.ts'
import { findDevice, findDisplay } from '../by-name.ts'
import { type FieldsEdit, saveFields } from './save-fields.ts'

/** A call drops a key that it does not know, so a slip in plain JavaScript would save nothing. */
async function editFields<Thing extends { version?: string }>(
  known: string[],
  { changes, read, save }: Omit<FieldsEdit<Thing>, 'current'>,
): Promise<Thing> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  const [field] = given.find(([key]) => !known.includes(key)) ?? []
  if (field !== undefined) {
    throw errorOf('invalid', aboutClient.notEditable({ field, known: known.join(', ') }))
  }
  const set = Object.fromEntries(given) as Partial<Thing>
  await saveFields({ current: await read(), changes: set, read, save })
  return read()
}

/** Sets some fields of the device with that shortname, keeps the rest, and gives the device. */
export async function editDevice(
  project: VelinClient,
  shortname: string,
  changes: Partial<Omit<DeviceFields, 'shortname' | 'identificator'>>,
): Promise<Device> {
  const { id } = await findDevice(project, shortname)
  return editFields<Device>(['port', ...Object.keys(defaultDeviceFields)], {
    changes,
    read: () => project.devices.get({ id }),
    save: (edited) => project.devices.edit(edited),
  })
}

/** Sets some fields of the display with that name, keeps the rest, and gives the display. */
export async function editDisplay(
  project: VelinClient,
  name: string,
  changes: Partial<DisplayFields>,
): Promise<Display> {
  const { id } = await findDisplay(project, name)
  return editFields<Display>(['name', 'order', ...Object.keys(defaultDisplayFields)], {
    changes,
    read: () => project.displays.get({ id }),
    save: (edited) => project.displays.edit(edited),
  })
}

/** Sets some of the project's own fields, keeps the rest, and gives the project. */
export function editProject(
  project: VelinClient,
  changes: Partial<Pick<Project, 'name' | 'location' | 'description'>>,
): Promise<Project> {
  return editFields<Project>(['name', 'location', 'description'], {
    changes,
    read: () => project.projects.info(),
    save: (edited) => project.projects.edit(edited),
  })
}
