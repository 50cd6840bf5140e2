import { changeFromFolder, folderArguments, folderOptions } from '../changes/folder-change.ts'
import { sayResult } from '../changes/follow-change.ts'
import { serverChangeText } from '../changes/plan-lines.ts'
import { defineCommand } from '../framework/command.ts'
import { CommandError } from '../framework/exit.ts'

export default defineCommand({
  summary: 'Make the project what a project folder says',
  description:
    'Shows the plan, asks, and stores exactly that plan in one transaction. It stops if someone ' +
    'has changed the same thing on the server since the folder was exported or applied. Their ' +
    'changes to other things are kept.',
  section: 'Change safely',
  json: true,
  confirms: true,
  arguments: folderArguments,
  options: { ...folderOptions, dryRun: { description: 'Show the plan, and change nothing' } },
  examples: ['velin apply plant', '# In a script', 'velin apply plant --prune --yes'],
  async run(context, { dir, prune, force, overwrite, env, dryRun }) {
    const outcome = await changeFromFolder(context, dir, { prune, force, overwrite, env, dryRun })
    const [conflict, ...others] = outcome.plan.conflicts
    if (conflict && !force && !dryRun) {
      const more = others.length > 0 ? `, and ${others.length} more` : ''
      throw new CommandError(
        `Nothing was applied, because the server has changed too: ${serverChangeText(conflict)}${more}.`,
        { hint: 'velin history shows their changes, and --force overwrites them' },
      )
    }
    await sayResult(context.output, outcome)
  },
})
