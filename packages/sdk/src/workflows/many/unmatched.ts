import type { VelinClient } from '../../client/client.ts'
import { errorOf } from '../../domain/errors.ts'
import { aboutSelectors } from '../../sentences/catalogues/selectors.ts'
import { mayMatchIn, nameMatcher } from '../definitions/patterns.ts'

type Listed = readonly { id: number; shortname: string }[]

/** Whether a name or a pattern fits any device or variable. It reads no further than the first. */
export async function matchesAnything(
  client: VelinClient,
  devices: Listed,
  pattern: string,
): Promise<boolean> {
  const [matches, mayMatch] = [nameMatcher(pattern), mayMatchIn([pattern])]
  if (devices.some(({ shortname }) => matches(shortname))) return true
  for (const { id: deviceId } of devices.filter(({ shortname }) => mayMatch(shortname))) {
    const variables = await client.definitions.listVariables({ deviceId })
    if (variables.some(({ variable }) => matches(variable))) return true
  }
  return false
}

/** Refuses to exclude what the project does not have: the misspelt thing would be changed. */
export async function assertExcludable(
  client: VelinClient,
  exclude: readonly string[] = [],
): Promise<void> {
  const devices = exclude.length > 0 ? await client.devices.list() : []
  for (const pattern of exclude) {
    if (await matchesAnything(client, devices, pattern)) continue
    throw errorOf('not-found', aboutSelectors.nothingToExclude({ pattern }))
  }
}
