import { defineCommand } from '../../framework/command.ts'
import { saveEdit, versionOption } from '../../framework/edits.ts'
import { warnOfEdit } from '../pattern/patterns.ts'
import { findPreset, presetArgument } from './presets.ts'

export default defineCommand({
  summary: 'Rename a preset',
  arguments: presetArgument,
  options: { name: { value: 'NAME', required: true, description: 'A new name' }, ...versionOption },
  json: true,
  examples: ["velin preset edit Temperatures --name 'Boiler temperatures'"],
  async run(context, { preset, name, ifVersion }) {
    const { client } = await context.project()
    const current = await findPreset(client, preset)
    await saveEdit(context, {
      current,
      changes: { name },
      ifVersion,
      save: (edited) => client.presets.edit({ ...edited, trendsToRemove: [] }),
      read: () => client.presets.get({ id: current.id }),
      message: `Renamed "${current.name}" to "${name}".`,
    })
    await warnOfEdit(context, current, () => client.presets.get(current))
  },
})
