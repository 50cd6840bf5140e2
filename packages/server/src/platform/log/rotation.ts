import { nextLog } from '@velin/sdk/internal'
import { markAt, type Position } from './reading/cursor.ts'
import { fileNames, isLogName, type OpenFile, openFile, stateOf } from './reading/folder.ts'

async function nameOf(folder: string, names: string[], identity: string): Promise<string[]> {
  const states = await Promise.all(names.map((name) => stateOf(folder, name)))
  return names.filter((_, index) => states[index]?.identity === identity)
}

/**
 * Opens the file in which a position is still good: the same file under any name, or else a copy
 * of it, such as logrotate's `copytruncate` leaves beside it.
 */
export async function findPlace(folder: string, place: Position): Promise<OpenFile | undefined> {
  const names = await fileNames(folder)
  const stem = place.file.replace(/\.log$/, '')
  const copies = place.offset > 0 ? names.filter((name) => name.startsWith(stem)) : []
  for (const name of new Set([...(await nameOf(folder, names, place.identity)), ...copies])) {
    const file = await openFile(folder, name)
    if (file && (await markAt(file.handle, place.offset)) === place.mark) return file
    await file?.handle.close()
  }
  return undefined
}

/** logrotate's `app.log.2`, `app.log.1` or `app.log-20260310`, oldest first. */
function renamedFrom(file: string, names: string[]): string[] {
  const suffixOf = (name: string): string => name.slice(file.length)
  const ageOf = (name: string): number => {
    const number = Number(suffixOf(name).slice(1))
    return suffixOf(name).startsWith('.') ? number : -number
  }
  return names
    .filter((name) => name.startsWith(file) && /^[.-]\d+$/.test(suffixOf(name)))
    .sort((a, b) => ageOf(b) - ageOf(a))
}

/** The file that a follower reads next, and the name that it follows from then on. */
export interface Successor {
  name: string
  file: string
}

/** Where the writer has gone on. An empty file does not count: the old one may still be in use. */
export async function findSuccessor(
  folder: string,
  { file, identity, rolls }: Position,
): Promise<Successor | undefined> {
  const names = await fileNames(folder)
  const current = names.includes(file) && isLogName(file) ? await stateOf(folder, file) : undefined
  if (current?.identity !== identity) {
    const renamed = renamedFrom(file, names)
    const [ownName] = await nameOf(folder, renamed, identity)
    const between = ownName && renamed[renamed.indexOf(ownName) + 1]
    if (between) return { name: between, file }
    if (current?.size) return { name: file, file }
  }
  const logs = rolls ? names.filter(isLogName) : []
  for (let name = nextLog(file, logs); name; name = nextLog(name, logs)) {
    const state = await stateOf(folder, name)
    if (state?.size && state.modified) return { name, file: name }
  }
  return undefined
}
