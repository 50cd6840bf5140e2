import { readFile, rename, statfs, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import type { Settings } from '../settings/read-settings.ts'
import { judgeRoom, type Room, type Space } from './room.ts'

type Where = Pick<Settings, 'data' | 'databaseUrl' | 'databaseRoom'>

const usage = z.object({
  /** Bytes in use at each hour that the server has run, the oldest first. */
  disk: z.array(z.number()),
  store: z.array(z.number()),
  /** The size of all databases, when it was last looked at. */
  storeBytes: z.number().optional(),
})
/** It is kept in the data folder and in no database, since a backup must not carry it to another disk. */
export type Usage = z.output<typeof usage>

const fileOf = ({ data }: Where): string => join(data, 'disk-use.json')

/** Without a readable file, the forecast begins anew, and the status says that it has none. */
export async function readUsage(where: Where): Promise<Usage> {
  try {
    return usage.parse(JSON.parse(await readFile(fileOf(where), 'utf8')))
  } catch {
    return { disk: [], store: [] }
  }
}

export async function writeUsage(where: Where, kept: Usage): Promise<void> {
  await writeFile(`${fileOf(where)}.new`, JSON.stringify(kept))
  await rename(`${fileOf(where)}.new`, fileOf(where))
}

/** That of SQLite's files, which may have a disk of their own, or else of the data folder. */
export function readSpace({ data, databaseUrl }: Where): Promise<Space | undefined> {
  return statfs(databaseUrl ? data : join(data, 'databases')).then(
    ({ bavail, blocks, bsize }) => ({ free: bavail * bsize, total: blocks * bsize }),
    () => undefined,
  )
}

export interface Rooms {
  disk: Room | undefined
  store: (Room & { bytes: number }) | undefined
}

/** PostgreSQL tells its size but not its disk's, so a store has only the room that a setting gives it. */
export function judgeRooms(
  { databaseRoom: total }: Pick<Where, 'databaseRoom'>,
  space: Space | undefined,
  { disk, store, storeBytes: bytes }: Usage,
): Rooms {
  const given =
    total && bytes !== undefined ? { free: Math.max(0, total - bytes), total } : undefined
  return {
    disk: space && judgeRoom(space, disk),
    store: bytes === undefined ? undefined : { ...judgeRoom(given, store), bytes },
  }
}

export async function readRooms(where: Where): Promise<Rooms> {
  return judgeRooms(where, await readSpace(where), await readUsage(where))
}
