import { createClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { Velin, velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

test('a table of operators is imported from standard input, and edited by a pattern', async () => {
  const { id, project } = await addProject((await server.signIn()).client)
  await addDevice(project, 'PS1', undefined, { labels: { district: 'East' } })
  const velin = velinFor(server, { project: id })
  const rows = ['east-1', 'east-2', 'chief'].map((name) => `${name},N,${name}@example.com,1\n`)
  const input = `username,name,email,level\n${rows.join('')}`
  expect(await velin.ok('user import -', { input })).toMatch(/^(\S+\tnew\t\w{20}\n?){3}$/)
  expect((await velin.run('user import -', { input })).stderr).toContain('Nothing to change.')

  const edited = await velin.json('member edit * --exclude chief --selector district=East')
  expect(edited.differences.map(({ name }) => name)).toEqual(['east-1', 'east-2'])
  expect(await velin.json('member edit east-2 --selector none')).toMatchObject({ selector: '' })
  expect((await velin.run('member edit east-1 nobody --level 2')).exitCode).toBe(1)
  expect((await velin.run('member edit east-1 --selector=')).exitCode).toBe(2)
  const members = await project.members.listUsers()
  expect(members.map(({ level, selector }) => [level, selector])).toEqual([
    [1, 'district=East'],
    [1, undefined],
    [1, undefined],
  ])
})

test('a limited token signs in to a profile, and is told why it is refused', async () => {
  const { id, name } = await addProject((await server.signIn()).client)
  const input = await velinFor(server).ok([
    'token',
    'add',
    'ci',
    '--read-only',
    '--only-project',
    name,
  ])
  const velin = new Velin({ VELIN_URL: server.url })
  await velin.ok('login --token-stdin', { input })
  expect(await velin.json('whoami')).toMatchObject({ username: 'root' })
  expect(await velin.json('project list')).toMatchObject([{ id }])
  expect(await velin.run(`preset add Flows -p ${id}`)).toMatchObject({
    exitCode: 4,
    stderr: expect.stringMatching(/"ci" is read-only.*\nTry: a token without/),
  })
})

test('a server that would drop a limit is sent none', async () => {
  const { client, token } = await server.signIn()
  const { id, project } = await addProject(client)
  const { username } = await addAccount(client, 'users')
  const proxy = await startProxy(server.url)
  onTestFinished(() => proxy.close())
  const older = createClient({ url: proxy.url, credentials: { token }, project: id })
  const expires = new Date(Date.now() + 60_000)
  for (const sending of [
    () => older.tokens.add({ name: 'a', expires, readOnly: true }),
    () => older.tokens.add({ name: 'a', expires, projectId: id }),
    () => older.members.addUser({ username, selector: 'district=East' }),
  ]) {
    await expect(sending()).rejects.toMatchObject({ code: 'unsupported' })
  }
  expect(proxy.requests.filter((request) => !request.startsWith('GET'))).toEqual([])

  await project.members.addUser({ username })
  await velinFor(proxy, { project: id }).ok('member edit users* --level 3')
  expect(await project.members.listUsers()).toMatchObject([{ level: 3 }])
})
