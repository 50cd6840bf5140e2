import type { Feature, VelinClient } from '@velin/sdk'
import { CommandError } from './exit.ts'

/** Fails plainly on a server that lacks a feature. `what` ends "This server cannot …". */
export async function requireFeature(
  client: VelinClient,
  feature: Feature,
  what: string,
): Promise<void> {
  if (await client.supports(feature)) return
  const why = (await client.capabilities())
    ? 'it is an older version of Velin'
    : "it answers only the specification's calls"
  throw new CommandError(`This server cannot ${what}: ${why}.`, { code: 'unsupported' })
}
