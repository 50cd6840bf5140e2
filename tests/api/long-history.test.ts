import type { AlarmHistoryQuery, VariableChoice, VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, it } from 'vitest'
import {
  exportAlarmHistory,
  readAlarmHistory,
} from '../../packages/server/src/plant/alarms/alarm-history.ts'
import { listMessages } from '../../packages/server/src/plant/notifications/notifications.ts'
import { newMessage } from '../../packages/server/src/plant/notifications/outbox-table.ts'
import type { Scope } from '../../packages/server/src/plant/scope.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { addPast } from '../../packages/server/src/plant/trends/store/index.ts'
import { exportTrends, readTrends } from '../../packages/server/src/plant/trends/trends.ts'
import { inBatches } from '../../packages/server/src/platform/storage/queries.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'

const comext = `name;type;description;alarm;trend
PUMP.FAULT;BOOL;Čerpadlo stojí;yes;yes
DOOR.OPEN;BOOL;Door;yes;yes
`
const stations = ['A', 'B', 'C', 'D', 'OLD', 'GONE', 'QUIET']
const count = 9000
const begin = Date.now() - 2 * count * 1000

interface Known {
  id: number
  time: number
  device: string
  variable: string
  description: string
}

describeOnBoth('A history that is longer than its windows', ({ start }) => {
  let project: VelinClient
  let runner: VelinClient['runner']
  let scope: Scope & { close(): Promise<void> }
  /** Newest first, under today's names. */
  const known: Known[] = []

  beforeAll(async () => {
    const server = await start()
    const { client } = await server.signIn()
    const added = await addProject(client)
    project = added.project
    const services = await openBeside(server)
    scope = { ...services, project: await services.projects.open(added.id) }
    const devices = []
    for (const name of stations) {
      const labels = { district: name === 'QUIET' || name === 'OLD' ? 'far' : 'near' }
      const { id } = await addDevice(project, name, comext, { labels })
      devices.push(await scope.project.get('device', id))
    }
    let seed = 7
    function random(below: number): number {
      seed = (seed * 48_271) % 2_147_483_647
      return seed % below
    }
    const rows = Array.from({ length: count }, (_, at) => {
      const device = devices[at === 3 || at === 4000 ? 6 : random(6)]
      const { name, description, codes } = device.variables[random(2)]
      const variable = `${device.shortname}.${name}`
      // The clock was set back, a storm has one time, and the ids have holes.
      const time =
        begin + (at > 6000 && at < 6100 ? at - 5000 : at > 2000 && at < 3500 ? 2000 : at) * 1000
      const id = 10 + at + Math.floor(at / 7) + (at > 5000 ? 1e9 : 0)
      const today = device.shortname === 'OLD' ? 'NEW' : device.shortname
      known.unshift({ id, time, device: today, variable: `${today}.${name}`, description })
      return {
        ...{ project_id: added.id, id, time, device_id: device.id, code: codes.alarm },
        ...{ device: device.shortname, variable, name_key: variable.toLowerCase(), description },
        ...{ value: '1', unit: '', change: 'raised', note: '' },
      }
    })
    const db = await openLive(services)
    for (const some of inBatches(rows)) await db.insertInto('alarm_log').values(some).execute()
    const messages = rows.slice(0, 3000).map(({ id, time }, at) => ({
      ...newMessage(
        { project_id: added.id, id, time, kind: 'test' },
        { channel: 'email', address: 'duty@example.com' },
        { subject: 'Test', body: `Number ${at}.` },
      ),
      ...{ state: at % 1400 === 1 ? 'failed' : 'sent', next_try: null },
    }))
    for (const some of inBatches(messages, 250))
      await db.insertInto('outbox').values(some).execute()
    const times = Float64Array.from({ length: 600 }, (_, at) => begin + at * 1000)
    for (const { codes } of devices[0].variables) {
      await addPast(
        db,
        { projectId: added.id, code: codes.trend },
        { times, values: times.map(() => 1) },
      )
    }

    await project.renames.apply({ devices: [{ from: 'OLD', to: 'NEW' }], yes: true })
    await project.devices.remove({ id: devices[5].id })
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(client, 'users')
    await project.members.addUser({ username: user.username, extraConf: 'QUIET|B=DOOR' })
    await project.members.setRights({ userId: user.id, level: 2 })
    const { token } = await client.runner.login(user)
    runner = project.with({ credentials: { token } }).runner
  })
  afterAll(() => scope.close())

  const at = (second: number): Date => new Date(begin + second * 1000)
  const within = (from: number, to: number) => (row: Known) =>
    row.time >= at(from).getTime() && row.time < at(to).getTime()
  const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id)

  it.each<[string, AlarmHistoryQuery & VariableChoice, (row: Known) => boolean]>([
    ['everything', {}, () => true],
    [
      'a period that the clock went through twice',
      { from: at(1050), to: at(1060) },
      within(1050, 1060),
    ],
    ['all up to a storm', { to: at(2001) }, within(0, 2001)],
    ['a period with nothing', { from: at(2001), to: at(3000) }, () => false],
    ['a quiet device', { device: 'quiet', from: at(0) }, (row) => row.device === 'QUIET'],
    ['a renamed device', { device: 'NEW' }, (row) => row.device === 'NEW'],
    ['nothing under its former name', { device: 'OLD' }, () => false],
    ['a deleted device', { devices: ['GON?'] }, (row) => row.device === 'GONE'],
    ['a variable', { variable: 'NEW.DOOR.OPEN' }, (row) => row.variable === 'NEW.DOOR.OPEN'],
    [
      'a pattern',
      { matching: ['*T.PUMP.*', 'A'] },
      (row) => /^(QUIET.PUMP|A)\./.test(row.variable),
    ],
    ['a label', { selector: 'district=far' }, (row) => /^(NEW|QUIET)$/.test(row.device)],
    ['words', { search: 'cerpadlo NEW' }, (row) => row.variable === 'NEW.PUMP.FAULT'],
    ['no such word', { search: 'nowhere' }, () => false],
  ])('gives %s, in pages and as a file', async (_, filter, passes) => {
    const expected = known.filter(passes)
    const found: number[] = []
    for (let isFull = true; isFull; ) {
      const page = await readAlarmHistory(scope, { ...filter, limit: 1300, before: found.at(-1) })
      found.push(...idsOf(page))
      isFull = page.length === 1300
    }
    expect(found).toEqual(idsOf(expected))
    const lines = (await (await project.alarms.exportCsv(filter)).text()).trim().split('\n')
    expect(lines.slice(1).map((line) => line.slice(0, 24))).toEqual(
      expected.toReversed().map(({ time }) => new Date(time).toISOString()),
    )
  })

  it('gives a user only their station and their object', async () => {
    const theirs = known.filter(({ variable }) => /^(QUIET|B\.DOOR)\./.test(variable))
    expect(idsOf(await runner.alarmHistory({ limit: 10_000 }))).toEqual(idsOf(theirs))
  })

  it('finds the few messages that did not go, and one by its words', async () => {
    const texts = async (filter: object): Promise<string[]> =>
      (await project.notifications.list(filter)).map(({ text }) => text)
    expect(await texts({ unsent: true })).toEqual(['Number 2801.', 'Number 1401.', 'Number 1.'])
    expect(await texts({ unsent: true, to: at(2) })).toEqual(['Number 1.'])
    expect(await texts({ search: '1234.' })).toEqual(['Number 1234.'])
  })

  async function drain(chunks: AsyncIterable<unknown> | Promise<AsyncIterable<unknown>>) {
    for await (const _ of await chunks);
  }

  it.each<[string, (scope: Scope & { signal: AbortSignal }) => Promise<unknown>]>([
    ['a search of alarms', (scope) => readAlarmHistory(scope, { search: 'nowhere' })],
    ['a search of messages', (scope) => listMessages(scope, { search: 'nowhere' })],
    ['an export of alarms', (scope) => drain(exportAlarmHistory(scope, {}))],
    ['a chart', (scope) => readTrends(scope, { from: at(0) })],
    ['an export of trends', (scope) => drain(exportTrends(scope, { from: at(0) }))],
  ])('stops %s whose client has left', async (_, read) => {
    // As on a worker, the news comes only if the reader lets the event loop turn.
    const client = new AbortController()
    setImmediate(() => client.abort(new Error('The client has left.')))
    await expect(read({ ...scope, signal: client.signal })).rejects.toThrow('The client has left.')
  })
})
