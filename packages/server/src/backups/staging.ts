import { aboutDumps, isReadable, sentenceOf } from '@velin/sdk/internal'
import { liveMigrations } from '../plant/store/open.ts'
import {
  type DatabaseLine,
  decodeCell,
  type Header,
  markerLine,
} from '../platform/storage/dump/format.ts'
import { batchesOf, insertBatch } from '../platform/storage/dump/insert.ts'
import { damaged, openDump, tooNew } from '../platform/storage/dump/read.ts'
import type { AnyDatabase, AnySchema } from '../platform/storage/engine.ts'
import { refusalFor } from '../platform/storage/failures.ts'
import { migrate } from '../platform/storage/migrate.ts'
import type { Storage } from '../platform/storage/storage.ts'
import { systemMigrations } from '../platform/storage/system-schema.ts'
import { dropLooseStore, newStoreName } from '../projects/loose-stores.ts'
import { type ProjectDatabase, projectMigrations } from '../projects/project-schema.ts'
import { stampOf } from '../projects/record-rows.ts'
import { readyRecordings } from './ready-recordings.ts'

const migrationsOf = { system: systemMigrations, project: projectMigrations, live: liveMigrations }

const batchesAtOnce = 20

/** A dump, loaded into new databases of today's schema that nothing uses yet. */
export interface Staged {
  header: Header
  /** The name of the database that a part went into. It throws if the dump lacks that part. */
  store(database: DatabaseLine['database'], projectId?: number): string
}

/** The lines of a dump, with one line of look-ahead. */
class Lines {
  current: unknown
  readonly #iterator: AsyncIterator<unknown>

  constructor(lines: AsyncIterable<unknown>) {
    this.#iterator = lines[Symbol.asyncIterator]()
  }

  async advance(): Promise<void> {
    this.current = (await this.#iterator.next()).value
  }

  get marker(): ReturnType<typeof markerLine.parse> {
    const marker = markerLine.safeParse(this.current).data
    if (!marker)
      throw damaged(this.current === undefined ? aboutDumps.cutShort() : aboutDumps.misplacedLine())
    return marker
  }

  async *rows(columns: string[]): AsyncGenerator<Record<string, unknown>> {
    for (await this.advance(); Array.isArray(this.current); await this.advance()) {
      const cells: unknown[] = this.current
      yield Object.fromEntries(columns.map((column, index) => [column, decodeCell(cells[index])]))
    }
  }

  async close(): Promise<void> {
    await this.#iterator.return?.()
  }
}

/** Rows are gathered before their transaction begins, since the next may be long in coming. */
async function loadTables(db: AnyDatabase, lines: Lines): Promise<void> {
  const gathered: [table: string, batch: Record<string, unknown>[]][] = []
  const store = (): Promise<void> =>
    db.transaction().execute(async (transaction) => {
      for (const [table, batch] of gathered.splice(0)) await insertBatch(transaction, table, batch)
    })
  await lines.advance()
  for (let marker = lines.marker; 'table' in marker; marker = lines.marker) {
    for await (const batch of batchesOf(lines.rows(marker.columns))) {
      gathered.push([marker.table, batch])
      if (gathered.length === batchesAtOnce) await store()
    }
  }
  await store()
}

/** Fills a database at the schema that it was dumped with, and then migrates it. */
async function loadDatabase(
  storage: Storage,
  name: string,
  part: DatabaseLine,
  lines: Lines,
): Promise<void> {
  const migrations = migrationsOf[part.database]
  await storage.create(name)
  await migrate(storage, name, migrations.slice(0, part.migrations))
  await loadTables(storage.connect<AnySchema>(name), lines).catch((error) => {
    throw refusalFor(error) ?? damaged(sentenceOf(error))
  })
  await migrate(storage, name, migrations)
  if (part.database === 'live') await storage.analyze(name)
}

/** A release can raise a kind's version, or add a kind, without a migration. */
async function holdsNewerRecords(db: ProjectDatabase): Promise<boolean> {
  const rows = await db.selectFrom('record').select(['kind', 'fields']).execute()
  return rows.some(({ kind, fields }) => !isReadable(kind, stampOf(fields)))
}

/**
 * Loads a whole dump beside the data in use, and only then calls `use`. Whatever `use` does not
 * keep is dropped afterwards, or at the next start.
 */
export async function withStaged<T>(
  storage: Storage,
  bytes: AsyncIterable<Uint8Array>,
  format: Header['format'],
  use: (staged: Staged) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { header, lines: values } = await openDump(bytes, format)
  const lines = new Lines(values)
  const stores = new Map<string, string>()
  const keyOf = (database: string, id?: number): string => (id ? `${database}_${id}` : database)

  function store(database: string, projectId?: number): string {
    const name = stores.get(keyOf(database, projectId))
    if (!name) throw damaged(aboutDumps.lacksDatabase({ name: keyOf(database, projectId) }))
    return name
  }

  try {
    await lines.advance()
    for (let part = lines.marker; 'database' in part; part = lines.marker) {
      const key = keyOf(part.database, part.id)
      if (part.migrations > migrationsOf[part.database].length) throw tooNew(header)
      if (stores.has(key)) throw damaged(aboutDumps.repeatsDatabase({ name: key }))
      const name = await newStoreName(storage.system, key === 'system' ? 'staged_system' : key)
      stores.set(key, name)
      await loadDatabase(storage, name, part, lines)
      const isProject = part.database === 'project'
      if (isProject && (await holdsNewerRecords(storage.connect(name)))) throw tooNew(header)
    }
    const isClosed = 'end' in lines.marker
    // Reading on to the very end is what makes gzip check its sum.
    await lines.advance()
    if (!isClosed || lines.current !== undefined) throw damaged(aboutDumps.misplacedLine())
    const live = stores.get('live')
    if (live) await readyRecordings(storage, live, signal)
    return await use({ header, store })
  } finally {
    await lines.close()
    for (const name of stores.values()) await dropLooseStore(storage, name)
  }
}
