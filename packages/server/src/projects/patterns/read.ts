import { compareNames, type Patterns } from '@velin/sdk'
import {
  type InstanceKind,
  type InstancePlace,
  type PatternFields,
  patternKinds,
  patternName,
  placesOf,
} from '@velin/sdk/internal'
import type { Project } from '../project.ts'

/** The places of a project's patterns of one kind. */
export async function storedPlaces(project: Project, kind: InstanceKind): Promise<InstancePlace[]> {
  const patterns = await project.list(patternKinds[kind])
  if (patterns.length === 0) return []
  return placesOf(patterns, await project.list('device'), await project.list(kind))
}

function withCounts<Pattern extends PatternFields>(patterns: Pattern[], all: InstancePlace[]) {
  return patterns
    .sort((a, b) => compareNames(patternName(a), patternName(b)))
    .map((pattern) => {
      const places = all.filter((place) => place.pattern.id === pattern.id)
      const edited = places.filter(({ holder }) => holder?.instance?.own)
      const names = edited.map(({ device }) => device.shortname)
      return { ...pattern, instances: places.length, edited: names }
    })
}

export async function listPatterns(project: Project): Promise<Patterns> {
  return {
    displays: withCounts(
      await project.list('displayPattern'),
      await storedPlaces(project, 'display'),
    ),
    presets: withCounts(await project.list('presetPattern'), await storedPlaces(project, 'preset')),
  }
}
