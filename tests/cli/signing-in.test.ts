import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addAccount, addProject } from '../support/seed.ts'
import { firstAdmin, startServer, type TestServer } from '../support/server.ts'
import { Velin, velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

const configOf = (velin: Velin) => join(velin.env.VELIN_CONFIG_DIR, 'config.json')

async function signedIn(more = '', { username, password } = firstAdmin, velin = new Velin()) {
  const words = `login --url ${server.url}/api/ -u ${username} --password-stdin ${more}`
  await velin.ok(words.trim(), { input: `${password}\r\n` })
  return velin
}

test('login keeps a token and no password, in a file that only its owner can read', async () => {
  const velin = await signedIn()
  const { profiles } = JSON.parse(readFileSync(configOf(velin), 'utf8'))
  expect(profiles).toMatchObject([{ name: 'default', url: server.url }])
  expect(Object.keys(profiles[0].credentials)).toEqual(['token'])
  expect(statSync(configOf(velin)).mode & 0o777).toBe(0o600)
  expect(await velin.json('whoami')).toMatchObject({ username: 'root', through: 'profile default' })
})

test('logout revokes the token', async () => {
  const velin = await signedIn()
  const { token } = JSON.parse(readFileSync(configOf(velin), 'utf8')).profiles[0].credentials
  await velin.ok('logout')
  expect(await velin.run('whoami')).toMatchObject({ exitCode: 4, stdout: '' })
  expect((await velin.run('whoami', { env: { VELIN_TOKEN: token } })).exitCode).toBe(4)
})

test('a wrong password exits 4 and saves nothing', async () => {
  const velin = velinFor(server, { login: { username: 'root', password: 'wrong' } })
  expect((await velin.spawn('login')).exitCode).toBe(4)
  expect(await velin.json('profile list')).toEqual([])
})

test('a pipe is not asked for a password', async () => {
  const { exitCode, stderr } = await new Velin().spawn(`login --url ${server.url} --user root`)
  expect(exitCode).toBe(2)
  expect(stderr).toContain('Try: add --password-stdin, or set VELIN_PASSWORD')
})

test('each profile has its own account and project; flags come first, then variables', async () => {
  const { client } = await server.signIn()
  const [north, south] = [await addProject(client, 'North'), await addProject(client, 'South')]
  const other = await addAccount(client, 'admins')
  const velin = await signedIn('--profile plant.example')
  await velin.ok('project use north')
  await signedIn('--profile other', other, velin)

  expect((await velin.json('whoami')).username).toBe(other.username)
  expect((await velin.run('project show')).stderr).toContain('No project is chosen.')
  expect((await velin.json('--profile plant.example project show')).id).toBe(north.id)
  await velin.ok('profile use plant.example')
  const withSouth = velin.with({ VELIN_PROJECT: 'South' })
  expect((await withSouth.json('project show')).id).toBe(south.id)
  expect((await withSouth.json('project show -p North')).id).toBe(north.id)

  await velin.ok('profile remove other --yes')
  expect(await velin.ok('profile list')).toBe(`plant.example\tyes\t${server.url}\troot\tNorth`)
})

test("a profile's token is never sent to another server", async () => {
  const velin = await signedIn()
  const elsewhere = await startProxy(server.url)
  onTestFinished(() => elsewhere.close())
  expect((await velin.run(`project list --url ${elsewhere.url}`)).exitCode).toBe(4)
  expect((await velin.run(`project list --url ${elsewhere.url} --profile default`)).exitCode).toBe(
    4,
  )
  expect(elsewhere.requests).toEqual([])
})

test('a named token signs a script in until it is revoked', async () => {
  const velin = velinFor(server)
  const token = await velin.ok('token add nightly --expires 2d')
  const script = new Velin({ VELIN_URL: server.url, VELIN_TOKEN: token })
  expect((await script.json('whoami')).username).toBe('root')
  const [listed] = await velin.json('token list')
  expect((Date.parse(listed.expires) - Date.now()) / 86_400_000).toBeCloseTo(2, 1)

  const kept = new Velin({ VELIN_URL: server.url })
  await kept.ok('login --token-stdin', { input: token })
  await kept.ok('logout')
  await script.ok('whoami')

  await velin.ok('token remove nightly --yes')
  expect((await script.run('whoami')).exitCode).toBe(4)
})

test('an ordinary admin finds their own project by name, and gets 4 for what is not theirs', async () => {
  const login = await addAccount((await server.signIn()).client, 'admins')
  const velin = velinFor(server, { login })
  await velin.ok('project add Mine')
  expect(await velin.json('device list -p mine')).toEqual([])
  expect((await velin.json(`admin show ${login.username}`)).id).toBe(login.id)
  expect((await velin.run('admin show root')).exitCode).toBe(4)
})

test('a damaged profile file is named, and does not stop a script that needs none', async () => {
  const velin = new Velin()
  writeFileSync(configOf(velin), '{"profiles": [')
  expect((await velin.run('whoami')).stderr).toMatch(/^error: The profiles cannot be read.*\nTry: /)
  const homeless = join(scratchFolder({ file: '' }), 'file/config')
  await velinFor(server).with({ VELIN_CONFIG_DIR: homeless }).ok('whoami')
})

test('a lost password is recovered on the machine of the running server', async () => {
  const { username } = await addAccount((await server.signIn()).client, 'admins')
  const recover = ['admin', 'recover', username, '--data', server.data]
  const { exitCode, stdout: password } = await new Velin().spawn(recover)
  expect(exitCode).toBe(0)
  await velinFor(server, { login: { username, password } }).ok('whoami')
})

test("removing or deleting a project's only admin warns first", async () => {
  const login = await addAccount((await server.signIn()).client, 'admins')
  const velin = velinFor(server)
  await velinFor(server, { login }).ok('project add Lonely')
  const removals = [`member remove ${login.username} -p Lonely`, `admin remove ${login.username}`]
  for (const words of removals) {
    expect((await velin.run(words)).stderr).toMatch(/^warning: \w+ is the only admin of /)
  }
  await velin.ok('member add root --admin -p Lonely')
  for (const words of removals) expect((await velin.run(words)).stderr).not.toContain('warning')
})
