import {
  type Device,
  type Labels,
  nameKey,
  parseLabels,
  saveMerged,
  type VelinClient,
  VelinError,
} from '@velin/sdk'
import {
  isSameValue,
  labelKeyIn,
  labelsRule,
  labelTexts,
  messages,
  type Relabelling,
  relabellingWarnings,
  withLabels,
} from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { CommandError, UsageError } from '../../framework/exit.ts'
import { list } from '../../framework/parsers.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { runSteps } from '../../framework/steps.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { chooseDevices, devicesArgument } from './choose.ts'

const columns: Column<Relabelling>[] = [
  { header: 'Device', value: (row) => row.shortname },
  { header: 'Before', value: (row) => labelTexts(row.before) },
  { header: 'After', value: (row) => labelTexts(row.after) },
]

function relabelling(device: Device, set: Labels, removed: string[]): Relabelling {
  const { id, shortname, labels: before = {} } = device
  const gone = new Set(removed.map(nameKey))
  const kept = Object.entries(before).filter(([key]) => !gone.has(nameKey(key)))
  const after = withLabels(Object.fromEntries(kept), set)
  const fault = labelsRule(after)
  if (fault) throw new UsageError(`${shortname}: ${fault}.`)
  return { id, shortname, before, after }
}

/** What someone else saves meanwhile is kept, their other labels too. */
async function save(client: VelinClient, device: Device, labels: Labels): Promise<void> {
  const savedOf = (values: Device) => ({ values, version: values.version })
  const outcome = await saveMerged({
    base: savedOf(device),
    mine: { ...device, labels },
    read: () => client.devices.get(device).then(savedOf),
    save: (merged) => client.devices.edit(merged),
  })
  if (outcome.isSaved) return
  const keys = outcome.clashes.map(({ path }) => path.at(-1)).join(', ')
  throw new VelinError('stale', `Someone has just changed the same label: ${keys}.`)
}

export default defineCommand({
  summary: 'Set or remove labels of devices, and keep their other labels',
  description: `Policies and --selector choose devices by their labels. It warns of each policy
    that would no longer match a device. Each device is a change of its own.`,
  arguments: devicesArgument,
  options: {
    set: { value: 'LABELS', many: true, description: 'Labels to set, as district=East,kind=pump' },
    remove: { value: 'KEYS', many: true, parse: list, description: 'The keys of labels to remove' },
    ...narrowOptions,
    dryRun: { description: 'Show what would change, and change nothing' },
  },
  json: true,
  examples: [
    'velin device label PS01 PS02 --set district=East,kind=pump',
    'velin device label -l district=East --set district=North --dry-run',
    'velin device label WELL --remove owner',
  ],
  async run(context, input) {
    const { output } = context
    const [set, removed] = [parseLabels(input.set.join(';')), input.remove.flat()]
    if (Object.keys(set).length + removed.length === 0) {
      throw new UsageError('No change is given.', 'add --set KEY=VALUE or --remove KEY')
    }
    const both = removed.find((key) => labelKeyIn(set, key))
    if (both) throw new UsageError(`The label ${both} is both set and removed.`)
    const { client } = await context.project()
    await context.require('labels', "keep a device's labels")
    const devices = await chooseDevices(context, client, input)
    const absent = removed.find(
      (key) => !devices.some(({ labels = {} }) => labelKeyIn(labels, key)),
    )
    if (absent) throw new CommandError(`None of these devices has the label ${absent}.`)

    const edits = devices
      .map((device) => ({ device, change: relabelling(device, set, removed) }))
      .filter(({ change }) => !isSameValue(change.before, change.after))
    const changes = edits.map(({ change }) => change)
    await output.list(changes, columns, messages.noChanges)
    if (edits.length === 0) return
    for (const warning of await relabellingWarnings(client, changes)) output.warn(warning)
    const count = `${edits.length} of ${plural(devices.length, 'device')}`
    if (input.dryRun) return output.note(`This would change ${count}. Nothing was changed.`)
    await runSteps(
      context,
      edits.map(({ device, change }) => ({
        label: `label the device ${device.shortname}`,
        run: () => save(client, device, change.after),
      })),
    )
    await output.done(`Changed ${count}.`)
  },
})
