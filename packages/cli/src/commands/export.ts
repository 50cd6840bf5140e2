import { exportFolder, formatProblem } from '@velin/sdk'
import { folderPartOf, orphanedEnvironments } from '@velin/sdk/internal'
import { planExport, readDeviceLists, updateFolder } from '@velin/sdk/internal/node'
import { projectToExport } from '../changes/folder-project.ts'
import { withinFolder } from '../changes/within-folder.ts'
import { defineCommand } from '../framework/command.ts'
import { plural } from '../output/text.ts'

export default defineCommand({
  summary: 'Write the project as a folder, fit for git and for a spreadsheet',
  description:
    'The same project always gives the same bytes. An earlier export is brought up to date and ' +
    'other files are left alone. It asks before it replaces edits that were never applied. With ' +
    'no project chosen it takes the one that the folder names.',
  section: 'Change safely',
  json: true,
  confirms: true,
  arguments: { dir: { description: 'The folder. It is made if it is not there' } },
  options: {
    env: {
      value: 'NAME',
      description: 'Write the fields that it overlays to environments/NAME.csv',
    },
    force: { description: 'Export although the project is another environment' },
  },
  examples: [
    'velin export plant',
    'velin export plant --env prod',
    'velin export plant && git -C plant diff',
  ],
  async run(context, { dir, env, force }) {
    const { output, signal } = context
    const { client } = await projectToExport(context, dir)
    await context.require('changes.export', 'export a project')
    const folder = readDeviceLists(dir)
    const bar = await output.progress({ label: 'Exporting' })
    const files = await exportFolder(client, { signal, env, force, folder })
      .catch((error: unknown) => {
        throw withinFolder(dir, error)
      })
      .finally(() => bar.stop())
    const update = planExport(dir, files)
    if (update.endangered.length > 0) {
      output.note('These files were not written by an export, or were edited since:')
      for (const path of update.endangered) output.note(`  ${path}`)
      await context.confirm("Replace them with the server's state?")
    }
    updateFolder(dir, update)
    for (const path of update.strangers) output.warn(`${path} is not on the server, and was left.`)
    for (const one of orphanedEnvironments(files, folder)) output.warn(formatProblem(one))

    const paths = files.map(({ name }) => name).filter((name) => folderPartOf(name) !== 'baseline')
    const exported = new Set(paths)
    const written = update.write.map(({ name }) => name).filter((name) => exported.has(name))
    const removed = update.remove.filter((name) => !exported.has(name))
    const counts = `${written.length} written, ${removed.length} removed`
    await output.done(`Exported ${plural(paths.length, 'file')} to ${dir} (${counts}).`, {
      files: paths,
      written,
      removed,
    })
  },
})
