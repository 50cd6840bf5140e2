import { type Device, type DeviceChange, editDevices, type VelinClient } from '@velin/sdk'
import { relabellingWarnings, timeoutWarnings } from '@velin/sdk/internal'
import { followChange, sayResult } from '../../changes/follow-change.ts'
import { dryRunOption } from '../../definitions/change.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { UsageError } from '../../framework/exit.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { chooseDevices, devicesArgument, onlyNamed } from './choose.ts'
import { deviceOptions, fieldsOf } from './fields.ts'

/** Through the specification's call, which every server has. */
async function editOne(
  context: Context,
  client: VelinClient,
  { id }: Device,
  input: { ifVersion: string | undefined },
): Promise<void> {
  const current = await client.devices.get({ id })
  const fields = await fieldsOf(context, input, current)
  const { labels: before = {}, shortname } = current
  const after = fields.labels ?? before
  const uncovered = await relabellingWarnings(client, [{ id, shortname, before, after }])
  await saveEdit(context, {
    current,
    changes: requireChanges(fields),
    ifVersion: input.ifVersion,
    save: (edited) => client.devices.edit(edited),
    read: () => client.devices.get({ id }),
    message: `Changed the device ${current.shortname}.`,
  })
  const warnings = [...timeoutWarnings({ ...current, ...fields }), ...uncovered]
  for (const warning of warnings) context.output.warn(warning)
}

/** What the options mean differs with how each device is polled. */
async function changesOf(
  context: Context,
  devices: Device[],
  input: object,
): Promise<DeviceChange[]> {
  const changes: DeviceChange[] = []
  for (const device of devices) {
    const fields = await fieldsOf(context, input, device).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error
      throw new UsageError(`${device.shortname}: ${error.message}`, error.hint)
    })
    changes.push({ device, fields: requireChanges(fields) })
  }
  return changes
}

export default defineCommand({
  summary: 'Change the fields of devices',
  description: `What is not given stays. The identificator cannot change, and the shortname changes
    with velin device rename.

    Many devices are changed as one revision, whose plan is shown, and so is a change of template. It
    asks first if an alarm would be switched off or lose its recipients. With --json it then prints the
    plan, and otherwise the device.`,
  arguments: devicesArgument,
  options: { ...deviceOptions, ...narrowOptions, ...dryRunOption, ...versionOption },
  json: true,
  confirms: true,
  examples: [
    "velin device edit BOILERS --location 'Hall 2' --timeout 10m",
    "velin device edit 'PS*' --exclude PS23 --timeout 15m --dry-run",
    'velin device edit -l district=East --sms-users +420555000111',
    'velin device edit METERS --poll-host 192.0.2.15 --poll-interval 5s',
    'velin device edit METERS --connection modbus-rtu://192.0.2.15:4001 --answer-timeout 5s',
    'velin device edit METERS --poll-host none',
  ],
  async run(context, input) {
    const { dryRun, ifVersion } = input
    const { client } = await context.project()
    const devices = await chooseDevices(context, client, input)
    const only = onlyNamed(input, devices)
    const isPlanned = dryRun || Reflect.get(input, 'template') !== undefined
    if (only && !isPlanned) return editOne(context, client, only, input)
    if (ifVersion !== undefined) {
      throw new UsageError(
        '--if-version goes with one named device, and not with --dry-run or --template.',
      )
    }
    const changes = await changesOf(context, devices, input)
    await context.require('bulk.editDevices', 'plan an edit of devices, or edit many at once')
    const outcome = await followChange(
      context,
      async function* (options) {
        yield await editDevices(client, changes, { ...options, dryRun })
      },
      { question: () => 'Edit them, with these consequences?', labels: { unchanged: 'Unchanged' } },
    )
    await sayResult(context.output, outcome)
  },
})
