import { nameKey } from '@velin/sdk'
import { namesText } from '@velin/sdk/internal'
import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { CommandError } from '../../framework/exit.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { chooseDevices, devicesArgument } from '../device/choose.ts'
import { dryRunOption } from '../template/templates.ts'
import { findPattern, kindOption, patternArgument, patternClient } from './patterns.ts'

export default defineCommand({
  summary: 'Make the instances of some devices follow their pattern again',
  description: 'It drops their edits and moves, and brings back those that were deleted.',
  arguments: { ...patternArgument, ...devicesArgument },
  options: { ...kindOption, ...narrowOptions, ...dryRunOption },
  json: true,
  confirms: true,
  examples: ["velin pattern reset '{device}' PS23", "velin pattern reset '{device}' '*' --dry-run"],
  async run(context, { dryRun, ...input }) {
    const client = await patternClient(context)
    const { kind, id, forEach } = await findPattern(client, input)
    const chosen = await chooseDevices(context, client, input)
    const namesWhere = (isOfTemplate: boolean): string[] =>
      chosen
        .filter(({ template = '' }) => (nameKey(template) === nameKey(forEach)) === isOfTemplate)
        .map(({ shortname }) => shortname)
    const [devices, others] = [namesWhere(true), namesWhere(false)]
    const notOfIt = `Not of the template ${forEach}: ${namesText(others)}.`
    if (devices.length === 0) throw new CommandError(notOfIt, { code: 'not-found' })
    if (others.length > 0) context.output.warn(notOfIt)
    const terms = { dryRun, question: 'Reset these instances?', alwaysAsks: true }
    await runPlanned(context, terms, (consent) =>
      client.patterns.reset({ kind, id, devices, ...consent }),
    )
  },
})
