import { constants } from 'node:fs'
import { type FileHandle, lstat, open, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type LogFile, newestLogsFirst, type VelinError } from '@velin/sdk'
import { aboutLogs, errorOf } from '@velin/sdk/internal'
import { day } from '../../time.ts'

/** A file in the logs folder. Its identity stays the same when it is renamed. */
export interface FileState {
  identity: string
  size: number
  /** Null for a file that was written while the clock was ahead, or it would pass for the newest. */
  modified: Date | null
  /** When it was last written, in milliseconds with their fraction, whatever the clock was. */
  writtenAt: number
}

/** An open file, which can be read whatever becomes of its name. */
export interface OpenFile {
  handle: FileHandle
  identity: string
}

function absentAsUndefined(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT' || error.code === 'ELOOP') return undefined
  if (error.code === 'EACCES') {
    throw errorOf('conflict', aboutLogs.noPermission())
  }
  throw error
}

function identityOf(stats: { ino: number; birthtimeMs: number }): string {
  // The number of a deleted file is soon given to another.
  return `${stats.ino}-${stats.birthtimeMs}`
}

/** When the file of an identity was made, in milliseconds. Some file systems say 0 of all. */
export function birthOf(identity: string): number {
  return Number(identity.slice(identity.indexOf('-') + 1))
}

/** The names of the plain files. A link is left out, as it could lead anywhere. */
export async function fileNames(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(absentAsUndefined)
  return (entries ?? []).filter((entry) => entry.isFile()).map(({ name }) => name)
}

export async function stateOf(folder: string, name: string): Promise<FileState | undefined> {
  const stats = await lstat(join(folder, name)).catch(absentAsUndefined)
  if (!stats) return undefined
  const modified = stats.mtimeMs > Date.now() + day ? null : stats.mtime
  return { identity: identityOf(stats), size: stats.size, modified, writtenAt: stats.mtimeMs }
}

/** Opens one of `fileNames`. Undefined when it has gone since. */
export async function openFile(folder: string, name: string): Promise<OpenFile | undefined> {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW
  const handle = await open(join(folder, name), flags).catch(absentAsUndefined)
  return handle && { handle, identity: identityOf(await handle.stat()) }
}

/** Those of the names that are this file's. */
export async function namesOfIdentity(
  folder: string,
  names: string[],
  identity: string,
): Promise<string[]> {
  const states = await Promise.all(names.map((name) => stateOf(folder, name)))
  return names.filter((_, index) => states[index]?.identity === identity)
}

/** Opens a file under the name that it has now. Undefined when it has left the folder. */
export async function openIdentical(
  folder: string,
  identity: string,
): Promise<OpenFile | undefined> {
  const [name] = await namesOfIdentity(folder, await fileNames(folder), identity)
  const file = name === undefined ? undefined : await openFile(folder, name)
  if (file?.identity === identity) return file
  await file?.handle.close()
  return undefined
}

export function isLogName(name: string): boolean {
  return name.endsWith('.log')
}

/** Every `*.log` in the folder, newest first. */
export async function listLogs(folder: string): Promise<LogFile[]> {
  const names = (await fileNames(folder)).filter(isLogName)
  const states = await Promise.all(names.map((name) => stateOf(folder, name)))
  const files = names.flatMap((name, index) => {
    const state = states[index]
    return state ? [{ name, size: state.size, modified: state.modified }] : []
  })
  return newestLogsFirst(files)
}

export function noSuchLog(name: string): VelinError {
  return errorOf('not-found', aboutLogs.noSuchFile({ name: JSON.stringify(name) }))
}

/** A name from a request is only ever compared with the listing, so it cannot be a path. */
async function assertListed(folder: string, name: string): Promise<void> {
  if (!isLogName(name) || !(await fileNames(folder)).includes(name)) throw noSuchLog(name)
}

export async function openLog(folder: string, name: string): Promise<OpenFile> {
  await assertListed(folder, name)
  const file = await openFile(folder, name)
  if (!file) throw noSuchLog(name)
  return file
}

export async function removeLog(folder: string, name: string): Promise<void> {
  await assertListed(folder, name)
  await rm(join(folder, name), { force: true })
}
