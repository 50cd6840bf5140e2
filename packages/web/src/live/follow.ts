import { isVelinError } from '@velin/sdk'
import { aboutClient, errorOf } from '@velin/sdk/internal'

/** Opens a stream, which the signal closes. */
export type OpenStream<Item> = (signal: AbortSignal) => AsyncIterable<Item>

interface Follower<Item> {
  onItem(item: Item): void
  /** The stream has ended, or could not be opened. */
  onBreak(error: unknown, isRefused: boolean): void
}

const firstPause = 500
const longestPause = 10_000

/** A refusal seldom passes soon. It may, though: a right returns, or a proxy finds its server again. */
function isRefusal(error: unknown): boolean {
  return isVelinError(error, 'unauthenticated', 'forbidden', 'not-found', 'invalid', 'unsupported')
}

/** Follows a stream until the signal aborts, and opens it again after each break, ever more slowly. */
export async function follow<Item>(
  open: OpenStream<Item>,
  { onItem, onBreak }: Follower<Item>,
  signal: AbortSignal,
): Promise<void> {
  let pause = firstPause
  while (!signal.aborted) {
    try {
      for await (const item of open(signal)) {
        if (signal.aborted) return
        pause = firstPause
        onItem(item)
      }
      throw errorOf('network', aboutClient.hasClosed())
    } catch (error) {
      if (signal.aborted) return
      onBreak(error, isRefusal(error))
      if (isRefusal(error)) pause = longestPause
    }
    await new Promise((resolve) => setTimeout(resolve, pause))
    pause = Math.min(pause * 2, longestPause)
  }
}
