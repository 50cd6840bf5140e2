import { nameKey } from '../../domain/names.ts'
import type { InstanceKind } from '../../domain/templates/each.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { Draft } from '../changes/draft.ts'
import type { InstancePlace } from './places.ts'
import type { DisplayFiles } from './sources.ts'

/**
 * Which instance each ordinary display or preset of some files takes the place of: the one that
 * its `insteadOf` names, or else the one that has its name. Make it once the patterns are settled.
 */
export class Seating {
  readonly places: InstancePlace[]
  private readonly byName = new Map<string, InstancePlace>()

  constructor(draft: Draft, kind: InstanceKind, insteadOf: DisplayFiles['insteadOf']) {
    this.places = draft.instances.places(kind)
    const free = new Map(this.places.map((place) => [nameKey(place.name), place]))
    const known = new Set(free.keys())
    const isSound = draft.problems.length === 0
    for (const [key, { name, refuse }] of insteadOf) {
      const place = free.get(nameKey(name))
      free.delete(nameKey(name))
      if (place) this.byName.set(key, place)
      const say = known.has(nameKey(name)) ? aboutPatterns.placeTaken : aboutPatterns.noInstance
      if (!place && isSound) refuse([{ path: ['insteadOf'], message: say({ name }) }])
    }
    for (const [key, place] of free) if (!insteadOf.has(key)) this.byName.set(key, place)
  }

  placeOf(name: string): InstancePlace | undefined {
    return this.byName.get(nameKey(name))
  }
}
