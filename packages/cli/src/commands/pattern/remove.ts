import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { dryRunOption } from '../template/templates.ts'
import { findPattern, kindOption, patternArgument, patternClient } from './patterns.ts'

export default defineCommand({
  summary: 'Delete a pattern with its instances',
  description: 'Instances that were edited stay, as ordinary displays or presets.',
  aliases: ['rm', 'delete'],
  arguments: patternArgument,
  options: {
    ...kindOption,
    detach: { description: 'Keep all its instances, as ordinary ones' },
    ...dryRunOption,
  },
  json: true,
  confirms: true,
  examples: ["velin pattern remove '{device} trends'", "velin pattern remove '{device}' --detach"],
  async run(context, { detach, dryRun, ...input }) {
    const client = await patternClient(context)
    const { kind, id } = await findPattern(client, input)
    const terms = { dryRun, question: 'Delete the pattern?', alwaysAsks: true }
    await runPlanned(context, terms, (consent) =>
      client.patterns.remove({ kind, id, detach, ...consent }),
    )
  },
})
