import type { Preset, TrendDefinition, VelinClient } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { pick } from '../../framework/find.ts'
import { instanceColumns } from '../pattern/patterns.ts'

async function listPresets(
  { presets, definitions }: VelinClient,
  filter: { with?: string; without?: string },
): Promise<Preset[]> {
  const trend = filter.with ?? filter.without
  if (trend === undefined) return presets.list()
  const kind = { noun: 'trend', nameOf: ({ fullVariable }: TrendDefinition) => fullVariable }
  const trendId = pick(await definitions.listTrends(), trend, kind).id
  return filter.with ? presets.listWithTrend({ trendId }) : presets.listWithoutTrend({ trendId })
}

export default defineCommand({
  summary: "List the project's presets",
  aliases: ['ls'],
  options: {
    with: { value: 'TREND', description: 'Only those that hold this trend, by Code or variable' },
    without: { value: 'TREND', description: 'Only those that do not hold it' },
  },
  json: true,
  examples: ['velin preset list', 'velin preset list --with BOILERS.K1.FLOW_TEMP'],
  async run(context, filter) {
    if (filter.with && filter.without) throw new UsageError('Give --with or --without, not both.')
    const { client } = await context.project()
    const presets = await listPresets(client, filter)
    await context.output.list(
      presets,
      [
        { header: 'Id', value: (preset) => preset.id, align: 'right' },
        { header: 'Name', value: (preset) => preset.name },
        ...instanceColumns(presets),
        { header: 'Trends', value: (preset) => preset.trends.map((trend) => trend.fullVariable) },
      ],
      'There is no such preset. Add one with: velin preset add NAME',
    )
  },
})
