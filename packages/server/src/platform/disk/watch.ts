import { messageOf } from '@velin/sdk'
import type { Platform } from '../platform.ts'
import { day, hour, minute, monotonic } from '../time.ts'
import { hoursKept } from './growth.ts'
import type { Room } from './room.ts'
import { judgeRooms, readSpace, readUsage, type Usage, writeUsage } from './usage.ts'

type Parts = Pick<Platform, 'settings' | 'storage' | 'log'>

const interval = 5 * minute
const places = { disk: 'The disk', store: 'The room that --database-room gives' }
const megabytes = (bytes: number): number => Math.round(bytes / 1e6)

/** Gives the function that logs a place's trouble when it begins or changes, and then once a day. */
function reporterOf({ log }: Parts, place: string): (room: Room | undefined) => void {
  let last = { trouble: '', at: 0 }
  return (room) => {
    if (!room) return
    const { isLow, isFilling, freeBytes = 0, growthPerDay, daysLeft } = room
    const trouble = (isLow && 'is nearly full') || (isFilling && 'will soon be full') || ''
    if (trouble === last.trouble && (!trouble || monotonic() - last.at < day)) return
    last = { trouble, at: monotonic() }
    const fields = {
      freeMB: megabytes(freeBytes),
      ...(growthPerDay && { growthMBPerDay: megabytes(growthPerDay) }),
      ...(daysLeft !== undefined && { daysLeft }),
    }
    if (trouble) log.warn(`${place} ${trouble}`, fields)
    else log.info(`${place} is no longer short`, fields)
  }
}

function withReading(used: number[], bytes: number | undefined): number[] {
  return bytes === undefined ? used : [...used, bytes].slice(-hoursKept)
}

/** Notes how much room is used, and warns in the log. It gives the function that ends that. */
export async function watchDisk(parts: Parts): Promise<() => Promise<void>> {
  const { settings, storage, log } = parts
  const report = { disk: reporterOf(parts, places.disk), store: reporterOf(parts, places.store) }
  const usage: Usage = await readUsage(settings)
  // Hours are those that the server has run, so neither a stop nor the clock bends the forecast.
  let notedAt = usage.disk.length > 0 ? monotonic() : -Infinity
  let hasFailed = false

  async function look(): Promise<void> {
    // A database that is away is reported by those who write to it.
    const bytes = await storage.size().catch(() => undefined)
    const space = await readSpace(settings)
    usage.storeBytes = bytes ?? usage.storeBytes
    if (monotonic() - notedAt > hour - interval / 2) {
      notedAt = monotonic()
      usage.disk = withReading(usage.disk, space && space.total - space.free)
      usage.store = withReading(usage.store, bytes)
    }
    const rooms = judgeRooms(settings, space, usage)
    report.disk(rooms.disk)
    report.store(rooms.store)
    try {
      await writeUsage(settings, usage)
      hasFailed = false
    } catch (error) {
      if (!hasFailed) log.warn(`The use of the disk cannot be noted: ${messageOf(error)}`)
      hasFailed = true
    }
  }

  let looking = look()
  await looking
  const timer = setInterval(() => {
    looking = looking.then(look)
  }, interval)
  return () => {
    clearInterval(timer)
    return looking
  }
}
