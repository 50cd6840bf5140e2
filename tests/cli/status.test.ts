import { createClient, followAllAlarms, type VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { openStorage } from '../../packages/server/src/platform/storage/storage.ts'
import { projectMigrations } from '../../packages/server/src/projects/project-schema.ts'
import { describeOnBoth } from '../support/engines.ts'
import { type SmsGateway, startSmsGateway } from '../support/gateways.ts'
import { addGradedPlant, type GradedPlant } from '../support/graded-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, type Velin, velinFor } from './support/index.ts'
import { sendValues } from './watched-plant.ts'

// The tests are one night, and each goes on from the one before.
describeOnBoth('the status of all projects', ({ name: engine, start }) => {
  let server: TestServer
  let sms: SmsGateway
  let root: VelinClient
  let velin: Velin
  let north: GradedPlant
  let south: GradedPlant
  let login: { username: string; password: string }

  const status = async (command = velin, more = '') => {
    const { stdout, exitCode } = await command.run(`status --json ${more}`.trim())
    return { ...JSON.parse(stdout), exitCode }
  }
  const needs = async (command = velin, more = ''): Promise<string[]> =>
    (await status(command, more)).projects.map(({ name, needs }) => [name, ...needs].join(' '))
  const fields = (text: string, ...places: number[]): string[] =>
    text.split('\n').map((line) => places.map((at) => line.split('\t')[at]).join(' '))

  beforeAll(async () => {
    sms = await startSmsGateway()
    server = await start({ env: { VELIN_SMS_URL: `${sms.url}/?to={to}&text={text}` } })
    root = (await server.signIn()).client
    north = await addGradedPlant(server, root)
    south = await addGradedPlant(server, root)
    await north.project.projects.edit({ name: 'North' })
    await south.project.projects.edit({ name: 'South' })
    login = await addAccount(root, 'admins')
    await north.project.members.addAdmin(login)
    // A project that is chosen for other work must hide nothing.
    velin = velinFor(server, { project: 'North' })
  })
  afterAll(() => sms.stop())

  test('exits 0 after one call when all is well', async () => {
    const proxy = await startProxy(server.url, { onlySpecified: false })
    onTestFinished(() => proxy.close())
    const { exitCode, stdout, stderr } = await velinFor(proxy).run('status')
    expect(stdout).toBe(
      ['North', 'South'].map((name) => `${name}\t\t0\t0\t0\t0\t0\t2\t0\t0\t0\t0`).join('\n'),
    )
    expect(stderr).toMatch(
      /^Nothing needs a person\.\nServer .*: recording, .*no mail gateway\.\nDatabases: .*\.$/,
    )
    expect([exitCode, proxy.requests]).toEqual([0, ['GET /api/v1/status']])
  })

  test('counts alarms by priority, the worst project first', async () => {
    await north.send('WEST', { 'HALL.DOOR': 1 })
    await south.send('EAST', { 'HALL.GAS': 1, 'WELL.LEVEL': 91 })
    await south.send('WEST', { 'PUMP.STOPPED': 1, 'PUMP.PRESSURE': 1, 'HALL.DOOR': 1 })
    await south.project.alarms.shelve({
      alarmIds: [await south.idOf('WEST.HALL.DOOR')],
      minutes: 60,
    })
    const { exitCode, projects } = await status()
    expect(projects[0].alarms).toMatchObject({
      ...{ critical: 1, high: 0, medium: 1, low: 0, unacknowledged: 2, shelved: 1, suppressed: 1 },
      first: { variable: 'EAST.HALL.GAS', priority: 'critical', on: true },
    })
    expect([exitCode, await needs()]).toEqual([3, ['South alarms', 'North alarms']])
    expect(await needs(velin, '-p North')).toEqual(['North alarms'])
    expect((await velin.run('status -p Nort')).stderr).toContain('There is no project "Nort"')
    expect((await velin.run('status -p 999')).exitCode).toBe(1)
  })

  test('shows an ordinary admin and a limited token only what is theirs', async () => {
    const ordinary = velinFor(server, { login })
    expect(await needs(ordinary)).toEqual(['North alarms'])
    expect(JSON.stringify((await status(ordinary)).server)).not.toMatch(/freeBytes|database/)
    expect((await ordinary.run(`status -p ${south.projectId}`)).exitCode).toBe(4)
    expect(fields(await ordinary.ok('alarm active --all-projects'), 0)).toEqual(['North'])

    const VELIN_TOKEN = await velin.ok('token add watcher --read-only --only-project South')
    const script = velin.with({ VELIN_TOKEN })
    expect(await needs(script)).toEqual(['South alarms'])
    expect((await script.run(`status -p ${north.projectId}`)).exitCode).toBe(4)
  })

  test('lists the alarms of all projects, and refuses a name that none of them has', async () => {
    await addDevice(north.project, 'TOWER').then((tower) =>
      sendValues(server, north.project, tower),
    )
    const list = async (more: string): Promise<string[]> =>
      fields(await velin.ok(`alarm active --all-projects ${more}`), 0, 3).sort()
    expect(await list('*.DOOR')).toEqual(['North WEST.HALL.DOOR', 'South WEST.HALL.DOOR'])
    expect(await list('--priority critical')).toEqual(['South EAST.HALL.GAS'])
    expect(await list('-l district=East --exclude *.GAS')).toEqual(['South EAST.WELL.LEVEL'])
    expect(await list('--device TOWER --device WEST --exclude *.PRESSURE')).toHaveLength(2)
    expect(await velin.json('alarm active --all-projects *.LEVEL')).toMatchObject([
      { projectId: south.projectId, projectName: 'South', present: { value: 91 } },
    ])
    for (const [words, said] of [
      ['--device TOWRE', 'Did you mean "TOWER"?'],
      ['EAST.WELL.LEVL', 'Did you mean "EAST.WELL.LEVEL"?'],
      ['-p South', 'Give either --all-projects or --project.'],
    ]) {
      const { exitCode, stderr } = await velin.run(`alarm active --all-projects ${words}`)
      expect(stderr).toContain(said)
      expect(exitCode).not.toBe(0)
    }
  })

  test('needs nobody once the alarms are acknowledged, and says that they are still on', async () => {
    const client = createClient({
      url: server.url,
      credentials: { token: (await server.signIn()).token },
    })
    const lists = followAllAlarms(client)
    const waiting = async (): Promise<number> =>
      (await lists.next()).value.rows.filter(({ state }) => state === 'unacknowledged').length
    expect(await waiting()).toBe(3)
    for (const name of ['North', 'South']) await velin.ok(`alarm ack --device * -p ${name} --yes`)
    await expect.poll(waiting).toBe(0)
    await lists.return(undefined)
    const { exitCode, stderr } = await velin.run('status')
    expect(stderr).toContain('Nothing new needs a person. 3 acknowledged alarms are still on.')
    expect(exitCode).toBe(0)
  })

  test('a silent device and its unsent message need a person until each is seen to', async () => {
    sms.answer = { status: 403, body: 'No credit' }
    await velin.ok('sms add +420000000001')
    await velin.ok('sms activate 1')
    await velin.ok('device edit TOWER --timeout 1s')
    await expect.poll(needs).toEqual(['North alarms devices messages', 'South'])
    const [{ devices, messages }] = (await status()).projects
    expect(devices).toMatchObject({
      total: 3,
      silent: 1,
      first: { silent: [{ shortname: 'TOWER' }] },
    })
    expect(messages).toMatchObject({ late: 1, cause: expect.stringContaining('No credit') })
    const unsent = await velin.ok('notification list --unsent --all-projects')
    expect(fields(unsent, 0, 2, 3)).toEqual(['North pending +420000000001'])
  })

  test('tells the same of an older server, and what such a server cannot tell', async () => {
    const older = await startProxy(server.url, { onlySpecified: false, without: ['overview.get'] })
    const oldest = await startProxy(server.url)
    onTestFinished(async () => void (await Promise.all([older.close(), oldest.close()])))
    older.interfere = ({ url }) => (url?.startsWith('/api/v1/status') ? 404 : undefined)
    const { projects } = await status()
    expect(await status(velinFor(older))).toMatchObject({ exitCode: 3, server: null, projects })
    expect(await status(velinFor(oldest, { login }))).toMatchObject({
      exitCode: 3,
      projects: [{ name: 'North', alarms: null, messages: null, devices: { silent: 1 } }],
    })
  })

  test.skipIf(engine !== 'SQLite' || lacksTerminal('velin status'))(
    'fits a small terminal, and stays true while it is watched',
    async () => {
      const terminal = await runInTerminal(velin, 'status --watch')
      const screen = await terminal.waitFor('velin why TOWER -p North')
      expect(screen).toMatch(
        /^1 of 2 projects needs a person\..*\n! North .*1 of 3 silent \(TOWER\)/s,
      )
      await server.stop('SIGKILL')
      await terminal.waitFor(/^No connection since/)
      expect((await velin.run('status')).exitCode).toBe(1)
      await server.start()
      await terminal.waitFor(/\nGap: .* The server ended without warning/)
      await terminal.press('C-c')
      expect(await terminal.exitCode()).toBe(0)
    },
  )

  test('a person can clear each reason', async () => {
    await velin.ok('alarm ack TOWER')
    await velin.ok('device out-of-service TOWER --until 1h --reason Repair')
    expect(await needs()).toEqual(['North messages', 'South'])
    sms.answer = { status: 202, body: '0: Accepted for delivery' }
    await velin.ok('notification test +420000000002')
    expect((await status()).exitCode).toBe(0)
  })

  test('a project that cannot be read is said, and hides no other', async () => {
    const { id } = await addProject(root, 'Broken')
    expect((await status()).exitCode).toBe(0)
    const { databaseUrl = '' } = server.options
    const storage = await openStorage(
      readSettings({ data: server.data, databaseUrl }, {}),
      'runtime',
    )
    onTestFinished(() => storage.close())
    const row = storage.system.selectFrom('project').select('store').where('id', '=', id)
    const db = await storage.open((await row.executeTakeFirstOrThrow()).store, projectMigrations)
    for (const table of ['revision', 'record'])
      await db.schema.alterTable(table).renameTo(`lost_${table}`).execute()

    const { exitCode, projects } = await status()
    expect([exitCode, projects.length]).toEqual([3, 3])
    expect(projects[0]).toMatchObject({ name: 'Broken', needs: ['unreadable'], devices: null })
    expect((await velin.run('status')).stderr).toContain('1 project cannot be read: Broken.')
    const listed = await velin.run('alarm active --all-projects *.GAS')
    expect(listed.stdout).toContain('EAST.HALL.GAS')
    expect(listed.stderr).toContain('Project Broken could not be read')
    expect(listed.exitCode).toBe(1)
  })
})
