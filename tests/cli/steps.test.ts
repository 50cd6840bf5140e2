import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startProxy, type TestProxy } from '../support/proxy.ts'
import { writeTree } from '../support/scratch.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'

let server: TestServer
let proxy: TestProxy
let project: VelinClient
let velin: Velin

beforeAll(async () => {
  server = await startServer()
  proxy = await startProxy(server.url, { onlySpecified: false })
  await addAccount((await server.signIn()).client, 'users', 'operator')
})
afterAll(async () => {
  await proxy.close()
  await server.stop()
})
beforeEach(async () => {
  proxy.interfere = undefined
  const added = await addProject((await server.signIn()).client)
  project = added.project
  velin = velinFor(proxy, { project: added.id })
  for (const name of ['A', 'B', 'C']) {
    await addDevice(project, name)
    await project.displays.add({ name })
  }
})

/** Runs a command whose second change meets this fate. */
async function stopped(words: string, fate: number | 'drop', { isOlder = false } = {}) {
  let changes = 0
  const isChange = ({ method, url }) => method !== 'GET' && !url.endsWith('/removal-plan')
  proxy.interfere = (request) => {
    if (isOlder && request.url?.startsWith('/api/v1')) return 404
    return isChange(request) && ++changes > 1 ? fate : undefined
  }
  const { exitCode, stderr } = await velin.run(words)
  const lines = String(stderr).split('\n')
  return { exitCode, report: lines.filter((line) => !/^(error|Try):/.test(line)) }
}

test('removing devices from an older server says which are gone, and exits as its cause does', async () => {
  expect(await stopped('device remove A B C --yes', 403, { isOlder: true })).toEqual({
    exitCode: 4,
    report: [
      'done: delete the device A',
      'failed: delete the device B',
      'not sent: delete the device C',
    ],
  })
  expect(await project.devices.list()).toMatchObject([{ shortname: 'B' }, { shortname: 'C' }])
})

test.each(['drop', 504] as const)(
  'a call that ends in %s is not said to have failed',
  async (fate) => {
    expect(await stopped('display remove C A --yes', fate)).toEqual({
      exitCode: 1,
      report: ['done: delete the display "C"', 'no answer: delete the display "A"'],
    })
  },
)

test('removing logs says which are gone', async () => {
  writeTree(server.data, { 'logs/a.log': '', 'logs/b.log': '' })
  const { report } = await stopped('logs remove a.log b.log --yes', 409)
  expect(report).toEqual(['done: delete a.log', 'failed: delete b.log'])
})

test('a preset says which trends it got, and add-trend carries on', async () => {
  expect((await stopped('preset add Flows A.* B.*', 409)).report).toEqual([
    'done: add the preset "Flows"',
    'failed: add the trend A.BOILER.FLOW_TEMP',
    'not sent: add the trend B.BOILER.FLOW_TEMP',
  ])
  expect((await stopped('preset add-trend Flows A.* B.*', 409)).report).toEqual([
    'done: add the trend A.BOILER.FLOW_TEMP',
    'failed: add the trend B.BOILER.FLOW_TEMP',
  ])
  expect((await stopped('preset add-trend Flows A.* B.*', 409)).exitCode).toBe(0)
  expect((await project.presets.list())[0].trends).toHaveLength(2)
})

test('a member says that the level was not set', async () => {
  expect((await stopped('member add operator --level 2', 409)).report).toEqual([
    'done: add operator, at level 0',
    'failed: set the level to 2',
  ])
  const edit = 'member edit operator --level 2 --extra-conf A'
  expect((await stopped(edit, 409, { isOlder: true })).report).toEqual([
    'done: set the extraConf',
    'failed: set the level to 2',
  ])
  expect(await project.members.listUsers()).toMatchObject([{ level: 0, extraConf: 'A' }])
})

test.each(['display remove A NOPE --yes', 'preset add Flows A.* NOPE', 'logs remove NOPE --yes'])(
  'velin %s sends no change',
  async (words) => {
    proxy.requests.length = 0
    expect((await velin.run(words)).stderr).toContain('"NOPE"')
    expect(proxy.requests.filter((request) => !request.startsWith('GET'))).toEqual([])
  },
)
