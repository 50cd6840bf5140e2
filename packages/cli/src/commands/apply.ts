import type { ServerChange } from '@velin/sdk'
import { fieldValueText } from '@velin/sdk/internal'
import { changeFromFolder, folderOptions, sayFolderResult } from '../changes/folder-change.ts'
import { folderArguments } from '../changes/folder-files.ts'
import { serverChangeText } from '../changes/plan-lines.ts'
import { defineCommand } from '../framework/command.ts'
import { CommandError } from '../framework/exit.ts'
import { visible } from '../output/text.ts'

/** Who changed what, with the first field that clashes. */
function conflictText(conflict: ServerChange): string {
  const [line] = conflict.fields ?? []
  if (!line) return serverChangeText(conflict)
  const [server, folder] = [line.before, line.after].map((one) => fieldValueText(line, one))
  const field = [line.part, line.partName, line.field].filter(Boolean).join(' ')
  const values = visible(`${field} is ${server} there and ${folder} in the folder`)
  return `${serverChangeText(conflict)}, where ${values}`
}

export default defineCommand({
  summary: 'Make the project what a project folder says',
  description:
    'Shows the plan, asks, and stores exactly that plan in one transaction. It stops if someone ' +
    'has changed the same field on the server since the folder was exported or applied. Their ' +
    'changes to other fields are kept. With no project chosen it takes the one that the folder names.',
  section: 'Change safely',
  json: true,
  confirms: true,
  arguments: folderArguments,
  options: {
    ...folderOptions,
    message: { short: 'm', value: 'TEXT', description: 'What history says of the change' },
    dryRun: { description: 'Show the plan, and change nothing' },
  },
  examples: [
    'velin apply plant',
    '# In CI',
    'velin apply plant --source git --env prod --create --prune --yes -m "$COMMIT_TITLE"',
  ],
  async run(context, { dir, prune, force, overwrite, env, source, create, message, dryRun }) {
    const options = { prune, force, overwrite, env, source, create, message, dryRun }
    const outcome = await changeFromFolder(context, dir, options)
    const [conflict, ...others] = outcome.plan.conflicts
    if (conflict && !force && !dryRun) {
      const more = others.length > 0 ? `, and ${others.length} more` : ''
      throw new CommandError(
        `Nothing was applied, because the server has changed too: ${conflictText(conflict)}${more}.`,
        { hint: 'velin history shows their changes, and --force overwrites what clashes' },
      )
    }
    await sayFolderResult(context, dir, options, outcome)
  },
})
