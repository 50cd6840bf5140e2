import { runPlanned } from '../../changes/run-planned.ts'
import { pickMany } from '../../framework/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import { CommandError } from '../../framework/exit.ts'
import { plural } from '../../output/text.ts'
import { dryRunOption, templateClient, templateKind } from './templates.ts'

export default defineCommand({
  summary: 'Delete templates that no device has',
  aliases: ['rm', 'delete'],
  arguments: { template: { description: 'An id, or a name in which * and ? match', many: true } },
  options: {
    detach: { description: 'Leave their devices as they are, with no template' },
    ...dryRunOption,
  },
  json: true,
  confirms: true,
  examples: ['velin template remove STATION', 'velin template remove STATION --detach --dry-run'],
  async run(context, { template: names, detach, dryRun }) {
    const client = await templateClient(context)
    const chosen = pickMany(await client.templates.list(), { names }, templateKind)
    const used = chosen.find(({ instanceCount }) => instanceCount > 0)
    if (used && !detach) {
      const devices = plural(used.instanceCount, 'device')
      throw new CommandError(`${used.name} is the template of ${devices}.`, {
        code: 'conflict',
        hint: 'add --detach, to keep them as ordinary devices',
      })
    }
    const ids = chosen.map(({ id }) => id)
    const question = `Delete ${plural(ids.length, 'template')}?`
    await runPlanned(context, { dryRun, question, alwaysAsks: true }, (consent) =>
      client.templates.remove({ ids, detach, ...consent }),
    )
  },
})
