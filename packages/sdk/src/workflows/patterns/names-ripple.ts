import { compareNames, nameKey } from '../../domain/names.ts'
import type { PatternFields } from '../../domain/records/patterns.ts'
import { withPresets } from '../../elements/bindings.ts'
import type { DisplayElements } from '../../elements/kinds.ts'
import type { Ripple } from '../changes/ripples.ts'
import type { Overlay } from './overlay.ts'
import type { PatternDevice } from './places.ts'

/** A pattern names its template and some devices, so it follows their renames and removals. */
export function namesRipple(
  templates: Overlay<{ id: number; name: string }>,
  devices: Overlay<PatternDevice>,
): Ripple {
  function newTemplateName(name: string): string {
    const key = nameKey(name)
    for (const [id, now] of templates.changed) {
      if (now && nameKey(templates.former(id)?.name ?? '') === key) return now.name
    }
    return name
  }

  /** By the key of the former name. A device that is removed has no name. */
  function newShortnames(): Map<string, string[]> {
    const names = new Map<string, string[]>()
    for (const [id, now] of devices.changed) {
      const former = devices.former(id)?.shortname
      if (former !== undefined && former !== now?.shortname) {
        names.set(nameKey(former), now ? [now.shortname] : [])
      }
    }
    return names
  }

  function follow<Pattern extends PatternFields>(pattern: Pattern): Pattern {
    const names = newShortnames()
    const except = pattern.except.flatMap((name) => names.get(nameKey(name)) ?? name)
    const forEach = newTemplateName(pattern.forEach)
    return { ...pattern, forEach, except: except.sort(compareNames) }
  }

  function followOrders(orders: Record<string, number>): Record<string, number> {
    const names = newShortnames()
    const entries = Object.entries(orders).flatMap(([name, order]) =>
      (names.get(nameKey(name)) ?? [name]).map((one) => [one, order] as const),
    )
    return Object.fromEntries(entries)
  }

  const reaches = (): boolean => templates.changed.size + devices.changed.size > 0
  return {
    presetPattern: { reaches, follow },
    displayPattern: {
      reaches,
      follow: (pattern) => ({ ...follow(pattern), orders: followOrders(pattern.orders) }),
    },
  }
}

/** Graphs name their preset, so they follow its rename. `names` is by the key of the former name. */
export function presetNamesRipple(names: ReadonlyMap<string, string>): Ripple {
  const effect = {
    reaches: () => true,
    follow<Drawn extends { elements: DisplayElements }>(drawn: Drawn): Drawn {
      const elements = withPresets(drawn.elements, (preset) =>
        typeof preset === 'string' ? (names.get(nameKey(preset)) ?? preset) : preset,
      )
      return { ...drawn, elements }
    },
  }
  return { display: effect, displayPattern: effect }
}
