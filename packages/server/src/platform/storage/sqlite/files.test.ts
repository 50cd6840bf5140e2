import { mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { afterEach, beforeEach, expect, it } from 'vitest'
import type { Engine } from '../engine.ts'
import { Pace } from '../pace.ts'
import { shrink } from '../shrink.ts'
import { sqliteEngine } from './engine.ts'
import { settleFiles } from './files.ts'

let data: string
let engine: Engine
const path = (file = ''): string => join(data, 'databases', file)

async function make(name: string): Promise<void> {
  await engine.create(name)
  await sql`create table t as select ${sql.lit(name)} as made`.execute(engine.connect(name))
}

async function madeAs(db = engine.connect('live')): Promise<unknown> {
  return (await sql<{ made: string }>`select made from t`.execute(db)).rows[0]?.made
}

async function replaceBy(by: string): Promise<void> {
  await make(by)
  await engine.replace(engine.connect('system'), 'live', { by, retiredAs: `old_${by}`, guard: 't' })
}

async function restart(meanwhile = (): void => {}): Promise<void> {
  await engine.close()
  meanwhile()
  settleFiles(data)
  engine = sqliteEngine(data)
}

beforeEach(async () => {
  data = mkdtempSync(join(tmpdir(), 'velin-files-'))
  engine = sqliteEngine(data)
  await make('live')
})

afterEach(async () => {
  await engine.close()
  rmSync(data, { recursive: true })
})

it("leads another thread's handle to the replacement at once", async () => {
  const other = sqliteEngine(data)
  const handle = other.connect('live')
  expect(await madeAs(handle)).toBe('live')
  await replaceBy('a')
  expect(await madeAs(handle)).toBe('a')
  await other.close()
})

it('drops the replaced file, and never the one in use', async () => {
  await replaceBy('a')
  await engine.replace(engine.connect('system'), 'live', {
    by: 'a',
    retiredAs: 'old_a',
    guard: 't',
  })
  expect([await engine.drop('a'), await engine.drop('old_a')]).toEqual([false, true])
  expect(await madeAs()).toBe('a')
  expect(readdirSync(path())).not.toContain('live.sqlite')
})

it('gives the last replacement its name at a start, and removes those before it', async () => {
  await replaceBy('a')
  await replaceBy('b')
  await restart()
  expect(readdirSync(path())).toEqual(['live.sqlite'])
  await engine.drop('old_a')
  expect([await madeAs(), await engine.exists('b')]).toEqual(['b', false])
})

it('goes on after a kill between renaming the file and removing the list', async () => {
  await replaceBy('a')
  await restart(() => {
    writeFileSync(path('redirections.json'), '{"inUse":{"live":"a"},"retired":{}}')
    renameSync(path('a.sqlite'), path('live.sqlite'))
  })
  expect(await madeAs()).toBe('a')
})

it('renames no file that something else has open', async () => {
  await replaceBy('a')
  const other = sqliteEngine(data)
  await sql`update t set made = 'changed'`.execute(other.connect('live'))
  await restart()
  expect(readdirSync(path())).toContain('a.sqlite')
  expect(await madeAs()).toBe('changed')
  await other.close()
})

it('gives the room of deleted rows back to the disk', async () => {
  const db = engine.connect('live')
  await sql`create table big as select zeroblob(20000000)`.execute(db)
  expect(statSync(path('live.sqlite')).size).toBeGreaterThan(20e6)
  await sql`delete from big`.execute(db)
  await shrink(engine, 'live', new Pace())
  expect(statSync(path('live.sqlite')).size).toBeLessThan(5e6)
  expect(await madeAs()).toBe('live')
})
