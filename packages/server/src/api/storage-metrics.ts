import { Gauge } from 'prom-client'
import { readConverted } from '../plant/overview/health.ts'
import { readRooms } from '../platform/disk/usage.ts'
import { second } from '../platform/time.ts'
import { pause } from '../platform/wakeup.ts'
import type { Services } from '../projects/services.ts'
import { registry } from './metrics.ts'

const registers = [registry]
const gaugeOf = (name: string, help: string): Gauge<'place'> =>
  new Gauge({ name: `velin_storage_${name}`, help, labelNames: ['place'], registers })

const ofRoom = [
  ['freeBytes', gaugeOf('free_bytes', 'Free room on the disk, or of --database-room')],
  ['growthPerDay', gaugeOf('growth_bytes_per_day', 'How fast the disk or the store fills')],
  ['daysLeft', gaugeOf('days_left', 'Days until it is full at that rate')],
] as const
const used = gaugeOf('used_bytes', 'The size of all databases')
const converted = gaugeOf('converted_ratio', 'The share of trends done, during a conversion')

/** Brings the metrics of room up to date. What is not known has no line, and is never given as 0. */
export async function readStorageMetrics(services: Services): Promise<void> {
  const rooms = await readRooms(services.settings)
  const answered = new AbortController()
  // A scrape is wanted most while the database is slow.
  const percent = await Promise.race([readConverted(services), pause(second, answered.signal)])
    .catch(() => undefined)
    .finally(() => answered.abort())
  for (const [field, gauge] of ofRoom) {
    gauge.reset()
    for (const [place, room] of Object.entries(rooms)) {
      if (room?.[field] !== undefined) gauge.set({ place }, room[field])
    }
  }
  if (rooms.store) used.set({ place: 'store' }, rooms.store.bytes)
  converted.reset()
  if (typeof percent === 'number') converted.set({ place: 'store' }, percent / 100)
}
