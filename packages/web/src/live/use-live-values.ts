import { type ValueBatch, type WatchedValue, WatchedValues } from '@velin/sdk'
import { useMemo } from 'react'
import type { OpenStream } from './follow.ts'
import { type Followed, useStream } from './use-stream.ts'

/** Values by the `nameKey` of their variable's full name, in the order of the device's files. */
export type LiveValues = ReadonlyMap<string, WatchedValue>

export interface ValueStream extends Followed<LiveValues> {
  /** When a value last arrived. A good one's own `time` is that of its last change. */
  arrivalOf(value: WatchedValue): Date | null
}

/** The wrapper is new each time, which is how React sees the change. */
type Known = { watched: WatchedValues }

function merge(known: Known | undefined, batches: ValueBatch[]): Known {
  const watched = known?.watched ?? new WatchedValues()
  for (const batch of batches) watched.add(batch)
  return { watched }
}

/** A good value stays the same object until it changes, so that its element is not drawn again. */
function valuesOf({ watched }: Known, isLive: boolean): LiveValues {
  const values = new Map(watched.rows)
  for (const [key, value] of values) {
    if (value.quality === 'bad' || (value.quality === 'good' && !isLive)) {
      const quality = value.quality === 'good' ? 'stale' : 'bad'
      values.set(key, { ...value, quality, time: watched.arrivalOf(value) })
    }
  }
  return values
}

/**
 * Follows values. While the stream is down they are all stale, so none can pass for current. Open
 * it with `heard`, or those have no time.
 */
export function useLiveValues(key: string | null, open: OpenStream<ValueBatch>): ValueStream {
  const { data, connection, error } = useStream(key, open, merge)
  const isLive = connection === 'live'
  const values = useMemo(() => data && valuesOf(data, isLive), [data, isLive])
  const arrivalOf = (value: WatchedValue): Date | null => data?.watched.arrivalOf(value) ?? null
  return { data: values, connection, error, arrivalOf }
}
