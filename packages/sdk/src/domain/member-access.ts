import { type Labelled, parseSelector, selects } from './duty/selector.ts'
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
