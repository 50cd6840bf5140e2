import {
  isVelinError,
  type VelinClient,
  VelinError,
  type WatchedValue,
  WatchedValues,
} from '@velin/sdk'
import { requireFeature } from '../../framework/require.ts'

/** The most values that one page follows. */
export const mostValues = 10_000

/** Which values to follow. With neither, all of the project's. */
export interface ValueChoice {
  device?: string | undefined
  /** Of full names, in which `*` and `?` match. */
  pattern?: string | undefined
}

export interface ValueRow extends WatchedValue {
  /** When it last came, changed or not. */
  arrivedAt: Date | null
}

export function rowsOf(watched: WatchedValues): ValueRow[] {
  return [...watched.rows.values()].map((value) => ({
    ...value,
    arrivedAt: watched.arrivalOf(value) ?? value.time,
  }))
}

async function* followValues(
  client: VelinClient,
  { device, pattern }: ValueChoice,
  signal: AbortSignal,
): AsyncGenerator<WatchedValues> {
  await requireFeature(client, 'values.watch', 'show values')
  if (pattern) await requireFeature(client, 'choices', 'choose values by a pattern')
  const query = { device, matching: pattern ? [pattern] : undefined, heard: true }
  const watched = new WatchedValues()
  for await (const batch of client.values.watch(query, { signal })) {
    watched.add(batch)
    if (watched.rows.size > mostValues && !device) {
      watched.rows.clear()
      const text = `These are more than ${mostValues} values. m takes a narrower pattern.`
      throw new VelinError('too-large', text)
    }
    yield watched
  }
}

/** Opens streams of values. Once they have proved too many, it spares the server further tries. */
export class ValueSource {
  refusal: Error | undefined
  readonly #client: VelinClient
  readonly #choice: ValueChoice

  constructor(client: VelinClient, choice: ValueChoice) {
    this.#client = client
    this.#choice = choice
  }

  async *follow(signal: AbortSignal): AsyncGenerator<WatchedValues> {
    if (this.refusal) throw this.refusal
    try {
      yield* followValues(this.#client, this.#choice, signal)
    } catch (error) {
      if (isVelinError(error, 'too-large')) this.refusal = error
      throw error
    }
  }
}
