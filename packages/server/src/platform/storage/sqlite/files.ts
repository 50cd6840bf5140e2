import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads'
import Database from 'better-sqlite3'
import * as z from 'zod'

export const endings = ['', '-wal', '-shm', '-journal']

/** For each database whose file has another name than its own, that name. */
const redirections = z.object({
  inUse: z.record(z.string(), z.string()),
  retired: z.record(z.string(), z.string()),
})
type Redirections = z.output<typeof redirections>

const listIn = (folder: string): string => join(folder, 'redirections.json')
const fileIn = (folder: string, name: string): string => join(folder, `${name}.sqlite`)

export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  const descriptor = openSync(folder, 'r')
  fsyncSync(descriptor)
  closeSync(descriptor)
}

function readList(folder: string): Redirections {
  if (!existsSync(listIn(folder))) return { inUse: {}, retired: {} }
  return redirections.parse(JSON.parse(readFileSync(listIn(folder), 'utf8')))
}

function writeList(folder: string, list: Redirections): void {
  const draft = `${listIn(folder)}.tmp`
  writeFileSync(draft, JSON.stringify(list), { flush: true })
  renameSync(draft, listIn(folder))
  syncFolder(folder)
}

/**
 * Which file each database is in. SQLite's files must not be renamed while any thread has them open,
 * so one that replaces another keeps its name, and a list beside them leads to it.
 */
export class Files {
  readonly #folder: string
  readonly #changes: BroadcastChannel
  #list: Redirections | undefined

  constructor(folder: string) {
    this.#folder = folder
    this.#changes = new BroadcastChannel(`redirections in ${folder}`)
    this.#changes.onmessage = () => (this.#list = undefined)
    this.#changes.unref()
  }

  /** It does not wait for the event loop to bring news, or a write could go to the replaced file. */
  #current(): Redirections {
    // Node takes a broadcast channel here too, which its types do not say.
    while (receiveMessageOnPort(this.#changes as unknown as MessagePort)) this.#list = undefined
    this.#list ??= readList(this.#folder)
    return this.#list
  }

  /** Gives the way to a database's file as of each moment. It is asked before every statement. */
  finder(name: string): () => string {
    const own = fileIn(this.#folder, name)
    return () => {
      const { inUse, retired } = this.#current()
      const other = inUse[name] ?? retired[name]
      return other ? fileIn(this.#folder, other) : own
    }
  }

  /** Whether the file of that name now serves as another database. */
  standsIn(name: string): boolean {
    return Object.values(this.#current().inUse).includes(name)
  }

  redirect(name: string, by: string, retiredAs: string): void {
    if (this.standsIn(by)) return
    const { inUse, retired } = this.#current()
    try {
      writeList(this.#folder, {
        inUse: { ...inUse, [name]: by },
        retired: { ...retired, [retiredAs]: inUse[name] ?? name },
      })
    } finally {
      this.#list = undefined
      this.#changes.postMessage('changed')
    }
  }

  close(): void {
    this.#changes.close()
  }
}

/** Folds a file's write-ahead log into it, and tells whether nobody else has it open. */
function isAtRest(file: string): boolean {
  const db = new Database(file, { fileMustExist: true })
  try {
    db.pragma('schema_version')
  } finally {
    db.close()
  }
  return !existsSync(`${file}-wal`)
}

/**
 * Gives every file its database's name again. Call it with the data folder's lock, and with no
 * database open. It is safe to repeat after a crash at any step.
 */
export function settleFiles(dataFolder: string): void {
  const folder = join(dataFolder, 'databases')
  if (!existsSync(listIn(folder))) return
  const { inUse, retired } = readList(folder)
  for (const name of Object.values(retired)) {
    for (const ending of endings) rmSync(fileIn(folder, name) + ending, { force: true })
  }
  syncFolder(folder)
  // A retired file's name is about to be in use again.
  writeList(folder, { inUse, retired: {} })
  for (const [name, other] of Object.entries(inUse)) {
    const file = fileIn(folder, other)
    if (!existsSync(file)) continue
    if (!isAtRest(file)) return
    renameSync(file, fileIn(folder, name))
  }
  syncFolder(folder)
  rmSync(listIn(folder))
  syncFolder(folder)
}
