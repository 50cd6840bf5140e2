import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, it, onTestFinished } from 'vitest'
import { sqliteEngine } from './engine.ts'

it("syncs each commit through a Mac's drive cache", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'velin-'))
  const engine = sqliteEngine(folder)
  onTestFinished(async () => {
    await engine.close()
    rmSync(folder, { recursive: true })
  })
  await engine.create('plant')
  const pragmas = sql`select * from pragma_synchronous, pragma_fullfsync`
  const { rows } = await pragmas.execute(engine.connect('plant'))
  expect(rows).toEqual([{ synchronous: 2, fullfsync: 1 }])
})
