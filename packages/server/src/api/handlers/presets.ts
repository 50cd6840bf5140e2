import { type Contract, nameKey, type Preset } from '@velin/sdk'
import { aboutProjects, errorOf, withInstance, withPresets } from '@velin/sdk/internal'
import type { ProjectChange } from '../../projects/change.ts'
import { type DefinitionRow, listDefinitions } from '../../projects/definitions/rows.ts'
import type { Project } from '../../projects/project.ts'
import type { Head } from '../../projects/record-rows.ts'
import type { Handlers } from '../calls/handler.ts'

type Trends = Map<number, DefinitionRow>

/** The project's trends by Code. Those that are `needed` have to be among them. */
async function trendsOf(project: Project, needed: readonly number[] = []): Promise<Trends> {
  const trends = new Map((await listDefinitions(project, 'trend')).map((row) => [row.id, row]))
  const code = needed.find((one) => !trends.has(one))
  if (code === undefined) return trends
  throw errorOf('not-found', aboutProjects.noTrend({ code }))
}

function toPreset(preset: Head<'preset'>, trends: Trends): Preset {
  return { ...preset, trends: preset.trends.flatMap((code) => trends.get(code) ?? []) }
}

/** All presets, or those that hold a trend, or those that do not. */
export async function listPresets(
  project: Project,
  filter?: { trendId: number; holds: boolean },
): Promise<Preset[]> {
  const trends = await trendsOf(project, filter && [filter.trendId])
  return (await project.list('preset'))
    .filter((preset) => !filter || preset.trends.includes(filter.trendId) === filter.holds)
    .map((preset) => toPreset(preset, trends))
}

/** Graphs name their preset, so they follow a rename. */
async function renameInGraphs(change: ProjectChange, from: string, to: string): Promise<void> {
  for (const kind of ['displayPattern', 'display'] as const) {
    for (const { id } of await change.list(kind)) {
      const display = await change.get(kind, id)
      const elements = withPresets(display.elements, (preset) =>
        typeof preset === 'string' && nameKey(preset) === nameKey(from) ? to : preset,
      )
      if (elements !== display.elements) await change.save(kind, { ...display, elements })
    }
  }
}

export const presetHandlers: Handlers<Pick<Contract, 'presets'>> = {
  presets: {
    list: ({ project }) => listPresets(project),
    get: async ({ project, input }) =>
      toPreset(await project.head('preset', input.id), await trendsOf(project)),
    listWithTrend: ({ project, input }) => listPresets(project, { ...input, holds: true }),
    listWithoutTrend: ({ project, input }) => listPresets(project, { ...input, holds: false }),

    async add({ change, input: { name, trendIds = [] } }) {
      const trends = trendIds.length > 0 ? await trendsOf(change, trendIds) : new Map()
      const { id } = await change.save('preset', {
        id: await change.newId('preset'),
        name,
        trends: [...new Set(trendIds)],
      })
      return toPreset(await change.head('preset', id), trends)
    },

    async edit({ change, input: { id, name, trendsToRemove, version } }) {
      const preset = await change.head('preset', id)
      await change.assertCurrent('preset', preset, version)
      const trends = preset.trends.filter((code) => !trendsToRemove?.includes(code))
      await change.save('preset', withInstance({ id, name, trends }, preset.instance))
      if (name !== preset.name) await renameInGraphs(change, preset.name, name)
    },

    remove: ({ change, input }) => change.remove('preset', input.id),

    async addTrend({ change, input: { presetId, trendId } }) {
      const preset = await change.get('preset', presetId)
      await trendsOf(change, [trendId])
      await change.save('preset', { ...preset, trends: [...new Set([...preset.trends, trendId])] })
    },

    async removeTrend({ change, input: { presetId, trendId } }) {
      const preset = await change.get('preset', presetId)
      await trendsOf(change, [trendId])
      await change.save('preset', {
        ...preset,
        trends: preset.trends.filter((one) => one !== trendId),
      })
    },
  },
}
