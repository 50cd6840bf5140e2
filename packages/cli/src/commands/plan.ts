import { changeFromFolder, folderArguments, folderOptions } from '../changes/folder-change.ts'
import { sayResult } from '../changes/follow-change.ts'
import { defineCommand } from '../framework/command.ts'
import { exitCodes } from '../framework/exit.ts'

export default defineCommand({
  summary: 'Show what applying a project folder would change',
  description:
    'Lists what would be added, changed and removed, field by field, and what follows from it. ' +
    'It changes nothing, and exits with 3 when there are changes.',
  section: 'Change safely',
  json: true,
  arguments: folderArguments,
  options: folderOptions,
  examples: [
    'velin plan plant',
    'velin plan plant --prune',
    "velin plan plant --json | jq '.consequences'",
  ],
  async run(context, { dir, prune, force, overwrite, env }) {
    const outcome = await changeFromFolder(context, dir, {
      prune,
      force,
      overwrite,
      env,
      dryRun: true,
    })
    await sayResult(context.output, outcome)
    const { differences, conflicts } = outcome.plan
    return differences.length + conflicts.length > 0 ? exitCodes.found : exitCodes.done
  },
})
