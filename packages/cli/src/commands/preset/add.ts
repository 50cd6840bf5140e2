import { selectDefinitions } from '@velin/sdk'
import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { runSteps, type Step } from '../../framework/steps.ts'
import { plural } from '../../output/text.ts'
import { patternClient } from '../pattern/patterns.ts'
import { addingTrends, trendsArgument } from './presets.ts'

export default defineCommand({
  summary: 'Add a preset',
  aliases: ['create'],
  arguments: {
    name: { description: 'Unique in the project' },
    trend: { ...trendsArgument.trend, optional: true },
  },
  options: {
    forEach: {
      value: 'TEMPLATE',
      description:
        'Make one for each device of this template. The name and the trends take {device}',
    },
  },
  json: true,
  examples: [
    "velin preset add Temperatures 'BOILERS.*_TEMP'",
    "velin preset add '{device} trends' '{device}.WELL.LEVEL' --for-each STATION",
  ],
  async run(context, { name, trend, forEach }) {
    if (forEach !== undefined) {
      const { patterns } = await patternClient(context)
      return runPlanned(context, { question: 'Add the pattern?' }, (consent) =>
        patterns.savePreset({ name, forEach, trends: trend, ...consent }),
      )
    }
    const { client } = await context.project()
    const { presets, definitions } = client
    const trends = trend.length > 0 ? selectDefinitions(await definitions.listTrends(), trend) : []
    let id = 0
    const adding: Step = {
      label: `add the preset "${name}"`,
      async run(options) {
        id = (await presets.add({ name }, options)).id
      },
    }
    await runSteps(context, [adding, ...addingTrends(client, () => id, trends)])
    const added = context.output.isJson && (await presets.get({ id }))
    await context.output.done(`Added "${name}", with ${plural(trends.length, 'trend')}.`, added)
  },
})
