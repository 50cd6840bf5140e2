import { type ActiveAlarm, type AlarmCalls, followAlarms, type VelinClient } from '@velin/sdk'
import { type Followed, useStream } from './use-stream.ts'

/** Follows the active alarms. A new `key` starts afresh, and null follows nothing. */
export function useActiveAlarms(
  key: string | null,
  calls: AlarmCalls | VelinClient['alarms']['watch'],
): Followed<ActiveAlarm[]> {
  return useStream(
    key,
    async function* (signal) {
      if (typeof calls !== 'function') yield* followAlarms(calls, { signal })
      else for await (const { alarms } of calls({}, { signal })) yield alarms
    },
    (_: ActiveAlarm[] | undefined, lists) => lists.at(-1) ?? [],
  )
}
