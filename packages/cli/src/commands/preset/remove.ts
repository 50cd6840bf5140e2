import { defineCommand } from '../../framework/command.ts'
import { warnOfRemoval } from '../pattern/patterns.ts'
import { findPreset, presetArgument } from './presets.ts'

export default defineCommand({
  summary: 'Delete a preset',
  aliases: ['rm', 'delete'],
  arguments: presetArgument,
  confirms: true,
  examples: ['velin preset remove Temperatures'],
  async run(context, input) {
    const { client } = await context.project()
    const { id, name, instance } = await findPreset(client, input.preset)
    await context.confirm(`Delete the preset "${name}"? Its trends stay.`)
    await client.presets.remove({ id })
    await context.output.done(`Deleted the preset "${name}".`)
    warnOfRemoval(context, [{ instance }])
  },
})
