import {
  chooseDevices,
  createClient,
  editDevices,
  parseSelector,
  type VelinClient,
} from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { startProxy } from '../support/proxy.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'

const station = `name;type;alarm;event;trend
PUMP.FAULT;BOOL;yes;yes;
PUMP.FLOOD;BOOL;yes;yes;
WELL.LEVEL;INT;;;yes
`
const districts = { PS1: 'East', PS2: 'East', PS3: 'West', WELL: 'East' }

let server: TestServer
let client: VelinClient
beforeAll(async () => {
  server = await startServer()
  client = (await server.signIn()).client
})
afterAll(() => server.stop())

async function addStations() {
  const { id, project } = await addProject(client)
  const identificators: number[] = []
  for (const [name, district] of Object.entries(districts)) {
    const added = await addDevice(project, name, station, { labels: { district } })
    identificators.push(added.identificator)
  }
  const revisions = async () => (await project.history.list()).map(({ summary }) => summary)
  const field = async (key: string) => (await project.devices.list()).map((one) => one[key])
  return { id, project, identificators, revisions, field, velin: velinFor(server, { project: id }) }
}

const devicesIn = (output: string): string[] =>
  [...new Set(output.match(/PS\d|WELL(?=\.[PW]|\t)/g))].sort()

describe('lists', () => {
  let velin: Velin
  let project: VelinClient
  beforeAll(async () => {
    const plant = await addStations()
    ;({ velin, project } = plant)
    const senders = await Promise.all(
      plant.identificators.map((identificator) =>
        fakeDevice(server, { identificator, comext: station }),
      ),
    )
    async function hear(value: number): Promise<boolean> {
      for (const one of senders)
        await one.send({ 'PUMP.FAULT': value, 'PUMP.FLOOD': value, 'WELL.LEVEL': 5 })
      return (await project.values.list()).every(
        (row) => row.value !== null && (!value || row.value),
      )
    }
    for (const value of [0, 1])
      await vi.waitUntil(() => hear(value), { interval: 100, timeout: 30_000 })
    await vi.waitUntil(
      async () => (await project.trends.read()).every(({ times }) => times.length > 0),
      { interval: 100, timeout: 30_000 },
    )
  }, 150_000)

  test.each([
    'device list PS*',
    'device variables PS*',
    'watchdog PS*',
    'variable list PS*',
    'value list PS*',
    'value list --device PS*',
    'alarm list PS*',
    'event list PS*',
    'trend list PS*',
    'alarm active PS*',
    'alarm history PS*',
    'alarm history --csv --device PS*',
    'event history --csv --variable PS*',
    'trend history --csv PS*',
    'alarm report --device PS*',
    'alarm ack --dry-run PS*',
    'alarm shelve --dry-run --device PS*',
  ])('velin %s is narrowed by -l and --exclude, and refuses a typo in that', async (command) => {
    expect(devicesIn(await velin.ok(`${command} -l district=East --exclude PS2`))).toEqual(['PS1'])
    expect(await velin.run(`${command} --exclude PX*`)).toMatchObject({ exitCode: 1, stdout: '' })
  })

  test("a pattern that fits only devices says that it leaves their variables' alarms", async () => {
    const { stdout, stderr } = await velin.run('alarm shelve PS? --dry-run')
    expect(stdout).toMatch(/^device-\d+\tPS1\t/)
    expect(stderr).toContain('"PS?" leaves out 6 alarms of the devices that it fits.')
  })

  test('a variable is excluded by its name or its Code', async () => {
    const [{ id }] = await project.definitions.listAlarms()
    const left = await velin.json(`alarm active --exclude *.FLOOD --exclude ${id} --exclude WELL`)
    expect(left.map(({ variable }) => variable).sort()).toEqual([
      'PS2.PUMP.FAULT',
      'PS3.PUMP.FAULT',
    ])
  })

  test('the SDK sends no choice to a server that would answer with everything', async () => {
    const proxy = await startProxy(server.url)
    const asked = createClient({ url: proxy.url, project: 1 })
    await expect(asked.events.history({ exclude: ['PS1'] })).rejects.toMatchObject({
      code: 'unsupported',
    })
    expect(proxy.requests.join()).not.toContain('exclude')
    await proxy.close()
  })

  test.each([
    ['value list ps1.w', ['PS1.WELL.LEVEL']],
    ['trend set PS', ['PS1.WELL.LEVEL', 'PS2.WELL.LEVEL', 'PS3.WELL.LEVEL']],
    ['alarm ack --exclude W', ['WELL']],
    ['device list -l ', ['district=East', 'district=West']],
    ['device list -l district,district!=East|W', ['district,district!=East|West']],
    ['device label PS1 --remove d', ['district']],
  ])('completion after "%s" offers %j', async (typed, offered) => {
    expect((await velin.ok(`complete -- ${typed}`)).split('\n')).toEqual(offered)
  })
})

describe('changes', () => {
  test('an edit of many devices is one revision, which a dry run only shows', async () => {
    const { velin, revisions, field } = await addStations()
    const before = await revisions()
    const command = 'device edit * --exclude WELL --location Hall'
    expect(await velin.ok(`${command} --dry-run`)).toMatch(/3 devices.*location: "" → "Hall"/s)
    expect(await revisions()).toEqual(before)
    expect(await velin.json(command)).toMatchObject({ applied: true, differences: { length: 3 } })
    expect(await field('location')).toEqual(['Hall', 'Hall', 'Hall', ''])
    expect(await revisions()).toEqual(['Edit devices', ...before])
    await velin.ok('undo --yes')
    expect(await field('location')).toEqual(['', '', '', ''])
    expect(await velin.json('device edit PS1 --location Pit')).toMatchObject({
      shortname: 'PS1',
      location: 'Pit',
    })
  })

  test('one device that cannot take an edit is named, and none is changed', async () => {
    const { velin, field } = await addStations()
    await velin.ok('device edit PS1 --poll-host 127.0.0.1 --poll-port 1')
    expect(await velin.run('device edit PS? --poll-interval 5s --location Hall')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('PS2: Polling needs a host.'),
    })
    expect(await field('location')).toEqual(['', '', '', ''])
  })

  test('labels, a deletion, and a project with its zone are one revision each', async () => {
    const { velin, revisions, field } = await addStations()
    const before = await revisions()
    await velin.ok('device label PS* --set kind=pump')
    await velin.ok('device remove -l kind=pump --exclude PS2 --yes')
    await velin.ok('project edit --location Brno --time-zone Europe/Prague')
    expect(await revisions()).toEqual([
      'Edit the project',
      'Delete devices',
      'Edit devices',
      ...before,
    ])
    expect(await field('shortname')).toEqual(['PS2', 'WELL'])
    expect(await velin.json('project show')).toMatchObject({
      location: 'Brno',
      timeZone: 'Europe/Prague',
    })
  })

  test('--exclude spares definitions, and a misspelt one changes none', async () => {
    const { velin, project } = await addStations()
    const command = 'alarm set PS* --priority high --exclude PS3'
    expect((await velin.run(`${command} --exclude *.FLOD`)).stderr).toContain(
      'Nothing matches "*.FLOD"',
    )
    await velin.ok(`${command} --exclude *.FLOOD`)
    const high = (await project.definitions.listAlarms()).filter(
      ({ priority }) => priority === 'high',
    )
    expect(high.map(({ fullVariable }) => fullVariable)).toEqual([
      'PS1.PUMP.FAULT',
      'PS2.PUMP.FAULT',
    ])
  })

  test("editDevices keeps a colleague's other fields and labels, and names a clash", async () => {
    const { project, field } = await addStations()
    const east = chooseDevices(await project.devices.list(), {
      selector: parseSelector('district=East'),
    })
    const [, second] = east
    await project.devices.edit({
      ...second,
      location: 'Hers',
      labels: { ...second.labels, crew: 'B' },
    })
    const edit = (fields) =>
      editDevices(
        project,
        east.map((device) => ({ device, fields })),
      )
    await expect(edit({ location: 'Mine' })).rejects.toThrow('the same thing: PS2 location.')
    await expect(edit({ locaton: 'Mine' })).rejects.toThrow('locaton')
    expect(await edit({ labels: { district: 'North' } })).toMatchObject({ status: 'stored' })
    expect(await field('location')).toEqual(['', 'Hers', '', ''])
    expect((await field('labels'))[1]).toEqual({ district: 'North', crew: 'B' })
  })
})
