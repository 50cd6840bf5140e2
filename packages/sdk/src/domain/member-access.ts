import { type Labelled, parseSelector, type SelectorTerm, selects } from './duty/selector.ts'
import { parseExtraConf, type Visibility, visibilityOf } from './extra-conf.ts'
import { nameKey } from './names.ts'
import { splitVariableName } from './variable.ts'

/** All of a device that decides who may see it. */
export interface Station extends Labelled {
  shortname: string
}

/** The shortnames that a member's selector chooses. Undefined for a member who has none. */
export function selectedStations(
  selector: string | undefined,
  devices: readonly Station[],
): string[] | undefined {
  if (!selector) return undefined
  const terms = parseSelector(selector)
  return devices.filter(({ labels }) => selects(terms, labels)).map(({ shortname }) => shortname)
}

/** What a member may see: a station needs both their extraConf and their selector's choice. */
export function memberVisibility(extraConf: string, selected?: readonly string[]): Visibility {
  const allowed = visibilityOf(parseExtraConf(extraConf))
  if (!selected) return allowed
  const keys = new Set(selected.map(nameKey))
  return {
    station: (shortname) => keys.has(nameKey(shortname)) && allowed.station(shortname),
    variable: (fullName) =>
      keys.has(nameKey(splitVariableName(fullName).module)) && allowed.variable(fullName),
    display: allowed.display,
  }
}

function implies(held: SelectorTerm, asked: SelectorTerm): boolean {
  if (nameKey(held.key) !== nameKey(asked.key)) return false
  const [own, other] = [held.values.map(nameKey), asked.values.map(nameKey)]
  const isWithin = (some: string[], all: string[]): boolean =>
    all.length === 0 || (some.length > 0 && some.every((value) => all.includes(value)))
  if (held.isNegated) return asked.isNegated && isWithin(other, own)
  if (!asked.isNegated) return isWithin(own, other)
  return own.length > 0 && other.length > 0 && !own.some((value) => other.includes(value))
}

/** Whether `next` may choose a device that `now` does not, with today's labels or any others. */
export function mayChooseMore(now = '', next = ''): boolean {
  const held = parseSelector(next)
  return !parseSelector(now).every((asked) => held.some((term) => implies(term, asked)))
}
