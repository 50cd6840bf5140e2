import type { ServerHealth } from '@velin/sdk'
import { formatBytes } from '../output/text.ts'

type Room = NonNullable<ServerHealth['disk']>

/** A forecast further off than this is not worth a word. */
const mostDays = 999

function daysText(days: number): string {
  return days < 2 ? 'under 2 days left' : `about ${days} days left`
}

function figuresOf({ freeBytes, growthPerDay, daysLeft }: Room): string[] {
  return [
    freeBytes !== undefined && `${formatBytes(freeBytes)} free`,
    !!growthPerDay && `+${formatBytes(growthPerDay)} a day`,
    daysLeft !== undefined && daysLeft <= mostDays && daysText(daysLeft),
  ].filter((text) => text !== false)
}

/** The sentence for each need of room. */
export function roomTroubles({ disk, store }: ServerHealth): Record<string, string> {
  const told = (what: string, room: Room | null | undefined): string => {
    const figures = room ? figuresOf(room).join(', ') : ''
    return `${what}${figures && `: ${figures}`}.`
  }
  return {
    disk: told("The server's disk is nearly full", disk),
    diskFilling: told("The server's disk is filling", disk),
    store: told('The database is running out of room', store),
  }
}

/** What a super admin is told of the store's size and of what is to come. */
export function roomFacts({ disk, store, database, needs }: ServerHealth): string | undefined {
  if (store?.bytes === undefined) return undefined
  const figures = [formatBytes(store.bytes), ...(needs.includes('store') ? [] : figuresOf(store))]
  const size = `Databases: ${figures.join(', ')}.`
  if (database === 'postgres') {
    return store.freeBytes === undefined ? `${size} Their free room is not known.` : size
  }
  if (!disk || disk.isLow || disk.isFilling) return size
  const { growthPerDay, daysLeft } = disk
  if (growthPerDay === undefined) return `${size} The disk has no forecast yet.`
  const isFar = daysLeft === undefined || daysLeft > mostDays
  return `${size} Disk: ${isFar ? 'years left at this rate' : daysText(daysLeft)}.`
}
