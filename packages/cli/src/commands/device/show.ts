import type { Device, DeviceStatus, Instance, VelinClient } from '@velin/sdk'
import { deviceViews } from '@velin/sdk/internal'
import { fieldColumn } from '../../fields/columns.ts'
import { defineCommand } from '../../framework/command.ts'
import { findDevice } from '../../framework/find.ts'
import type { Column } from '../../output/columns.ts'
import { formatTime } from '../../output/time.ts'
import { overrideTexts } from '../template/override-texts.ts'
import { connectionColumns, etalonText, pollingText } from './columns.ts'
import { deviceArgument } from './fields.ts'
import { stateColumn } from './state.ts'
import { unreadColumn } from './unread.ts'

type Shown = Device & Partial<Omit<DeviceStatus, 'deviceId'>> & Partial<Pick<Instance, 'overrides'>>

async function withStatus(client: VelinClient, device: Device): Promise<Shown> {
  if (await client.supports('deviceStatus.get')) {
    const { deviceId: _id, etalon: _etalon, ...status } = await client.deviceStatus.get(device)
    return { ...device, ...status }
  }
  // Another server may keep the last message only in its watchdog, and only once there is one.
  const heard = await client.watchdog.get(device).catch(() => undefined)
  return { ...device, lastMessage: heard?.lastMessage ?? device.lastMessage }
}

const polling: Column<Shown>[] = [{ header: 'Polling', value: pollingText }, ...connectionColumns]

function outOfServiceText({ outOfService: pause }: Shown): string | undefined {
  return pause ? `until ${formatTime(pause.until)}, by ${pause.by}: ${pause.reason}` : undefined
}

const fields: Column<Shown>[] = [
  { header: 'Id', value: (device) => device.id },
  ...deviceViews.terminal.flatMap((row) => (row.key === 'polling' ? polling : fieldColumn(row))),
  { header: 'Variables', value: (device) => device.variableCount },
  { header: 'Etalon', value: (device) => etalonText(device.etalon) },
  { header: 'Previous etalon', value: (device) => etalonText(device.previousEtalon) },
  { header: 'Has a key', value: (device) => device.hasKey },
  stateColumn,
  unreadColumn,
  { header: 'Out of service', value: outOfServiceText },
  { header: 'Last message', value: (device) => device.lastMessage },
  { header: 'Last sender', value: (device) => device.sender },
  {
    header: 'Last refusal',
    value: ({ lastRefusal: last }) => last && `code ${last.code}: ${last.reason}`,
    tone: () => 'warning',
  },
  { header: 'Advice', value: (device) => device.lastRefusal?.advice },
  { header: 'Refused at', value: (device) => device.lastRefusal?.time },
  { header: 'Refused sender', value: (device) => device.lastRefusal?.sender },
  { header: 'Expected etalon', value: (device) => etalonText(device.lastRefusal?.expectedEtalon) },
  { header: 'Received etalon', value: (device) => etalonText(device.lastRefusal?.receivedEtalon) },
]

export default defineCommand({
  summary: 'Show a device, with its etalon and the last datagram that was refused',
  arguments: deviceArgument,
  json: true,
  examples: ['velin device show BOILERS'],
  async run(context, input) {
    const { client } = await context.project()
    const { id } = await findDevice(client, input.device)
    const device = await withStatus(client, await client.devices.get({ id }))
    const [instance] = device.template ? await client.templates.instances({ deviceId: id }) : []
    const overrides = (instance ? overrideTexts(instance) : []).map((text, at) => ({
      header: at === 0 ? 'Overrides' : '',
      value: () => text,
    }))
    const shown = { ...device, ...(instance && { overrides: instance.overrides }) }
    await context.output.details(shown, [...fields, ...overrides])
  },
})
