import type { RequestOptions, VelinClient } from '../client/client.ts'
import { inAlarmOrder } from '../domain/alarm-order.ts'
import { isVelinError } from '../domain/errors.ts'
import type { ActiveAlarm, AlarmBatch } from '../wire/plant/alarms.ts'

/** An admin's `client.alarms`, or a user's `client.runner`. */
export type AlarmCalls =
  | Pick<VelinClient['alarms'], 'watch' | 'watchChanges'>
  | Pick<VelinClient['runner'], 'watchAlarms' | 'watchAlarmChanges'>

type Entry = AlarmBatch['changed'][number]

async function* listsOf(batches: AsyncIterable<AlarmBatch>): AsyncGenerator<ActiveAlarm[]> {
  let sorted: Entry[] = []
  const news = new Map<string, Entry | undefined>()
  for await (const { reset, complete, changed, removed } of batches) {
    if (reset) {
      sorted = []
      news.clear()
    }
    for (const alarmId of removed) news.set(alarmId, undefined)
    for (const entry of changed) news.set(entry.alarm.alarmId, entry)
    if (!complete) continue
    // What is kept is in order already, so sorting it again takes one pass.
    const kept = sorted.filter(({ alarm }) => !news.has(alarm.alarmId))
    sorted = [...news.values()]
      .filter((entry) => entry !== undefined)
      .concat(kept)
      .sort(inAlarmOrder)
    news.clear()
    yield sorted.map(({ alarm }) => alarm)
  }
}

/**
 * The active alarms, newest first, and again after each change. Only changes travel, and an alarm
 * that has not changed stays the same object. A server that cannot send changes sends whole lists.
 */
export async function* followAlarms(
  calls: AlarmCalls,
  options?: RequestOptions,
): AsyncGenerator<ActiveAlarm[]> {
  const [watchChanges, watch] =
    'watch' in calls
      ? [calls.watchChanges, calls.watch]
      : [calls.watchAlarmChanges, calls.watchAlarms]
  try {
    yield* listsOf(watchChanges({}, options))
  } catch (error) {
    // If it is the project that is not found, the other route says so too.
    if (!isVelinError(error, 'unsupported', 'not-found')) throw error
    for await (const { alarms } of watch({}, options)) yield alarms
  }
}
