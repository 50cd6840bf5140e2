import type { VelinClient } from '../../client/client.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { NameFinding } from '../../wire/names.ts'
import { mayMatchIn } from '../definitions/patterns.ts'
import { matchName } from './choose.ts'
import { meantAmong, meantInPlant } from './meant.ts'
import { matchesAnything } from './unmatched.ts'

/** Nearly every name is right, and is in one of the first devices that it may be in. */
const devicesTriedHere = 2

/**
 * Whether the project has a device or a variable, what became of it, or what was meant. A server
 * without `names.lookUp` cannot tell of the past, so there `former` is always empty.
 */
export async function findName(
  client: VelinClient,
  devices: readonly { id: number; shortname: string }[],
  kind: 'device' | 'variable',
  name: string,
): Promise<NameFinding> {
  const shortnames = devices.map(({ shortname }) => shortname)
  const present = { name, isPresent: true, former: [] }
  if (matchName(shortnames, name, String).length > 0) return present
  const knowsPast = await client.supports('names.lookUp')
  if (kind === 'variable') {
    const mayMatch = mayMatchIn([name])
    const likely = devices.filter(({ shortname }) => mayMatch(shortname))
    const tried = knowsPast ? likely.slice(0, devicesTriedHere) : likely
    if (await matchesAnything(client, tried, name)) return present
  }
  const [finding] = knowsPast ? await client.names.lookUp({ kind, names: [name] }) : []
  if (finding) return finding

  async function variablesOf(shortname: string): Promise<string[]> {
    const deviceId = devices[shortnames.indexOf(shortname)]?.id ?? 0
    const variables = await client.definitions.listVariables({ deviceId })
    return variables.map(({ variable }) => splitVariableName(variable).name)
  }
  const nearest =
    kind === 'device'
      ? meantAmong(name, shortnames)
      : await meantInPlant(name, shortnames, variablesOf)
  return { name, isPresent: false, former: [], nearest }
}
