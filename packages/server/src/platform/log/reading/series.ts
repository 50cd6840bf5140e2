import { type LogQuery, newestLog } from '@velin/sdk'
import { aboutLogs, errorOf, logSeries } from '@velin/sdk/internal'
import {
  fileNames,
  isLogName,
  listLogs,
  noSuchLog,
  type OpenFile,
  openFile,
  openIdentical,
  stateOf,
} from './folder.ts'
import { originOf, renamedFrom } from './renamed.ts'

/** Which files to read: one, or also those before it, back to the last that `since` can be in. */
export type LogChoice = Pick<LogQuery, 'file' | 'allFiles' | 'since'>

/** A file, and the name that it had when it was chosen. */
export interface ChosenLog {
  name: string
  identity: string
}

export interface OpenLog extends ChosenLog, OpenFile {
  size: number
}

export interface ChosenLogs {
  /** Oldest first. The last is the one that was asked for. */
  logs: ChosenLog[]
  /** Earlier files that are compressed. */
  unread: string[]
}

const compressed = /\.(gz|xz|bz2|zst|lz4|zip)$/

/** The names of a log's series, as far as the log itself, oldest first. */
async function namesUpTo(folder: string, file: string, names: string[]): Promise<string[]> {
  const last = originOf(file)?.origin ?? file
  const origins = names.map((name) => originOf(name)?.origin ?? name).filter(isLogName)
  const series = logSeries(last, origins)
  const inOrder: string[] = []
  for (const log of series.slice(0, series.indexOf(last) + 1)) {
    inOrder.push(...(await renamedFrom(folder, log, names)).map(({ name }) => name), log)
  }
  return inOrder.slice(0, inOrder.indexOf(file) + 1)
}

/** The compressed files of a log and of those before it, whose last writing `isWanted`. */
export async function compressedOf(
  folder: string,
  file: string,
  isWanted: (writtenAt: number) => boolean,
): Promise<string[]> {
  const unread: string[] = []
  for (const name of (await fileNames(folder)).filter((one) => compressed.test(one))) {
    const plain = name.replace(compressed, '')
    const origin = originOf(plain)?.origin ?? plain
    if (logSeries(file, [origin]).indexOf(origin) !== 0) continue
    const state = await stateOf(folder, name)
    if (state?.modified && isWanted(state.writtenAt)) unread.push(name)
  }
  return unread.sort()
}

/** A name from a request is only ever compared with the listing, so it cannot be a path. */
export async function chooseLogs(folder: string, choice: LogChoice): Promise<ChosenLogs> {
  const { allFiles, since } = choice
  const file = choice.file || newestLog(await listLogs(folder))
  const names = await fileNames(folder)
  if (!names.includes(file) || !(isLogName(file) || originOf(file))) throw noSuchLog(file)
  const logs: ChosenLog[] = []
  for (const name of allFiles ? (await namesUpTo(folder, file, names)).reverse() : [file]) {
    const state = await stateOf(folder, name)
    if (!state && name === file) throw noSuchLog(file)
    if (!state || (name !== file && !state.modified)) continue
    // A rotation during this very loop shows one file under two names.
    if (logs.some(({ identity }) => identity === state.identity)) continue
    const isOld = since && state.modified && state.modified < since
    if (name === file || !isOld) logs.unshift({ name, identity: state.identity })
  }
  const isRecent = (writtenAt: number): boolean => !since || writtenAt >= since.getTime()
  return { logs, unread: allFiles ? await compressedOf(folder, file, isRecent) : [] }
}

/** Opens each file in turn, under whatever name it has by then, and closes it before the next. */
export async function* openEach(folder: string, logs: ChosenLog[]): AsyncGenerator<OpenLog> {
  for (const { name, identity } of logs) {
    let file = await openFile(folder, name)
    if (file?.identity !== identity) {
      await file?.handle.close()
      file = await openIdentical(folder, identity)
    }
    if (!file) throw errorOf('conflict', aboutLogs.goneMeanwhile({ file: name }))
    try {
      yield { ...file, name, size: (await file.handle.stat()).size }
    } finally {
      await file.handle.close()
    }
  }
}

/** The files that a query reads, each open until the next is asked for. */
export async function* openLogs(
  folder: string,
  choice: LogChoice,
  order: 'oldestFirst' | 'newestFirst',
): AsyncGenerator<OpenLog> {
  const { logs } = await chooseLogs(folder, choice)
  yield* openEach(folder, order === 'oldestFirst' ? logs : logs.reverse())
}
