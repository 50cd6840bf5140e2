// Usage: tsx --conditions=velin-source scripts/keep-store.ts
// Writes this version's store, backup and surface into tests/releases, to test later versions on.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { version } from '../package.json'
import { fillServer, wholeState } from '../tests/api/whole-state.ts'
import { repository, startServer } from '../tests/support/server.ts'
import { surfaceOf } from './surface.ts'

const folder = join(repository, 'tests/releases/fixtures', version)
if (existsSync(folder))
  throw new Error(`${folder} exists, and a released store is never rewritten.`)

const surface = await surfaceOf(repository)
writeFileSync(join(repository, `tests/releases/surfaces/${version}.txt`), `${surface.join('\n')}\n`)

const server = await startServer()
const { client } = await server.signIn()
await fillServer(server, client)
const state = await wholeState(client)
const backup = await (await client.backups.download()).arrayBuffer()
await server.stop()

mkdirSync(join(folder, 'databases'), { recursive: true })
writeFileSync(join(folder, 'state.json'), `${JSON.stringify(state, null, 2)}\n`)
writeFileSync(join(folder, 'server.backup'), Buffer.from(backup))
for (const name of readdirSync(join(server.data, 'databases'))) {
  if (name.endsWith('-shm')) continue
  const bytes = readFileSync(join(server.data, 'databases', name))
  writeFileSync(join(folder, 'databases', `${name}.gz`), gzipSync(bytes))
}
