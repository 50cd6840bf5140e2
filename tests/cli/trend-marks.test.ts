import { createClient, type TrendMarks, type VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { blinks, openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addMarkedPlant } from '../support/marked-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'
import { openAt } from './support/ui-in-process.ts'

const minute = 60_000
const hour = 60 * minute
const start = Math.floor(Date.now() / minute) * minute - hour
const tank = 'EAST.TANK.FULL'

const alarmsOf = ({ alarms }: TrendMarks): string[] =>
  alarms.map((one) => `${one.variable ?? one.device} ${one.raised}/${one.returned} ${one.priority}`)
const changesOf = ({ changes }: TrendMarks): string[] =>
  changes.flatMap(({ fields }) => fields.map((one) => `${one.part} ${one.field} ${one.after}`))

describeOnBoth('The marks and the earlier period of a trend', (engine) => {
  let server: TestServer
  let root: VelinClient
  let services: Awaited<ReturnType<typeof openBeside>>

  beforeAll(async () => {
    server = await engine.start({ env: { VELIN_TREND_DAYS: '0', VELIN_HISTORY_DAYS: '9000' } })
    root = (await server.signIn()).client
    services = await openBeside(server)
  })
  afterAll(() => services.close())

  it('are those of the variable and its device, also when two have traded names', async () => {
    const { project, play, set } = await addMarkedPlant(root, services)
    await play([
      ...blinks(tank, start, 1, minute),
      ...blinks('EAST.PUMP.FAULT', start, 1, minute),
      ...blinks('WEST.TANK.FULL', start, 1, minute),
      [start + 5 * minute, 'EAST', 'raise'],
    ])
    await set({ phUnit: 'x' }, tank)
    await set({ phUnit: 'y' }, 'EAST.PUMP.FAULT')
    await project.renames.apply({
      variables: [
        { device: 'EAST', from: 'TANK.FULL', to: 'PUMP.FAULT' },
        { device: 'EAST', from: 'PUMP.FAULT', to: 'TANK.FULL' },
      ],
      yes: true,
    })
    await project.renames.apply({ devices: [{ from: 'EAST', to: 'NORTH' }], yes: true })
    const marks = await project.trends.marks({ variables: ['NORTH.PUMP.FAULT'] })
    expect(alarmsOf(marks)).toEqual([
      'NORTH.PUMP.FAULT 1/0 high',
      'NORTH.PUMP.FAULT 0/1 high',
      expect.stringMatching(/^NORTH 1\/0/),
    ])
    expect(changesOf(marks)).toEqual([
      'NORTH  null',
      'NORTH.PUMP.FAULT trend true',
      'NORTH.PUMP.FAULT phUnit x',
      'NORTH.PUMP.FAULT name PUMP.FAULT',
      'NORTH.PUMP.FAULT sentAs TANK.FULL',
      'NORTH shortname NORTH',
    ])
    const earlier = { from: new Date(start + 1), to: new Date(start + 5 * minute) }
    const some = await project.trends.marks({ variables: ['NORTH.PUMP.FAULT'], ...earlier })
    expect([alarmsOf(some), some.changes]).toEqual([['NORTH.PUMP.FAULT 0/1 high'], []])
  })

  it('give a user no change, and nothing of a station that is hidden', async () => {
    const { project, projectId, play } = await addMarkedPlant(root, services)
    await play(['EAST', 'WEST', tank, 'WEST.TANK.FULL'].map((name) => [start, name, 'raise']))
    await project.projects.setStatus({ status: 1 })
    const { id: userId, ...login } = await addAccount(root, 'users')
    await project.members.addUser({ username: login.username, selector: 'district=WEST' })
    await project.members.setRights({ userId, level: 3 })
    const { token } = await createClient({ url: server.url }).runner.login(login)
    const { runner } = createClient({ url: server.url, credentials: { token }, project: projectId })
    const marks = await runner.trendMarks({ variables: [tank, 'WEST.TANK.FULL'] })
    expect(marks.alarms.map(({ device }) => device)).toEqual(['WEST', 'WEST'])
    expect(marks.changes).toEqual([])
    expect(await runner.trendNames()).toEqual([
      { variable: 'WEST.PUMP.FAULT', description: 'Pump fault' },
      { variable: 'WEST.TANK.FULL', description: 'Tank full' },
    ])
    await project.members.setRights({ userId, level: 1 })
    await expect(runner.trendMarks()).rejects.toMatchObject({ code: 'forbidden' })
    await expect(runner.trendNames()).rejects.toMatchObject({ code: 'forbidden' })
  })

  it('say from when alarms are kept, where the range begins before that', async () => {
    const { project } = await addMarkedPlant(root, services)
    const keptFrom = async (from: number) =>
      (await project.trends.marks({ from: new Date(from) })).keptFrom
    expect(await keptFrom(start)).toBeUndefined()
    expect((await keptFrom(0))?.getTime()).toBeLessThan(start)
  })

  it('are gathered when thousands, with every raising still counted', async () => {
    const { project, play } = await addMarkedPlant(root, services)
    await play([...blinks(tank, start, 1050, 2000), [start + minute, 'EAST.PUMP.FAULT', 'raise']])
    const { alarms, alarmsFrom } = await project.trends.marks({ matching: ['EAST'] })
    const ofTank = alarms.filter(({ variable }) => variable === tank)
    expect(alarms.length).toBe(ofTank.length + 1)
    expect(ofTank.length).toBeLessThan(100)
    expect(ofTank.reduce((sum, { raised }) => sum + raised, 0)).toBe(1050)
    expect(ofTank.at(-1)?.until).toEqual(new Date(start + 1049.5 * 2000))
    expect(alarmsFrom).toBeUndefined()
  })

  it('stand beside the samples in `velin trend history`, across a change of the clocks', async () => {
    const { project, projectId, play, record } = await addMarkedPlant(root, services)
    await project.locale.set({ timeZone: 'Europe/Prague' })
    const [saturday, sunday] = ['2025-10-25T07:00+02:00', '2025-10-26T07:00+01:00'].map(Date.parse)
    await record(tank, [
      [saturday, 0],
      [sunday, 1],
    ])
    await play([[sunday + minute, tank, 'raise']])
    const velin = velinFor(server, { project: projectId })
    const command = `trend history ${tank} --since 2025-10-26T05:30Z --until 2025-10-26T06:30Z`
    expect((await velin.run(command)).stdout).toBe(`${tank}\t2025-10-26T06:00:00.000Z\t1\t`)
    const { stdout, stderr } = await velin.run(`${command} --compare day --marks`)
    expect(stdout.split('\n').map((line) => line.split('\t').slice(1))).toEqual([
      ['2025-10-26T06:00:00.000Z', '1', '', '', ''],
      ['2025-10-25T05:00:00.000Z', '0', '', '2025-10-26T06:00:00.000Z', ''],
      ['2025-10-26T06:01:00.000Z', '', '', '', 'alarm raised, high priority, 1'],
    ])
    expect(stderr).toContain('by the calendar of Europe/Prague')
    expect((await velin.run(`${command} --compare year`)).stderr).toContain(
      'Nothing was recorded then',
    )
    expect((await velin.run(`${command} --marks --csv`)).exitCode).toBe(2)

    const older = await startProxy(server.url, { onlySpecified: false, without: ['trends.marks'] })
    onTestFinished(() => older.close())
    const refused = await velinFor({ ...server, url: older.url }, { project: projectId }).run(
      `${command} --marks`,
    )
    expect(refused.stderr).toContain('This server cannot give the marks of trends')
  })

  it("are on the terminal's chart, and the keys reach them", async () => {
    const { projectId, play, record } = await addMarkedPlant(root, services)
    const ages = [-24 * hour, 0].flatMap((day) => [0, 1, 2, 3].map((at) => day + at * minute))
    await record(
      tank,
      ages.map((age) => [start + age, age < 0 ? 0 : 1]),
    )
    await play([[start + minute, tank, 'raise']])
    const project = { id: projectId, name: 'Plant' }
    const ui = await openAt(root, { kind: 'trend', project, variable: tank })
    await ui.waitFor(/alarms +▲.*changes +\*/s)
    ui.press('c', 'c')
    await ui.waitFor(/Dotted: (?!.*no sample)/)
    ui.press(']')
    await ui.waitFor(/alarm raised, high priority.*: 1 · .*: 0/s)
    ui.press(']', ']')
    await ui.waitFor(/revision \d+ by \w+: trend/)
  })
})
