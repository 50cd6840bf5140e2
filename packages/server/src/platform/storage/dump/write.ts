import { createGzip } from 'node:zlib'
import { version } from '../../../../package.json'
import type { Tables } from '../engine.ts'
import { type DatabaseLine, encodeCell, formatVersion, type Header } from './format.ts'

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
  end(): Promise<void>
}

function writerTo(line: (value: unknown) => Promise<void> | undefined): DumpWriter {
  return {
    begin: async (format) => line({ format, formatVersion, version, time: new Date() }),
    async database(which, { names, rows }, { projectId, skip = [] } = {}) {
      let migrations = 0
      for await (const _ of rows('migration')) migrations++
      await line({ ...which, migrations })
      for (const table of names.filter((name) => name !== 'migration' && !skip.includes(name))) {
        let isFirst = true
        for await (const row of rows(table, projectId)) {
          if (isFirst) await line({ table, columns: Object.keys(row) })
          isFirst = false
          await line(Object.values(row).map(encodeCell))
        }
      }
    },
    end: async () => line({ end: true }),
  }
}

/** The gzipped bytes of what `fill` writes. Several such pieces in a row are one valid file. */
export async function* writeDump(
  fill: (writer: DumpWriter) => Promise<void>,
): AsyncGenerator<Buffer> {
  const gzip = createGzip({ level: 3, chunkSize })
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
