import { type Labelled, type Selector, selectDevices } from '../../domain/duty/selector.ts'
import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { aboutSelectors } from '../../sentences/catalogues/selectors.ts'
import { nameMatcher } from '../definitions/patterns.ts'

/** Some things of a list. */
export interface Choice {
  /** Names, in which `*` and `?` match. With none, every thing is chosen. */
  names?: readonly string[] | undefined
  /** Names or patterns of what is left out. */
  exclude?: readonly string[] | undefined
}

/** Some devices. A selector narrows what the names choose. */
export interface DeviceChoice extends Choice {
  selector?: Selector | undefined
}

/** Whether a text has a `*` or a `?`. */
export function isPattern(text: string): boolean {
  return /[*?]/.test(text)
}

/** What has exactly this name, ignoring case, even one with a `*`. Else what it matches as a pattern. */
export function matchName<T>(items: readonly T[], name: string, nameOf: (item: T) => string): T[] {
  const key = nameKey(name)
  const exact = items.filter((item) => nameKey(nameOf(item)) === key)
  if (exact.length > 0 || !isPattern(name)) return exact
  const matches = nameMatcher(name)
  return items.filter((item) => matches(nameOf(item)))
}

/**
 * Each thing once, in the order of the names. `find` gives what a name means, and throws when that is
 * nothing. Only things `among` some are chosen, though any may be excluded.
 */
export function chooseFrom<T>(
  among: readonly T[],
  { names = [], exclude = [] }: Choice,
  find: (name: string) => T[],
): T[] {
  const allowed = new Set(among)
  const named = names.flatMap((name) => {
    const found = find(name).filter((item) => allowed.has(item))
    if (found.length === 0) throw errorOf('not-found', aboutSelectors.noneWithin({ pattern: name }))
    return found
  })
  const excluded = new Set(exclude.flatMap(find))
  const chosen = [...new Set(names.length > 0 ? named : among)].filter((one) => !excluded.has(one))
  if (chosen.length === 0 && excluded.size > 0) {
    throw errorOf('not-found', aboutSelectors.allExcluded())
  }
  return chosen
}

/**
 * The devices that have one of the names and the selector's labels, less the excluded. A name, a
 * pattern or a selector that matches nothing is refused, and so is excluding them all.
 */
export function chooseDevices<Device extends Labelled & { shortname: string }>(
  devices: readonly Device[],
  choice: DeviceChoice,
): Device[] {
  return chooseFrom(selectDevices(choice.selector ?? [], devices), choice, (pattern) => {
    const found = matchName(devices, pattern, ({ shortname }) => shortname)
    if (found.length === 0) throw errorOf('not-found', aboutSelectors.noName({ pattern }))
    return found
  })
}
