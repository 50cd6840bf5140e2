import { type ActiveAlarm, type LiveValue, nameKey, type VelinClient } from '@velin/sdk'

/** An alarm with its variable's value as it is now. That is null for a silent device. */
export type AlarmNow = ActiveAlarm & { present: Omit<LiveValue, 'variable'> | null }

/** Names travel in the address, of which a proxy may take no more than 8 KB. */
const maxQueryLength = 6000

/** Names in groups that one call can take. */
export function* inQueries(names: string[]): Generator<string[]> {
  let some: string[] = []
  let length = 0
  for (const name of names) {
    some.push(name)
    length += `&variables=${encodeURIComponent(name)}`.length
    if (length < maxQueryLength) continue
    yield some
    some = []
    length = 0
  }
  if (some.length > 0) yield some
}

export async function withPresentValues(
  client: VelinClient,
  alarms: ActiveAlarm[],
  signal: AbortSignal,
): Promise<AlarmNow[]> {
  // Sorted, a device's variables are asked for together.
  const names = alarms.flatMap(({ variable }) => variable ?? []).sort()
  const values = new Map<string, AlarmNow['present']>()
  for (const variables of inQueries(names)) {
    for (const { variable, ...present } of await client.values.list({ variables }, { signal })) {
      values.set(nameKey(variable), present)
    }
  }
  return alarms.map((alarm) => ({
    ...alarm,
    present: values.get(nameKey(alarm.variable ?? '')) ?? null,
  }))
}
