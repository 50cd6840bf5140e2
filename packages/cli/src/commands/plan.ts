import { changeFromFolder, folderOptions, sayFolderResult } from '../changes/folder-change.ts'
import { folderArguments } from '../changes/folder-files.ts'
import { defineCommand } from '../framework/command.ts'
import { exitCodes } from '../framework/exit.ts'
import { plural } from '../output/text.ts'

export default defineCommand({
  summary: 'Show what applying a project folder would change',
  description:
    'Lists what would be added, changed and removed, field by field, and what follows from it. ' +
    'It changes nothing, and exits with 3 when there are changes. With no project chosen it ' +
    'takes the one that the folder names.',
  section: 'Change safely',
  json: true,
  arguments: folderArguments,
  options: {
    ...folderOptions,
    drift: { description: 'List every difference from the server, whoever made it' },
  },
  examples: [
    'velin plan plant',
    'velin plan plant --prune',
    "velin plan plant --json | jq '.consequences'",
    '# At night, in CI',
    'velin plan plant --env prod --drift',
  ],
  async run(context, { dir, prune, force, overwrite, env, source, create, drift }) {
    const { output } = context
    const options = { prune, force, overwrite, env, source, create, drift, dryRun: true }
    const outcome = await changeFromFolder(context, dir, options)
    const { differences, conflicts } = outcome.plan
    if (!drift) await sayFolderResult(context, dir, options, outcome)
    else if (differences.length === 0) await output.done('The folder and the server agree.')
    else {
      const things = plural(differences.length, 'thing')
      output.note(`The folder and the server differ in ${things}, listed as server → folder.`)
    }
    return differences.length + conflicts.length > 0 ? exitCodes.found : exitCodes.done
  },
})
