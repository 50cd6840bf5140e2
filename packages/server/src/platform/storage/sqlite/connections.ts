import Database from 'better-sqlite3'
import { monotonic } from '../../time.ts'

const maxIdle = 24
const maxStatements = 200
const idleTime = 30_000

/** On macOS a plain sync leaves a write in the drive's cache. Elsewhere `fullfsync` does nothing. */
export function makeDurable(db: Database.Database): void {
  db.pragma('synchronous = full')
  db.pragma('fullfsync = on')
}

/** An open SQLite file, with its prepared statements. */
export class Connection {
  readonly file: string
  readonly db: Database.Database
  releasedAt = 0
  /** Its file is being removed, so it is closed as soon as it is released. */
  isLetGo = false
  readonly #statements = new Map<string, Database.Statement>()

  constructor(file: string) {
    this.file = file
    // No busy timeout: it would block the thread. The driver waits for a lock without blocking.
    this.db = new Database(file, { fileMustExist: true, timeout: 0 })
    try {
      makeDurable(this.db)
      this.db.pragma('cache_size = -2000')
      this.db.pragma('journal_size_limit = 16777216')
    } catch (error) {
      this.db.close()
      throw error
    }
  }

  prepare(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.db.prepare(sql)
    if (this.#statements.size >= maxStatements) this.#statements.clear()
    this.#statements.set(sql, statement)
    return statement
  }
}

/** A thread's connections to all files. Few stay open, since each holds three file descriptors. */
export class Connections {
  /** The longest unused comes first. */
  #idle: Connection[] = []
  readonly #inUse = new Set<Connection>()
  readonly #sweeper = setInterval(() => {
    this.#closeIdle(({ releasedAt }) => releasedAt < monotonic() - idleTime)
  }, idleTime).unref()

  take(file: string): Connection {
    const index = this.#idle.findLastIndex((connection) => connection.file === file)
    const connection = (index >= 0 && this.#idle.splice(index, 1)[0]) || new Connection(file)
    this.#inUse.add(connection)
    return connection
  }

  release(connection: Connection): void {
    this.#inUse.delete(connection)
    if (connection.isLetGo) return void connection.db.close()
    connection.releasedAt = monotonic()
    this.#idle.push(connection)
    if (this.#idle.length > maxIdle) this.#idle.shift()?.db.close()
  }

  /** Closes the connections to a file: those in use, once their transactions have ended. */
  letGo(file: string): void {
    for (const connection of this.#inUse) connection.isLetGo ||= connection.file === file
    this.#closeIdle((connection) => connection.file === file)
  }

  #closeIdle(isUnwanted: (connection: Connection) => boolean): void {
    for (const connection of this.#idle.filter(isUnwanted)) connection.db.close()
    this.#idle = this.#idle.filter(({ db }) => db.open)
  }

  close(): void {
    clearInterval(this.#sweeper)
    this.#closeIdle(() => true)
  }
}
