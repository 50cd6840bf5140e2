import { nextLog } from '@velin/sdk/internal'
import { markAt, type Position } from './reading/cursor.ts'
import {
  birthOf,
  fileNames,
  isLogName,
  namesOfIdentity,
  type OpenFile,
  openFile,
  stateOf,
} from './reading/folder.ts'
import { type Renamed, renamedFrom } from './reading/renamed.ts'

/**
 * Opens the file in which a position is still good: the same file under any name, or else a copy
 * of it, such as logrotate's `copytruncate` leaves beside it.
 */
export async function findPlace(folder: string, place: Position): Promise<OpenFile | undefined> {
  const names = await fileNames(folder)
  const stem = place.file.replace(/\.log$/, '')
  const copies = place.offset > 0 ? names.filter((name) => name.startsWith(stem)) : []
  const own = await namesOfIdentity(folder, names, place.identity)
  for (const name of new Set([...own, ...copies])) {
    const file = await openFile(folder, name)
    if (file && (await markAt(file.handle, place.offset)) === place.mark) return file
    await file?.handle.close()
  }
  return undefined
}

/** The file that a follower reads next, and the name that it follows from then on. */
export interface Successor {
  name: string
  identity: string
  file: string
}

/** The first of the renamed files that was written after the follower's own. */
function firstAfter(renamed: Renamed[], { identity, writtenAt }: Position): Renamed | undefined {
  const own = renamed.findIndex((one) => one.identity === identity)
  // Its own may have been deleted or compressed, and then only the times tell.
  const later =
    own >= 0
      ? renamed.slice(own + 1)
      : renamed.filter((one) => one.writtenAt > (writtenAt ?? Infinity))
  // Whatever has touched an older file, it has been read or passed over already.
  return later.find((one) => birthOf(one.identity) >= birthOf(identity))
}

async function successorAmong(
  folder: string,
  names: string[],
  place: Position,
  hasNoPlace: boolean,
): Promise<Successor | undefined> {
  const { file, rolls } = place
  const current = names.includes(file) && isLogName(file) ? await stateOf(folder, file) : undefined
  if (current?.identity !== place.identity) {
    const between = firstAfter(await renamedFrom(folder, file, names), place)
    if (between) return { name: between.name, identity: between.identity, file }
  }
  if (current?.size && (current.identity !== place.identity || hasNoPlace)) {
    return { name: file, identity: current.identity, file }
  }
  const logs = rolls ? names.filter(isLogName) : []
  for (let name = nextLog(file, logs); name; name = nextLog(name, logs)) {
    const state = await stateOf(folder, name)
    if (state?.size && state.modified) return { name, identity: state.identity, file: name }
  }
  return undefined
}

/**
 * Where the writer has gone on. An empty file does not count: the old one may still be in use. For
 * a follower that `hasNoPlace` any more, even the same file counts: it has been truncated.
 */
export async function findSuccessor(
  folder: string,
  place: Position,
  { hasNoPlace }: { hasNoPlace: boolean },
): Promise<Successor | undefined> {
  const look = async (): Promise<Successor | undefined> =>
    successorAmong(folder, await fileNames(folder), place, hasNoPlace)
  const found = await look()
  // A look in the midst of a rotation can pass over a file, so a second has to agree.
  return found && (await look())?.identity === found.identity ? found : undefined
}
