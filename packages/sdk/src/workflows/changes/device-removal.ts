import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { splitVariableName } from '../../domain/variable.ts'
import type { Consequence, Plan } from '../../wire/changes.ts'

/** What follows from a change, without its differences. */
export type Aftermath = Pick<Plan, 'consequences' | 'omittedConsequences'>

/**
 * What deleting some devices does to the rest of the project, or nothing from a server that cannot
 * tell. Their own definitions are left out, since every deletion says that those go.
 */
export async function aftermathOfRemoval(
  client: VelinClient,
  devices: readonly { id: number; shortname: string }[],
  options?: RequestOptions,
): Promise<Aftermath | Plan> {
  if (!(await client.supports('changes.planDeviceRemoval'))) {
    return { consequences: [], omittedConsequences: 0 }
  }
  const ids = devices.map(({ id }) => id)
  const plan = await client.changes.planDeviceRemoval({ ids }, options)
  const removed = new Set(devices.map(({ shortname }) => shortname))
  const isOwn = ({ kind, subject }: Consequence): boolean =>
    (kind === 'alarmSilenced' || kind === 'definitionDropped') &&
    removed.has(splitVariableName(subject).module)
  return { ...plan, consequences: plan.consequences.filter((one) => !isOwn(one)) }
}
