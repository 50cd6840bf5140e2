import { type LiveValue, rightsOfLevel, type ValueBatch, type ValueQuery } from '@velin/sdk'
import { inBatches } from '../../platform/storage/queries.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { DeviceSelection } from './device-selection.ts'
import { assertVisible, select } from './selection.ts'
import { Subscription, ValueFeed } from './value-feed.ts'

const batchSize = 5000

export async function listValues(scope: Scope, query: ValueQuery): Promise<LiveValue[]> {
  await assertVisible(scope, query)
  const devices = await select(scope, query)
  await DeviceSelection.read(await openLive(scope), scope.project.id, devices)
  const now = Date.now()
  return devices.flatMap((device) =>
    device.values(now).map(({ variable, value, time, quality, unit }) => {
      return query.units
        ? { variable, value, time, quality, unit }
        : { variable, value, time, quality }
    }),
  )
}

/** Every chosen value, and then those that change. */
export async function* watchValues(
  scope: Scope & { signal: AbortSignal },
  query: ValueQuery,
): AsyncGenerator<ValueBatch> {
  await assertVisible(scope, query)
  const { signal, visibility, member } = scope
  // Limits are part of an alarm's definition. Streams with and without them have separate feeds.
  const limits = (query.limits && (!member || rightsOfLevel(member.level).aet)) || undefined
  const subscription = new Subscription(query)
  const feed = ValueFeed.join(scope, { ...query, limits }, subscription)
  try {
    for (; !signal.aborted; await subscription.wakeup.wait(signal)) {
      if (subscription.failure) throw subscription.failure.error
      if (!feed.rows) continue
      let reset = subscription.needsAll
      const rows = [...(reset ? feed.rows : subscription.changed).values()]
      subscription.needsAll = false
      subscription.changed.clear()
      const visible = rows.filter(({ variable }) => visibility?.variable(variable) ?? true)
      const arrivals = Array.from(subscription.heard ?? [], ([device, time]) => ({ device, time }))
      subscription.heard?.clear()
      const heard = arrivals.filter(({ device }) => visibility?.station(device) ?? true)
      const batches = [...inBatches(visible, batchSize)]
      if (batches.length === 0 && (reset || heard.length > 0)) batches.push([])
      for (const values of batches) {
        // An arrival vouches for all of a device's values, so it must not come before any of them.
        yield {
          reset,
          values,
          ...(query.heard && { heard: values === batches.at(-1) ? heard : [] }),
        }
        reset = false
      }
    }
  } finally {
    feed.leave(subscription)
  }
}
