import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, type Velin, velinFor } from './support/index.ts'
import { sendValues } from './watched-plant.ts'

let server: TestServer
let velin: Velin
let boilers: VelinClient
let pumps: VelinClient
let login: { username: string; password: string }

const states = async (command: Velin, words = 'watchdog') =>
  (await command.json(words)).map((row: Record<string, string>) => `${row.shortname} ${row.state}`)

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  const { client } = await server.signIn()
  boilers = (await addProject(client, 'Boilers')).project
  pumps = (await addProject(client, 'Pumps')).project
  await boilers.projects.setStatus({ status: 1 })
  await sendValues(server, boilers, await addDevice(boilers, 'HEARD'))
  const { id } = await addDevice(boilers, 'REPAIRED')
  const until = new Date(Date.now() + 3_600_000)
  await boilers.deviceStatus.takeOutOfService({ id, reason: 'New burner', until })
  await addDevice(pumps, 'UNHEARD')
  login = await addAccount(client, 'admins')
  await boilers.members.addAdmin(login)
})
afterAll(() => server.stop())

test('the silent come first, and a project that sends no notifications is warned of', async () => {
  const { exitCode, stdout, stderr } = await velin.spawn('watchdog')
  expect(String(stdout).split('\n')).toEqual([
    expect.stringMatching(/^UNHEARD\tnever heard\t\tPumps\t/),
    expect.stringMatching(/^REPAIRED\tout of service\t/),
    expect.stringMatching(/^HEARD\tonline\t\d+s\tBoilers\t/),
  ])
  expect(stderr).toBe('warning: Project Pumps is New, so it sends no notifications.')
  expect(exitCode).toBe(0)
})

test.each([
  ['--silent', 3],
  ['--silent 1ms --project Boilers', 3],
  ['--silent --stale', 2],
  ['--stale', 3],
  ['--stale 5m', 3],
  ['--stale 5m --project Boilers', 0],
  ['--project Boilers --stale', 0],
  ['--stale 1ms --project Boilers', 3],
  ['--stale soon', 2],
])('watchdog %s exits %i', async (words, exitCode) => {
  expect((await velin.run(`watchdog ${words}`)).exitCode).toBe(exitCode)
})

test('a project that is chosen for other work hides no device', async () => {
  expect(await states(velinFor(server, { project: 'Boilers' }))).toHaveLength(3)
})

test("an ordinary admin sees their own projects' devices", async () => {
  expect(await states(velinFor(server, { login }))).toEqual([
    'REPAIRED outOfService',
    'HEARD online',
  ])
})

test('it works with only the 81 calls', async ({ onTestFinished }) => {
  const proxy = await startProxy(server.url)
  onTestFinished(() => proxy.close())
  expect(await states(velinFor(proxy))).toContain('HEARD online')
  expect(await states(velinFor(proxy, { login }))).toContain('HEARD online')
})

describe.skipIf(lacksTerminal('velin watchdog in a terminal'))('in a terminal', () => {
  test('--watch stays live, also through a restart of the server', async () => {
    const terminal = await runInTerminal(velin, 'watchdog --watch')
    await terminal.waitFor('3 devices: 1 never heard, 1 out of service, 1 online')
    await server.stop()
    await terminal.waitFor('No connection since')
    await server.start()
    await addDevice(pumps, 'ADDED')
    await terminal.waitFor(/ADDED +never heard/)
    await terminal.press('C-c')
    expect(await terminal.exitCode()).toBe(0)
  })
})
