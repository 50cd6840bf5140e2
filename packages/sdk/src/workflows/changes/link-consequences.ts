import { nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import { linksOfDisplay } from '../../elements/links.ts'
import type { Consequence } from '../../wire/changes.ts'
import type { ProjectOutline } from './record-store.ts'

type Display = Records['display']

/** Finds the links that a change leaves leading nowhere, or to a display that no user gets. */
export class LinkConsequences {
  /** Whether each display is active, by the key of its name: before the change, and after it. */
  private readonly was: Map<string, boolean>
  private readonly displays: Map<number, Pick<Display, 'name' | 'active'>>
  /** The keys of the links that each noted display had at first. */
  private readonly known = new Map<number, Set<string>>()
  private hasNewLinks = false

  constructor({ display }: Pick<ProjectOutline, 'display'>) {
    this.was = new Map(display.map(({ name, active }) => [nameKey(name), active]))
    this.displays = new Map(display.map((one) => [one.id, one]))
  }

  note(before: Display | undefined, after: Display | undefined): void {
    if (!after) return void this.displays.delete(before?.id ?? 0)
    this.displays.set(after.id, { name: after.name, active: after.active })
    const known =
      this.known.get(after.id) ?? new Set(linksOfDisplay(before?.elements ?? {}).map(nameKey))
    this.known.set(after.id, known)
    this.hasNewLinks ||= linksOfDisplay(after.elements).some((name) => !known.has(nameKey(name)))
  }

  async all(displays: () => AsyncIterable<Display>): Promise<Consequence[]> {
    const now = new Map([...this.displays.values()].map((one) => [nameKey(one.name), one.active]))
    const isLost = (key: string): boolean => this.was.has(key) && !now.has(key)
    const goesOff = (key: string): boolean => this.was.get(key) !== false && now.get(key) === false
    const hasLosses = [...this.was.keys()].some(isLost) || [...now.keys()].some(goesOff)
    const found: Consequence[] = []
    for await (const { id, name: subject, active, elements } of hasLosses || this.hasNewLinks
      ? displays()
      : []) {
      for (const detail of linksOfDisplay(elements)) {
        const key = nameKey(detail)
        const isNew = this.known.get(id)?.has(key) === false
        if (isLost(key)) {
          found.push({ kind: 'bindingBroken', exactKind: 'linkBroken', subject, detail })
        } else if (isNew && !now.has(key)) {
          found.push({ kind: 'bindingMissing', exactKind: 'linkMissing', subject, detail })
        } else if (active && (goesOff(key) || (isNew && now.get(key) === false))) {
          found.push({ kind: 'bindingMissing', exactKind: 'linkInactive', subject, detail })
        }
      }
    }
    return found
  }
}
