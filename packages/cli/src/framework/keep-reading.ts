import { setTimeout as sleep } from 'node:timers/promises'
import { isVelinError } from '@velin/sdk'
import { formatTime } from '../output/time.ts'
import type { Context } from './context.ts'

export interface Reading<T> {
  value: T
  /** While the server is away, the sentence that says so. The value is then the last that came. */
  lost: string | undefined
}

/** Reads again and again until it is interrupted, and outlasts a server that is away. */
export async function* keepReading<T>(
  { client, output, signal }: Context,
  read: () => Promise<T>,
  first: T,
  interval: number,
): AsyncGenerator<Reading<T>> {
  let value = first
  let lost: string | undefined
  while (!signal.aborted) {
    yield { value, lost }
    try {
      await sleep(interval, undefined, { signal })
      value = await read()
      lost = undefined
    } catch (error) {
      if (signal.aborted) return
      if (!isVelinError(error, 'network', 'timeout', 'unavailable')) throw error
      if (!lost && (!output.isTerminal || output.isJson))
        output.warn(`${error.message} Trying again.`)
      lost ??= `No connection since ${formatTime(new Date(client.clock.now()))}. Trying again.`
    }
  }
}
