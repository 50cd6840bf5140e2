import { selectDefinitions } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { runSteps } from '../../framework/steps.ts'
import { plural } from '../../output/text.ts'
import { warnOfEdit } from '../pattern/patterns.ts'
import { addingTrends, findPreset, presetArgument, trendsArgument } from './presets.ts'

export default defineCommand({
  summary: 'Add trends to a preset',
  arguments: { ...presetArgument, ...trendsArgument },
  examples: ["velin preset add-trend Temperatures 'HEATING.*.FLOW_TEMP' 17"],
  async run(context, input) {
    const { client } = await context.project()
    const preset = await findPreset(client, input.preset)
    const held = new Set(preset.trends.map(({ id }) => id))
    const chosen = selectDefinitions(await client.definitions.listTrends(), input.trend)
    const added = chosen.filter(({ id }) => !held.has(id))
    await runSteps(
      context,
      addingTrends(client, () => preset.id, added),
    )
    await context.output.done(`Added ${plural(added.length, 'trend')} to "${preset.name}".`)
    await warnOfEdit(context, preset, () => client.presets.get(preset))
  },
})
