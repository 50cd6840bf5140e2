import type { ServerHealth } from '@velin/sdk'
import { growthOf } from './growth.ts'

export type Room = NonNullable<ServerHealth['disk']>

export interface Space {
  free: number
  total: number
}

const low = { bytes: 1e9, share: 0.1 }
/** Time enough to get a disk, also over a holiday. */
const warnedDays = 14

/** How a place stands, from its space if that is known, and its hourly use. */
export function judgeRoom(space: Space | undefined, used: readonly number[] = []): Room {
  const growthPerDay = growthOf(used)
  const daysLeft = space && growthPerDay ? Math.floor(space.free / growthPerDay) : undefined
  return {
    isLow: !!space && space.free < Math.min(low.bytes, space.total * low.share),
    freeBytes: space?.free,
    isFilling: daysLeft !== undefined && daysLeft < warnedDays,
    growthPerDay,
    daysLeft,
  }
}
