import {
  type Device,
  type FileSummary,
  type FilesPreview,
  formatEtalon,
  previewNewFiles,
  storeNewFiles,
} from '@velin/sdk'
import { showPlan } from '../../changes/follow-change.ts'
import { defineCommand } from '../../framework/command.ts'
import { findDevice } from '../../framework/find.ts'
import type { Output } from '../../output/output.ts'
import { plural } from '../../output/text.ts'
import { deviceArgument, deviceFilesArgument } from './fields.ts'
import { readFileSet } from './one-file-set.ts'

function definitionLines(summary: FileSummary): string[] {
  const added = { alarm: summary.addAlarms, event: summary.addEvents, trend: summary.addTrends }
  const lost = { alarm: summary.delAlarms, event: summary.delEvents, trend: summary.delTrends }
  return [
    ...Object.entries(added).flatMap(([kind, n]) => (n > 0 ? `+ ${plural(n, kind)}` : [])),
    ...Object.entries(lost).flatMap(([kind, rows]) =>
      rows.map(({ fullVariable }) => `- ${kind} ${fullVariable}`),
    ),
  ]
}

function summaryLines(summary: FileSummary): string[] {
  const { etalonBefore: before, etalonAfter: after } = summary
  return [
    ...summary.addedVariables.map((name) => `+ variable ${name}`),
    ...summary.removedVariables.map((name) => `- variable ${name}`),
    ...definitionLines(summary),
    ...(before !== null && after !== null && before !== after
      ? [`~ etalon ${formatEtalon(before)} → ${formatEtalon(after)}`]
      : []),
  ]
}

/** The plan, which has the variables and the etalon, and under it the rest of the summary. */
async function show(output: Output, { plan, summary }: FilesPreview): Promise<void> {
  if (plan) await showPlan(output, plan, { unchanged: 'Unchanged' })
  if (output.isJson) return
  const lines = plan ? definitionLines(summary) : summaryLines(summary)
  if (plan && lines.length > 0) await output.line('')
  for (const line of lines) await output.line(line)
}

function losesSomething(device: Device, summary: FileSummary): boolean {
  const isRelaid = device.lastMessage !== null && summary.etalonBefore !== summary.etalonAfter
  const isSilenced = summary.delAlarms.some(({ active }) => active)
  return isRelaid || isSilenced || summary.removedVariables.length > 0
}

export default defineCommand({
  summary: 'Give one device new files',
  description: `It shows the plan that velin device upload would, and stores exactly that. It asks first
    if a variable goes, an alarm is switched off, settings are dropped, or the etalon of a device
    that has been heard changes. The files list every variable, also for a device with a template:
    a file of overrides goes to velin device upload.`,
  arguments: { ...deviceArgument, ...deviceFilesArgument },
  options: {
    compare: { negatable: true, description: 'Keep the settings of variables that stay (default)' },
    keep: {
      negatable: true,
      description: 'Keep, inactive, the definitions of those that go (default)',
    },
    dryRun: { description: 'Show what would change, and change nothing' },
  },
  json: true,
  confirms: true,
  namesInput: true,
  examples: [
    'velin device replace-files METERS METERS.COM METERS.MAP --dry-run',
    'velin device replace-files BOILERS BOILERS.COMEXT --no-keep',
  ],
  async run(context, { file, dryRun, compare = true, keep = true, ...input }) {
    const { output } = context
    const { client } = await context.project()
    const device = await findDevice(client, input.device)
    const { files } = await readFileSet(context, file, device)
    const upload = { id: device.id, files, compare, keep }
    if (dryRun) await context.require('dryRun', 'show a change before it is made')

    const preview = await previewNewFiles(client, upload)
    const plan = preview?.plan
    if (preview) {
      await show(output, preview)
      if (!plan) output.warn('This older server does not show the settings and types that change.')
      const planned = { ...preview.summary, plan }
      if (dryRun) return output.done('This was a dry run. Nothing was changed.', planned)
      if (!compare || losesSomething(device, preview.summary)) {
        await context.confirm(`Replace the files of ${device.shortname}?`)
      }
    } else {
      await context.confirm(`This server cannot show first what ${device.shortname} loses. Go on?`)
    }

    const summary = await storeNewFiles(client, upload, preview)
    if (!preview) await show(output, { summary })
    await output.done(`Replaced the files of ${device.shortname}.`, { ...summary, plan })
  },
})
