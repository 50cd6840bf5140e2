import {
  type Device,
  type DeviceStatus,
  explainLogCode,
  messageOf,
  type VelinClient,
} from '@velin/sdk'
import { deviceViews, failedPoll, peerOf } from '@velin/sdk/internal'
import { connectionColumns, etalonText } from '../commands/device/columns.ts'
import { unreadColumn } from '../commands/device/unread.ts'
import { fieldColumn } from '../fields/columns.ts'
import { findDevice } from '../framework/find.ts'
import { formatDuration } from '../output/text.ts'
import { isConnectionError } from './connection.ts'
import type { DeviceRef } from './device-actions.ts'
import { keysOfDevice } from './device-leads.ts'
import type { Host, Page } from './page.ts'
import { fieldsOf, type Paragraph, TextPage } from './pages/text-page.tsx'
import type { Places } from './place.ts'

function peerText(device: Device): string | undefined {
  const peer = peerOf(device)
  return device.connection || (peer && `${peer.host}:${peer.port}`)
}

async function describeDevice(client: VelinClient, device: Device): Promise<Paragraph[]> {
  const fields = fieldsOf<Device>(device, [
    ...deviceViews.overview.map(fieldColumn),
    { header: 'Polled at', value: peerText },
    { header: 'Unit', value: (device) => device.polling?.unit },
    ...connectionColumns,
    { header: 'Variables', value: (device) => device.variableCount },
    { header: 'Etalon', value: (device) => etalonText(device.etalon) },
    { header: 'Timeout', value: (device) => formatDuration(device.timeout * 1000) },
    { header: 'Last message', value: (device) => device.lastMessage ?? 'never' },
  ])
  if (!(await client.supports('deviceStatus.get'))) return fields

  const status = await client.deviceStatus.get({ id: device.id })
  const { outOfService, lastRefusal } = status
  const known = lastRefusal?.advice ? failedPoll : explainLogCode(lastRefusal?.code)
  return fields.concat(
    fieldsOf<DeviceStatus>(status, [
      { header: 'Heard from', value: ({ sender }) => sender },
      unreadColumn,
      { header: 'Out of service', value: () => outOfService?.reason, tone: () => 'warning' },
      { header: 'Until', value: () => outOfService?.until },
      { header: 'Last refusal', value: () => lastRefusal?.time },
      { header: 'Code', value: () => known && `${known.code} ${known.name}`, tone: () => 'bad' },
      { header: 'Reason', value: () => lastRefusal?.reason },
      { header: 'Advice', value: () => lastRefusal?.advice },
      { header: 'Sent by', value: () => lastRefusal?.sender },
      { header: 'Etalon received', value: () => etalonText(lastRefusal?.receivedEtalon) },
    ]),
  )
}

/** A device's fields and why it was last refused, with the keys that it has as a row. */
export function devicePage(host: Host, { project, device: name }: Places['device']): Page {
  const client = host.client.forProject(project.id)
  let device: DeviceRef = { project, shortname: name }
  const page = new TextPage(host, name, [{ text: 'Loading…', tone: 'muted' }], {
    bindings: () => keysOfDevice(host, device, { but: ['d'] }),
    show: () => void read(),
  })
  async function read(): Promise<void> {
    try {
      const id = device.id ?? (await findDevice(client, `name:${name}`)).id
      const found = await client.devices.get({ id })
      device = { project, id, shortname: found.shortname, identificator: found.identificator }
      page.replace([
        { label: 'Project', text: project.name },
        ...(await describeDevice(client, found)),
      ])
    } catch (error) {
      page.replace([{ text: messageOf(error), tone: 'bad' }])
      if (isConnectionError(error)) host.report(error)
    }
  }
  return page
}
