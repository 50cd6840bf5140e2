import { createClient, type VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { addGradedPlant } from '../support/graded-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { openAt } from './support/ui-in-process.ts'

let server: TestServer
let root: VelinClient

beforeAll(async () => {
  server = await startServer()
  root = (await server.signIn()).client
})
afterAll(() => server.stop())

/** A gas leak in the east, and a high level in the west. */
async function badNight() {
  const plant = await addGradedPlant(server, root)
  await plant.send('EAST', { 'HALL.GAS': 1 })
  await plant.send('WEST', { 'WELL.LEVEL': 92 })
  await plant.idOf('WEST.WELL.LEVEL')
  const { name } = await plant.project.projects.info()
  const states = async () =>
    Object.fromEntries((await plant.project.alarms.list()).map((one) => [one.variable, one.state]))
  async function worsen(): Promise<void> {
    await plant.send('WEST', { 'WELL.LEVEL': 97 })
    const isWorse = async () =>
      (await plant.project.alarms.list()).some(({ level }) => level === 'highHigh')
    await vi.waitUntil(isWorse, { timeout: 60_000 })
  }
  return { ...plant, ref: { id: plant.projectId, name }, states, worsen }
}

/** A client to which the server seems to be of a release that cannot check a raise. */
function withoutSeenRaises(client: VelinClient): VelinClient {
  const supports: VelinClient['supports'] = async (feature) =>
    feature !== 'seenRaises' && client.supports(feature)
  return { ...client, supports, forProject: (id) => withoutSeenRaises(client.forProject(id)) }
}

test('marked alarms of two projects are acknowledged, each in its own', async () => {
  const [first, second] = [await badNight(), await badNight()]
  const ui = await openAt(root, { kind: 'alarms' })
  await ui.waitFor('4 alarms to acknowledge')
  ui.press('/', ...'gas', 'enter', '*', 'a')
  await ui.answer(/^Acknowledge 2 alarms \(EAST.HALL.GAS, .* in 2 projects/, 'Crew is on its way')
  await ui.waitFor('Acknowledged 2 alarms.')
  for (const { states, project } of [first, second]) {
    expect(await states()).toEqual({
      'EAST.HALL.GAS': 'acknowledged',
      'WEST.WELL.LEVEL': 'unacknowledged',
    })
    expect((await project.alarms.list()).at(-1)?.comment).toBe('Crew is on its way')
  }
})

test.each([
  ['this server', (client: VelinClient) => client],
  ['an older server', withoutSeenRaises],
])('on %s, an alarm that gets worse during the question stays waiting', async (_, clientOf) => {
  const { ref, states, worsen } = await badNight()
  const ui = await openAt(clientOf(root), { kind: 'alarms', project: ref })
  await ui.waitFor('2 alarms to acknowledge')
  ui.press('*', 'a')
  await ui.waitFor('Comment, if any')
  await worsen()
  ui.press('enter')
  await ui.waitFor('Acknowledged 1 alarm. Left 1: raised anew')
  expect((await states())['WEST.WELL.LEVEL']).toBe('unacknowledged')
})

test('an alarm that got worse after it was marked is acknowledged only at a second look', async () => {
  const { ref, states, worsen } = await badNight()
  const ui = await openAt(root, { kind: 'alarms', project: ref })
  await ui.waitFor('2 alarms to acknowledge')
  ui.press('j', ' ')
  await worsen()
  await ui.waitFor(/high +unacknowledged +WEST/)
  ui.press('a')
  await ui.waitFor('Raised anew: WEST.WELL.LEVEL.')
  ui.press('escape', 'a')
  await ui.answer(/^Acknowledge WEST.WELL.LEVEL\./, '')
  await ui.waitFor('Acknowledged 1 alarm.')
  expect((await states())['WEST.WELL.LEVEL']).toBe('acknowledged')
})

test('shelving asks again for a time that is too long, and unshelving warns', async () => {
  const { ref, states } = await badNight()
  const ui = await openAt(root, { kind: 'alarms', project: ref, device: 'west' })
  expect(await ui.waitFor('1 alarm to acknowledge')).not.toContain('EAST')
  ui.press('z')
  await ui.answer('For how long', '2d')
  await ui.waitFor('720')
  await ui.answer('For how long', '')
  await ui.answer('Reason', 'Sensor')
  await ui.waitFor(/shelved:on.*Shelved 1 alarm for 1h\./s)
  ui.press('Z')
  await ui.waitFor('Unshelved 1 alarm. Still on')
  expect((await states())['WEST.WELL.LEVEL']).toBe('unacknowledged')
})

test('an alarm leads to its trend, or says that it has none', async () => {
  const { ref, project, send } = await badNight()
  const ui = await openAt(root, { kind: 'alarms', project: ref })
  await ui.waitFor('2 alarms to acknowledge')
  ui.press('j')
  await ui.waitFor(/Since .* at 92 % \(>90\) · now 92 %/)
  ui.press('enter')
  await ui.waitFor(/WEST.WELL.LEVEL has no trend.*now 92 %.*velin trend add/s)
  const variables = ['WEST.WELL.LEVEL']
  const deviceVariables = variables.map((variable) => ({ variable, trend: true }))
  await project.definitions.updateVariables({ deviceVariables })
  async function isSampled(): Promise<boolean> {
    await send('WEST', { 'WELL.LEVEL': 92 })
    return Boolean((await project.trends.read({ variables }))[0]?.times.length)
  }
  await vi.waitUntil(isSampled, { timeout: 60_000, interval: 100 })
  ui.press('r')
  await ui.waitFor(/Now 92 % {2}Limits >>95 >90.*>>95 ┤╌.*[\u2801-\u28ff].*>90 ┤╌/s)
  ui.press('<', '<')
  await ui.waitFor('nothing was recorded')
})

test('values are live, and a pattern that matches nothing says so', async () => {
  const { ref, send } = await badNight()
  const ui = await openAt(root, { kind: 'values', project: ref })
  await ui.waitFor(/WEST.WELL.LEVEL +92 +% +good +no trend/)
  await send('WEST', { 'WELL.LEVEL': 41 })
  await ui.waitFor(/WEST.WELL.LEVEL +41/)
  ui.press('m')
  await ui.answer('match', '*.LEVL')
  await ui.waitFor(/matches \*\.LEVL/)
})

test('of a large project, only the values and the trends that are looked at are read', async () => {
  const { id, name, project } = await addProject(root)
  const rows = Array.from({ length: 3400 }, (_, at) => `M.V${at};INT`)
  for (const device of ['A', 'B', 'C'])
    await addDevice(project, device, `name;type\n${rows.join('\n')}`)
  const proxy = await startProxy(server.url, { onlySpecified: false })
  onTestFinished(() => proxy.close())
  const { token } = await server.signIn()
  const client = createClient({ url: proxy.url, credentials: { token } })
  const ui = await openAt(client, { kind: 'values', project: { id, name } })
  await ui.waitFor('10200 values are too many')
  expect(proxy.requests.join()).not.toContain('/values')
  ui.press('j', 'enter')
  await ui.waitFor(/Values of B.* M.V0 +unknown +no trend/s)
  expect(proxy.requests.join().match(/variables=/g)).toHaveLength(24)
  ui.press('m')
  await ui.answer('match', '*')
  await ui.waitFor('These are more than 10000 values')
})

test('the outbox says why a message was not sent, and leads to its timeline', async () => {
  const { ref, project, send, idOf } = await badNight()
  const door = { variable: 'EAST.HALL.DOOR', sendEmail: true, mailAddresses: ['duty@example.com'] }
  await project.definitions.updateVariables({ deviceVariables: [door] })
  await project.definitions.reload()
  await send('EAST', { 'HALL.DOOR': 1 })
  await idOf(door.variable)
  const isKeptBack = async () => (await project.notifications.list({ search: 'duty@' }))[0]
  const { detail } = await vi.waitUntil(isKeptBack, { timeout: 60_000 })
  const ui = await openAt(root, { kind: 'outbox', project: ref, unsent: true })
  expect(await ui.waitFor(/›.*not sent +duty@example.com/)).toContain(detail.slice(0, 60))
  ui.press('enter')
  await ui.waitFor(/Alarm +EAST.HALL.DOOR.*Text /s)
  ui.press('escape', 't')
  await ui.waitFor(/Why EAST.*WHAT HAPPENED/s)
})

test('a server with only the 81 calls is said to be unable, and never looks calm', async () => {
  const { ref: project } = await badNight()
  const proxy = await startProxy(server.url, { onlySpecified: false })
  onTestFinished(() => proxy.close())
  proxy.interfere = ({ url = '' }) => (/\/v1\/(?!session)/.test(url) ? 404 : undefined)
  const { token } = await server.signIn()
  const client = createClient({ url: proxy.url, credentials: { token } })
  for (const place of [
    { kind: 'alarms' },
    { kind: 'outbox' },
    { kind: 'values', project },
    { kind: 'history', project },
    { kind: 'revision', project, revision: 1 },
    { kind: 'timeline', project, device: 'EAST' },
    { kind: 'trend', project, variable: 'WEST.WELL.LEVEL' },
  ] as const) {
    await (await openAt(client, place)).waitFor('This server cannot')
  }
})
