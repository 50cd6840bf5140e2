import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'

let server: TestServer
let velin: Velin
const projectNames = async () => (await velin.json('project list')).map(({ name }) => name)

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  await addDevice((await addProject((await server.signIn()).client, 'Kept')).project, 'BOILERS')
})
afterAll(() => server.stop())

test('a backup is private, and restoring it takes back what came after', async () => {
  const cwd = scratchFolder()
  await velin.ok('backup b.backup', { cwd })
  expect(statSync(join(cwd, 'b.backup')).mode & 0o777).toBe(0o600)
  await velin.ok('project add Later')

  expect(await velin.json('restore b.backup --dry-run', { cwd })).toMatchObject({
    projects: ['Kept'],
  })
  expect((await velin.run('restore b.backup', { cwd })).exitCode).toBe(2)
  expect(await projectNames()).toEqual(['Kept', 'Later'])
  await velin.ok('restore b.backup --yes', { cwd })
  expect(await projectNames()).toEqual(['Kept'])
})

test('a backup goes through a pipe, and one that is cut short is refused', async () => {
  const { stdout: whole } = await velin.spawn('backup -', {
    encoding: 'buffer',
    stripFinalNewline: false,
  })
  await velin.ok('restore - --dry-run', { input: whole })
  const cut = await velin.spawn('restore - --yes', { input: whole.slice(0, -20) })
  expect(cut.exitCode).toBe(2)
  expect(await velin.json('device list -p Kept')).toHaveLength(1)
})

test.each([
  ['ends early', (response) => response.end(), 1],
  ['loses its connection', (response) => response.destroy(), 1],
  ['is interrupted', (_response, command) => command.kill('SIGINT'), 130],
])('a backup that %s leaves the older file as it was', async (_, mishap, exitCode) => {
  const capabilities = await (await fetch(`${server.url}/api/v1/capabilities`)).text()
  const failing = createServer((request, response) => {
    if (request.url.endsWith('capabilities')) return response.end(capabilities)
    response.write(gzipSync('half of it').subarray(0, 15), () => mishap(response, command))
  })
  await new Promise((listening) => failing.listen(0, '127.0.0.1', listening))
  onTestFinished(() => failing.close().closeAllConnections())

  const cwd = writeTree(scratchFolder(), { 'b.backup': 'older' })
  const url = `http://127.0.0.1:${failing.address().port}`
  const command = velin.spawn(`backup b.backup --yes --url ${url}`, { cwd })
  expect((await command).exitCode).toBe(exitCode)
  expect(readdirSync(cwd)).toEqual(['b.backup'])
  expect(readFileSync(join(cwd, 'b.backup'), 'utf8')).toBe('older')
})

test('a deleted project comes back from its archive, until that is erased', async () => {
  await velin.ok('project remove Kept --yes')
  expect(await velin.json('archive list')).toMatchObject([{ name: 'Kept', deletedBy: 'root' }])
  await velin.ok('archive restore kept')
  expect(await velin.json('device list -p Kept')).toMatchObject([{ shortname: 'BOILERS' }])
  await velin.ok('project remove Kept --yes')
  await velin.ok('archive remove Kept --yes')
  expect(await velin.json('archive list')).toEqual([])
})
