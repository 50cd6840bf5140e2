import { type Device, type DeviceStatus, explainLogCode } from '@velin/sdk'
import { deviceViews, failedPoll, labelTexts, peerOf } from '@velin/sdk/internal'
import { connectionColumns, etalonText } from '../commands/device/columns.ts'
import { unreadColumn } from '../commands/device/unread.ts'
import { fieldColumn } from '../fields/columns.ts'
import { findDevice } from '../framework/find.ts'
import { formatDuration } from '../output/text.ts'
import type { Host, Page } from './page.ts'
import type { RowAction } from './pages/list-page.tsx'
import { fieldsOf, type Paragraph, TextPage } from './pages/text-page.tsx'
import type { Places } from './place.ts'

/** Opens the log lines about a device. Only a super admin may read logs, so others get no key. */
export function deviceLogActions<Row extends { shortname: string; identificator: number }>(
  host: Host,
  keys: Pick<RowAction<Row>, 'keys' | 'label'>,
): RowAction<Row>[] {
  const run = ({ shortname, identificator }: Row): void =>
    host.go({ kind: 'logs', device: shortname, identificator })
  return host.admin.superAdmin
    ? [{ ...keys, hint: 'log', help: "The device's log lines", run }]
    : []
}

function peerText(device: Device): string | undefined {
  const peer = peerOf(device)
  return device.connection || (peer && `${peer.host}:${peer.port}`)
}

async function describeDevice(
  { client }: Host,
  projectId: number,
  id: number,
): Promise<Paragraph[]> {
  const scoped = client.forProject(projectId)
  const fields = fieldsOf<Device>(await scoped.devices.get({ id }), [
    ...deviceViews.overview.map(fieldColumn),
    { header: 'Labels', value: (device) => labelTexts(device.labels) },
    { header: 'Polled at', value: peerText },
    { header: 'Unit', value: (device) => device.polling?.unit },
    ...connectionColumns,
    { header: 'Variables', value: (device) => device.variableCount },
    { header: 'Etalon', value: (device) => etalonText(device.etalon) },
    { header: 'Timeout', value: (device) => formatDuration(device.timeout * 1000) },
    { header: 'Last message', value: (device) => device.lastMessage ?? 'never' },
  ])
  if (!(await client.supports('deviceStatus.get'))) return fields

  const status = await scoped.deviceStatus.get({ id })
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

/** Opens a device's fields, and why it was last refused. */
export function openDevice(host: Host, name: string, projectId: number, id: number): void {
  const page = new TextPage(host, name, [])
  host.open(page)
  describeDevice(host, projectId, id).then(
    (paragraphs) => page.append(paragraphs),
    (error) => host.report(error),
  )
}

export function devicePage(host: Host, { project, device }: Places['device']): Page {
  const page = new TextPage(host, device, [])
  findDevice(host.client.forProject(project.id), `name:${device}`)
    .then(({ id }) => describeDevice(host, project.id, id))
    .then(
      (paragraphs) => page.append(paragraphs),
      (error) => host.report(error),
    )
  return page
}
