import {
  type ApplyOptions,
  applyFolder,
  type ChangeOutcome,
  defaultLimits,
  InvalidFilesError,
  messageOf,
} from '@velin/sdk'
import { rememberApply } from '@velin/sdk/node'
import type { Context } from '../framework/context.ts'
import { plural } from '../output/text.ts'
import { isFolder, readFolderOrZip } from './folder-files.ts'
import { projectOfFolder, warnOfOtherProject } from './folder-project.ts'
import { followChange, sayResult } from './follow-change.ts'
import { planCounts } from './plan-lines.ts'
import { withinFolder } from './within-folder.ts'

/** The options that `plan` and `apply` share. */
export const folderOptions = {
  prune: { description: 'Also remove the devices, displays and the like that the folder lacks' },
  force: { description: 'Overwrite the fields that changed both on the server and in the folder' },
  overwrite: {
    description: 'Disregard the baseline, and take back every change made on the server',
  },
  env: { value: 'NAME', description: 'Lay environments/NAME.csv over devices.csv' },
  source: {
    value: 'NAME',
    description: 'The server keeps the baseline under this name, and .velin/ is not used',
  },
  create: { description: 'Add the project that the folder names, if it is not there' },
} as const

type FolderOptions = Pick<ApplyOptions, keyof typeof folderOptions | 'message' | 'drift' | 'dryRun'>

/** Plans or applies a project folder, and prints the plan. */
export async function changeFromFolder(
  context: Context,
  dir: string,
  options: FolderOptions,
): Promise<ChangeOutcome> {
  await context.require('changes.apply', 'plan or apply a project folder')
  const limits = (await context.client.capabilities())?.limits ?? defaultLimits
  const files = await readFolderOrZip(context, dir, limits)

  async function change(): Promise<ChangeOutcome> {
    const project = await projectOfFolder(context, files, Boolean(options.create))
    if (!project) await context.require('changes.applyAsNew', 'add a project from a folder')
    const { client } = project ?? context
    return followChange(
      context,
      (consent) => applyFolder(client, files, { ...consent, ...options, create: !project }),
      {
        question: (plan) => `Apply this plan (${planCounts(plan, false)})?`,
        labels: { left: 'Not in the folder, and removed only with --prune' },
      },
    ).catch(async (error: unknown) => {
      const hasProblems = error instanceof InvalidFilesError
      if (project && hasProblems) await warnOfOtherProject(context, project, files)
      throw error
    })
  }
  const outcome = await change().catch((error: unknown) => {
    throw withinFolder(dir, error)
  })
  try {
    if (isFolder(dir) && outcome.baseline) rememberApply(dir, files, outcome.baseline, options.env)
  } catch (error) {
    context.output.warn(`It was applied, but .velin/ could not be written: ${messageOf(error)}`)
  }
  return outcome
}

/** A word as a shell takes it. */
const quoted = (word: string): string =>
  /^[\p{L}\p{N}._/:@-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

/** The closing lines. What the server has kept against the folder must not pass for agreement. */
export async function sayFolderResult(
  { output, flags }: Context,
  dir: string,
  { env, source, prune }: FolderOptions,
  outcome: ChangeOutcome,
): Promise<void> {
  const { kept, differences } = outcome.plan
  if (kept.length === 0 || differences.length > 0) await sayResult(output, outcome)
  if (kept.length === 0) return
  const given = (values: Record<string, string | undefined>): string =>
    Object.entries(values)
      .map(([flag, value]) => (value === undefined ? '' : ` --${flag} ${quoted(value)}`))
      .join('')
  const where = given({ profile: flags.profile, url: flags.url, project: flags.project, env })
  // What was added on the server goes only with a prune.
  const how = prune || kept.some(({ action }) => action === 'add') ? ' --prune' : ''
  const apply = `velin apply ${quoted(dir)}${where}${given({ source })} --overwrite${how}`
  const lead = differences.length === 0 ? 'Nothing to apply, but the' : 'The'
  const things = plural(kept.length, 'thing')
  output.warn(`${lead} folder and the server differ: the server keeps its own state of ${things}.`)
  output.note(`  To make the server what the folder says: ${apply}`)
  if (isFolder(dir)) {
    output.note(`  To take the server's state into the folder: velin export ${quoted(dir)}${where}`)
  }
  if (source === undefined) output.note('  In git, add --source NAME, so that a revert rolls back.')
}
