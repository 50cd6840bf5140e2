import { defineCommand } from '../../framework/command.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { findDisplay } from '../../framework/find.ts'
import { warnOfEdit } from '../pattern/patterns.ts'
import { displayArgument, fieldOptions } from './fields.ts'

export default defineCommand({
  summary: "Change a display's fields",
  description: 'Its elements stay. To change them, download the display, edit it and upload it.',
  arguments: displayArgument,
  options: {
    name: { value: 'NAME', description: 'A new name' },
    ...fieldOptions,
    ...versionOption,
  },
  json: true,
  examples: ['velin display edit Overview --order 1', 'velin display edit Overview --no-active'],
  async run(context, { display, ifVersion, ...fields }) {
    const changes = requireChanges(fields)
    const { client } = await context.project()
    const { id, name } = await findDisplay(client, display)
    const current = await client.displays.get({ id })
    await saveEdit(context, {
      current,
      changes,
      ifVersion,
      save: (edited) => client.displays.edit(edited),
      read: () => client.displays.get({ id }),
      message: `Changed the display "${changes.name ?? name}".`,
    })
    await warnOfEdit(context, current, () => client.displays.get({ id }))
  },
})
