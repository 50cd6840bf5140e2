import {
  type Device,
  editDevices,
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
import { showPlan } from '../../changes/follow-change.ts'
import { consequenceBlocks, warningLines } from '../../changes/plan-lines.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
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

interface Edit {
  device: Device
  change: Relabelling
}

/** For an older server. */
async function saveOneByOne(
  context: Context,
  client: VelinClient,
  edits: Edit[],
  dryRun: boolean,
): Promise<void> {
  const changes = edits.map(({ change }) => change)
  await context.output.list(changes, columns)
  for (const warning of await relabellingWarnings(client, changes)) context.output.warn(warning)
  if (dryRun) return
  await runSteps(
    context,
    edits.map(({ device, change }) => ({
      label: `label the device ${device.shortname}`,
      run: () => save(client, device, change.after),
    })),
  )
}

async function saveAtOnce(
  { output, signal }: Context,
  client: VelinClient,
  edits: Edit[],
  dryRun: boolean,
): Promise<void> {
  const changes = edits.map(({ device, change }) => ({ device, fields: { labels: change.after } }))
  // The command was released without a question.
  const { plan } = await editDevices(client, changes, { dryRun, yes: true, signal })
  if (output.isTerminal && !output.isJson) return showPlan(output, plan)
  // Programs read the labels before and after.
  await output.list(
    edits.map(({ change }) => change),
    columns,
  )
  for (const lines of consequenceBlocks(plan, output.noteColors, output))
    output.writeNote(`${lines.join('\n')}\n`)
  for (const warning of warningLines(plan, output)) output.warn(warning)
}

export default defineCommand({
  summary: 'Set or remove labels of devices, and keep their other labels',
  description: `Policies and --selector choose devices by their labels. It warns of each policy
    that would no longer match a device. All devices change in one revision.`,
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
    if (edits.length === 0) return output.list([], columns, messages.noChanges)
    const store = (await client.supports('bulk.editDevices')) ? saveAtOnce : saveOneByOne
    await store(context, client, edits, input.dryRun)
    const count = `${edits.length} of ${plural(devices.length, 'device')}`
    if (input.dryRun) return output.note(`This would change ${count}. Nothing was changed.`)
    await output.done(`Changed ${count}.`)
  },
})
