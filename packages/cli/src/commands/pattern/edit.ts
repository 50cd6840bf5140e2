import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { dryRunOption } from '../template/templates.ts'
import { findPattern, kindOption, patternArgument, patternClient } from './patterns.ts'

export default defineCommand({
  summary: "Rename a pattern, or give a preset's pattern other trends",
  description: "Its instances keep their ids. To change a display's elements, upload its file.",
  arguments: patternArgument,
  options: {
    ...kindOption,
    name: { value: 'NAME', description: 'A new name, with a placeholder' },
    trend: { value: 'VARIABLE', many: true, description: 'Its trends, in place of those it has' },
    ...dryRunOption,
  },
  json: true,
  confirms: true,
  examples: [
    "velin pattern edit '{device}' --name 'Station {device}'",
    "velin pattern edit '{device} trends' --trend '{device}.WELL.LEVEL' --trend '{device}.PLC.TEMP'",
  ],
  async run(context, { name, trend, dryRun, ...input }) {
    if (name === undefined && trend.length === 0) {
      throw new UsageError('Nothing to change is given.', 'add --name or --trend')
    }
    const client = await patternClient(context)
    const { kind, id, forEach, version, name: stored } = await findPattern(client, input)
    if (kind === 'display' && trend.length > 0) {
      throw new UsageError(`"${stored}" is a display, and has no trends.`)
    }
    const edit = { id, forEach, version, name: name ?? stored }
    const trends = trend.length > 0 ? trend : undefined
    await runPlanned(context, { dryRun, question: 'Change the pattern?' }, (consent) =>
      kind === 'display'
        ? client.patterns.saveDisplay({ ...edit, ...consent })
        : client.patterns.savePreset({ ...edit, trends, ...consent }),
    )
  },
})
