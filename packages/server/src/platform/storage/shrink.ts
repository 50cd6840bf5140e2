import type { Engine } from './engine.ts'
import type { Pace } from './pace.ts'

/** Gives the room that deleted rows have left back to the disk, as far as the engine can. */
export async function shrink(engine: Engine, name: string, pace: Pace): Promise<void> {
  for (let hasMore = true; hasMore; ) hasMore = await pace.step(() => engine.shrink(name))
}
