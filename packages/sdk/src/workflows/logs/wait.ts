import { errorOf } from '../../domain/errors.ts'
import { aboutClient } from '../../sentences/catalogues/client.ts'

/** Waits, and throws the SDK's `cancelled` as soon as the signal is aborted. */
export function wait(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(finish, ms)
    function finish(): void {
      clearTimeout(timer)
      signal?.removeEventListener('abort', finish)
      if (signal?.aborted) reject(errorOf('cancelled', aboutClient.cancelled()))
      else resolve()
    }
    if (signal?.aborted) finish()
    else signal?.addEventListener('abort', finish)
  })
}
