import { constants, createGzip } from 'node:zlib'
import { version } from '../../../../package.json'
import type { Tables } from '../engine.ts'
import { type DatabaseLine, encodeCell, formatVersion, type Header } from './format.ts'

type Row = Record<string, unknown>

const chunkSize = 256 * 1024

/** Writes a dump's lines, waiting whenever its reader is behind. */
export interface DumpWriter {
  begin(format: Header['format']): Promise<void>
  /** With `projectId`, only that project's rows. Tables named in `skip` are left empty. */
  database(
    which: Omit<DatabaseLine, 'migrations'>,
    tables: Tables,
    only?: { projectId?: number; skip?: string[] },
  ): Promise<void>
  /** Begins a database whose tables follow by `rows`. */
  name(which: DatabaseLine): Promise<void>
  /** More rows of the database that was named last. A table may come more than once. */
  rows(table: string, pages: AsyncIterable<Row[]>): Promise<void>
  end(): Promise<void>
}

async function* rowsOf(pages: AsyncIterable<Row[]>): AsyncGenerator<Row> {
  for await (const page of pages) yield* page
}

function writerTo(line: (value: unknown) => Promise<void> | undefined): DumpWriter {
  async function write(table: string, rows: AsyncIterable<Row>): Promise<void> {
    let isFirst = true
    for await (const row of rows) {
      if (isFirst) await line({ table, columns: Object.keys(row) })
      isFirst = false
      await line(Object.values(row).map(encodeCell))
    }
  }

  return {
    begin: async (format) => line({ format, formatVersion, version, time: new Date() }),
    async database(which, { names, rows }, { projectId, skip = [] } = {}) {
      let migrations = 0
      for await (const _ of rows('migration')) migrations++
      await line({ ...which, migrations })
      for (const table of names.filter((name) => name !== 'migration' && !skip.includes(name))) {
        await write(table, rows(table, projectId))
      }
    },
    name: async (which) => line(which),
    rows: (table, pages) => write(table, rowsOf(pages)),
    end: async () => line({ end: true }),
  }
}

/**
 * The gzipped bytes of what `fill` writes. Several such pieces in a row are one valid file. With
 * `isDense`, for rows that are compressed already, no time goes into looking for repeats.
 */
export async function* writeDump(
  fill: (writer: DumpWriter) => Promise<void>,
  { isDense = false } = {},
): AsyncGenerator<Buffer> {
  const strategy = isDense ? constants.Z_HUFFMAN_ONLY : constants.Z_DEFAULT_STRATEGY
  const gzip = createGzip({ level: 3, chunkSize, strategy })
  let pending = ''

  function flush(): Promise<void> {
    const text = pending
    pending = ''
    return new Promise((resolve, reject) => {
      const closed = (): void => reject(new Error('The reader of the dump has gone.'))
      gzip.once('close', closed).write(text, (error) => {
        gzip.off('close', closed)
        if (error) reject(error)
        else resolve()
      })
    })
  }

  const writer = writerTo((value) => {
    pending += `${JSON.stringify(value)}\n`
    return pending.length >= chunkSize ? flush() : undefined
  })
  const filling = fill(writer).then(
    () => gzip.end(pending),
    (error) => gzip.destroy(error),
  )
  try {
    yield* gzip
  } finally {
    await filling
  }
}
