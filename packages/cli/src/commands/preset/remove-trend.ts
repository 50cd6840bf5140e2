import { selectDefinitions } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { plural } from '../../output/text.ts'
import { warnOfEdit } from '../pattern/patterns.ts'
import { findPreset, presetArgument, trendsArgument } from './presets.ts'

export default defineCommand({
  summary: 'Take trends out of a preset',
  description: 'The trends and their samples stay.',
  arguments: { ...presetArgument, ...trendsArgument },
  examples: ["velin preset remove-trend Temperatures '*.FLUE_TEMP'"],
  async run(context, input) {
    const { client } = await context.project()
    const preset = await findPreset(client, input.preset)
    const trendsToRemove = selectDefinitions(preset.trends, input.trend).map(({ id }) => id)
    const [trendId, ...more] = trendsToRemove
    // Only the edit takes several at once, as one change.
    if (trendId === undefined || more.length > 0) {
      await client.presets.edit({ ...preset, trendsToRemove })
    } else await client.presets.removeTrend({ presetId: preset.id, trendId })
    const taken = plural(trendsToRemove.length, 'trend')
    await context.output.done(`Took ${taken} out of "${preset.name}".`)
    await warnOfEdit(context, preset, () => client.presets.get(preset))
  },
})
