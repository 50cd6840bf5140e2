import { defaultLimits, validateFolder } from '@velin/sdk'
import { recordKindNames, recordKinds } from '@velin/sdk/internal'
import { folderArguments, readFolderOrZip } from '../changes/folder-files.ts'
import { withinFolder } from '../changes/within-folder.ts'
import { defineCommand } from '../framework/command.ts'
import { plural } from '../output/text.ts'
import { showVerdict } from '../output/verdict.ts'

export default defineCommand({
  summary: 'Check a whole project folder, without a server',
  description:
    'Reads the folder as an apply to a new project would, with each of its environments. Every ' +
    'error is listed with its file, line and column, and the exit code is 2. A name that points ' +
    'at nothing is a warning. Only a plan can tell of accounts, and of identificators that are taken.',
  section: 'Change safely',
  json: true,
  arguments: folderArguments,
  options: { env: { value: 'NAME', description: 'Check with this environment only' } },
  examples: ['velin validate plant', 'velin validate plant --env prod --json'],
  async run(context, { dir, env }) {
    const { output } = context
    const files = await readFolderOrZip(context, dir, defaultLimits)
    const check = await validateFolder(files, { env }).catch((error: unknown) => {
      throw withinFolder(dir, error)
    })
    const { counts, environments, warnings } = check
    const held = recordKinds.flatMap((kind) => {
      const [count, one] = [counts[kind], recordKindNames[kind]]
      return count ? plural(count, one, kind === 'policy' ? 'policies' : undefined) : []
    })
    const checked = held.join(', ') || 'project.json'
    const where = environments.length > 0 ? ` (${environments.join(', ')})` : ''
    if (output.isJson) await output.json(check)
    await showVerdict(output, `${checked}${where}`, warnings)
  },
})
