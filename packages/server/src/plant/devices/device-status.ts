import type { DeviceStatus } from '@velin/sdk'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { groupBy } from '../../platform/group.ts'
import { dateOf, isFresh } from '../../platform/time.ts'
import { noSuchRecord } from '../../projects/project.ts'
import type { Head } from '../../projects/record-rows.ts'
import { acceptedLayouts } from '../protocols/udp/layout.ts'
import { formatSender } from '../protocols/udp/receiver.ts'
import type { StoredRefusal } from '../runtime/journal.ts'
import type { Scope } from '../scope.ts'
import { updateControls } from '../store/controls.ts'
import { openLive } from '../store/open.ts'
import type { ContactRow, ControlRow, LayoutRow } from '../store/tables.ts'

type Contact = Pick<ContactRow, 'last_message' | 'address' | 'port' | 'refusal' | 'etalon'>

function toStatus(
  head: Head<'device'>,
  contact: Contact | undefined,
  control: ControlRow | undefined,
  layouts: Pick<LayoutRow, 'etalon' | 'position'>[],
): DeviceStatus {
  const now = Date.now()
  const heardAt = contact?.last_message ?? null
  const until = control?.out_until ?? 0
  const outOfService =
    control && until > now
      ? { reason: control.out_reason, until: new Date(until), by: control.out_by }
      : null
  const heard =
    heardAt === null
      ? 'neverHeard'
      : isFresh(heardAt, head.timeout * 1000, now)
        ? 'online'
        : 'stale'
  const refusal: StoredRefusal | null = JSON.parse(contact?.refusal ?? 'null')
  const [oldest] = acceptedLayouts(layouts, heardAt === null ? undefined : contact?.etalon)
  return {
    deviceId: head.id,
    shortname: head.shortname,
    identificator: head.identificator,
    state: outOfService ? 'outOfService' : heard,
    lastMessage: dateOf(heardAt),
    sender: contact?.address
      ? formatSender({ address: contact.address, port: contact.port })
      : null,
    etalon: head.etalon,
    previousEtalon: oldest && oldest.etalon !== head.etalon ? oldest.etalon : null,
    lastRefusal: refusal && { ...refusal, time: new Date(refusal.time) },
    hasKey: Boolean(control?.signing_key),
    outOfService,
  }
}

/** The status of one device, or of all that are visible. */
export async function readStatuses(scope: Scope, deviceId?: number): Promise<DeviceStatus[]> {
  const { project, visibility } = scope
  const heads =
    deviceId === undefined ? await project.list('device') : [await project.head('device', deviceId)]
  const db = await openLive(scope)
  const keys = { project_id: project.id, ...(deviceId !== undefined && { device_id: deviceId }) }
  const [contacts, controls, layouts] = await Promise.all([
    db
      .selectFrom('contacts')
      .select(['device_id', 'last_message', 'address', 'port', 'refusal', 'etalon'])
      .where((eb) => eb.and(keys))
      .execute(),
    db
      .selectFrom('controls')
      .selectAll()
      .where((eb) => eb.and(keys))
      .execute(),
    db
      .selectFrom('layouts')
      .select(['device_id', 'etalon', 'position'])
      .where((eb) => eb.and(keys))
      .execute(),
  ])
  const contactOf = new Map(contacts.map((row) => [row.device_id, row]))
  const controlOf = new Map(controls.map((row) => [row.device_id, row]))
  const layoutsOf = groupBy(layouts, (row) => row.device_id)
  return heads
    .filter(({ shortname }) => visibility?.station(shortname) ?? true)
    .map((head) =>
      toStatus(head, contactOf.get(head.id), controlOf.get(head.id), layoutsOf.get(head.id) ?? []),
    )
}

export async function readStatus(scope: Scope, deviceId: number): Promise<DeviceStatus> {
  const [status] = await readStatuses(scope, deviceId)
  if (status) return status
  throw noSuchRecord('device', deviceId)
}

/** Changes a device's controls, and notes it in the audit trail. */
export async function changeControls(
  scope: Scope & { caller: Actor },
  deviceId: number,
  { action, detail }: { action: string; detail?: string },
  change: (before: ControlRow) => Partial<ControlRow>,
): Promise<void> {
  const { project, storage, events, caller } = scope
  const { shortname } = await project.head('device', deviceId)
  await updateControls(await openLive(scope), project.id, deviceId, change)
  await events.publish('controlsChanged', { projectId: project.id })
  const about = [(await project.fields()).name, detail].filter(Boolean).join(': ')
  await audit(storage.system, caller, action, shortname, about)
}
