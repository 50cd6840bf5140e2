import { type Contract, VelinError, type WatchdogEntry } from '@velin/sdk'
import { openLive } from '../../plant/store/open.ts'
import { dateOf } from '../../platform/time.ts'
import type { Project } from '../../projects/project.ts'
import type { Head } from '../../projects/record-rows.ts'
import type { Services } from '../../projects/services.ts'
import type { Handlers } from '../calls/handler.ts'

type Configured = Omit<WatchdogEntry, 'lastMessage' | 'outOfServiceUntil'> & { deviceId: number }

async function describe(project: Project, heads: Head<'device'>[]): Promise<Configured[]> {
  const { name: projectName, status: projectStatus } = await project.fields()
  return heads.map(({ id: deviceId, identificator, shortname, timeout }) => {
    return {
      identificator,
      shortname,
      deviceId,
      projectId: project.id,
      projectName,
      projectStatus,
      timeout,
    }
  })
}

async function withContacts(
  services: Services,
  devices: Configured[],
  only: { project_id?: number; device_id?: number } = {},
): Promise<WatchdogEntry[]> {
  const db = await openLive(services)
  const [contacts, controls] = await Promise.all([
    db
      .selectFrom('contacts')
      .select(['device_id', 'last_message'])
      .where((eb) => eb.and(only))
      .execute(),
    db
      .selectFrom('controls')
      .select(['device_id', 'out_until'])
      .where('out_until', '>', Date.now())
      .execute(),
  ])
  const heard = new Map(contacts.map((row) => [row.device_id, row.last_message]))
  const outUntil = new Map(controls.map((row) => [row.device_id, row.out_until]))
  return devices.map((device) => ({
    ...device,
    lastMessage: dateOf(heard.get(device.deviceId)),
    outOfServiceUntil: dateOf(outUntil.get(device.deviceId)),
  }))
}

/** The watchdog is polled, so a project is opened again only when it has changed. */
let described = new Map<string, Configured[]>()

async function describeAll({ projects }: Services): Promise<Configured[]> {
  const current = new Map<string, Configured[]>()
  for (const { id, store, updated_at, fields } of await projects.list()) {
    const key = `${store} ${updated_at} ${fields}`
    const read = async (project: Project) => describe(project, await project.list('device'))
    current.set(key, described.get(key) ?? (await read(await projects.open(id))))
  }
  described = current
  return [...current.values()].flat()
}

export const watchdogHandlers: Handlers<Pick<Contract, 'watchdog'>> = {
  watchdog: {
    list: async (services) => withContacts(services, await describeAll(services)),

    async get({ project, input: { identificator }, ...services }) {
      const heads = (await project.list('device')).filter(
        (head) => head.identificator === identificator,
      )
      const only = { project_id: project.id, device_id: heads[0]?.id ?? 0 }
      const [entry] = await withContacts(services, await describe(project, heads), only)
      if (entry) return entry
      throw new VelinError('not-found', `No device has the identificator ${identificator}.`)
    },
  },
}
