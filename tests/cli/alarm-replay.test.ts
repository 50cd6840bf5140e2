import { toCzech } from '@velin/sdk/internal'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { addPast } from '../../packages/server/src/plant/trends/store/index.ts'
import { samplesOf } from '../../packages/server/src/plant/trends/store/samples.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { releasedSdk, skipWithoutRelease } from '../support/released-sdk.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import { addStation } from '../support/station.ts'
import { velinFor } from './support/index.ts'

const [minute, day] = [60_000, 86_400_000]

const fileWith = (
  above: number,
  divider = 100,
): string => `name;type;alarm;trend;divider;above;period
TANK.LEVEL;INT;yes;yes;${divider};${above};10
PIPE.FLOW;INT;;yes;;;10
DOOR.OPEN;BOOL;yes;;;;
`

/** It is 4 m, but for half an hour each day: 4.55 m, and 4.7 m on every tenth. */
function levelAt(step: number): number {
  if (step % 144 < 70 || step % 144 > 72) return 400
  return Math.floor(step / 144) % 10 === 0 ? 470 : 455
}

describeOnBoth('A replay of alarms', ({ start }) => {
  let server
  let client
  let services
  let plant
  let velin
  const seen = 'This sees only the samples, 10 minutes apart.'
  const line = `EAST.TANK.LEVEL: above 4.6 would have raised 3 alarms in 30 days; today's 4.5 gives 30. ${seen}`

  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
    services = await openBeside(server)
    plant = await addProject(client)
    for (const name of ['EAST', 'WEST', 'NORTH'])
      await addDevice(plant.project, name, fileWith(4.5))
    const first = Math.floor(Date.now() / (10 * minute)) * 10 * minute - 32 * day
    const past = Array.from({ length: 32 * 144 }, (_, step) => {
      return { time: first + step * 10 * minute, value: levelAt(step) }
    })
    const db = await openLive(services)
    for (const { id: code, fullVariable } of await plant.project.definitions.listTrends()) {
      if (!/^(EAST|WEST\.TANK)/.test(fullVariable)) continue
      const some = fullVariable === 'EAST.PIPE.FLOW' ? past.slice(-3 * 144) : past
      await addPast(db, { projectId: plant.id, code }, samplesOf(some))
    }
    velin = velinFor(server, { project: plant.id })
  })
  afterAll(() => services.close())

  it("sets a proposed limit beside today's", async () => {
    const { stdout, stderr } = await velin.run('alarm replay east.tank.level --above 4.6')
    expect(stderr).toBe(line)
    expect(stdout).toMatch(/^EAST\.TANK\.LEVEL\t30\t3\t54000\t5400\t43\d\d\t99\t$/)
    const { alarms } = await velin.json('alarm replay EAST.TANK.LEVEL --high-high 4.6 --episodes 2')
    expect(alarms[0].proposed).toMatchObject({
      levels: { high: 27, highHigh: 3 },
      omittedEpisodes: 28,
      episodes: [{ level: 'highHigh' }, { level: 'high' }],
    })
  })

  it('counts no variable that has no samples, and names it', async () => {
    const { stdout, stderr } = await velin.run('alarm replay * --delay 40m')
    expect(stdout).toMatch(/^NORTH\.TANK\.LEVEL\t\t\t\t\t0\t0\tno samples$/m)
    expect(stderr).toMatch(
      "EAST.TANK.LEVEL and 1 more: delay 2,400 s would have raised 0 alarms in 30 days; today's settings give 60.",
    )
    expect(stderr).toMatch('there is no trend and so no samples: EAST.DOOR.OPEN and 2 more.')
    expect(stderr).toMatch('no active alarm and no limit was proposed: EAST.PIPE.FLOW and 2 more.')
  })

  it.each([
    [
      'EAST.PIPE.FLOW --above 450',
      0,
      /3 alarms in 30 days; today there is no alarm.*cover (9|10)%/,
    ],
    ['EAST --above 450', 0, /cover 5[45]%.* Those of EAST.PIPE.FLOW cover only (9|10)%/],
    ['EAST.TANK.LEVEL --above 3', 0, /0 alarms.*would have been in alarm 100% of the time/],
    ['EAST.TANK.LEVEL --above none', 0, /no upper limit, on at anything but 0 would have/],
    ['EAST.TANK.LEVEL --delay 30s', 0, /30 alarms.*A delay shorter than the period/],
    ['EAST.TANK.LEVEL --not-available 455', 0, /the new scale would have raised 3 alarms/],
    ['EAST.TANK.LEVEL --since 7d', 0, /today's settings would have raised 7 alarms in 7 days\./],
    ['NORTH.TANK.LEVEL --above 1', 1, /no samples with a value in those 30 days/],
    ['EAST.DOOR.OPEN', 1, /no trend.*\n.*velin trend add/],
    ['EAST.TANK.LEVLE --above 1', 1, /EAST\.TANK\.LEVLE/],
    ['EAST.TANK.LEVEL --below 5', 2, /EAST\.TANK\.LEVEL/],
    ['EAST.TANK.LEVEL --high-high 4', 2, /EAST\.TANK\.LEVEL/],
  ])('of %s exits with %i', async (words, code, said) => {
    const { exitCode, stderr } = await velin.run(`alarm replay ${words}`)
    expect(stderr).toMatch(said)
    expect(exitCode).toBe(code)
  })

  it('is said in Czech too', async () => {
    const query = { matching: ['EAST.TANK.LEVEL'], proposed: { above: 4.6 } }
    expect(
      toCzech((await plant.project.with({ sentenceKeys: true }).alarms.replay(query)).summary),
    ).toBe(
      'EAST.TANK.LEVEL: nastavení „nad 4,6“ by za 30 dní vyvolalo 3 alarmy; dnešní mez 4,5 dává 30. Vychází se jen ze vzorků s periodou 10 min.',
    )
  })

  it('is a line of alarm set, which asks nothing more for it, and of an undo', async () => {
    const { exitCode, stderr } = await velin.run('alarm set EAST.TANK.LEVEL --above 4.6')
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining(line)])
    const { plan } = await plant.project.history.planUndo({})
    const { plan: done } = await plant.project.history.undo({ expect: plan.fingerprint })
    const back = "above 4.5 would have raised 30 alarms in 30 days; today's 4.6 gives 3."
    expect(plan.warnings).toContain(`EAST.TANK.LEVEL: ${back} ${seen}`)
    expect(done.warnings).toEqual(plan.warnings)
  })

  it("goes by a plan's new scale, and leaves its fingerprint alone", async () => {
    const [{ id }] = await plant.project.devices.list()
    const files = [textFile('EAST.COMEXT', fileWith(46, 10))]
    const planned = async () =>
      (await plant.project.changes.replaceDeviceFiles({ id, files, dryRun: true })).plan
    const before = await planned()
    expect(before.warnings.join()).toMatch(
      "above 46 with the new scale would have raised 3 alarms in 30 days; today's settings give 30.",
    )
    const [{ id: code }] = await plant.project.definitions.listTrends()
    const spike = samplesOf([{ time: Date.now() - 2 * day + 1, value: 480 }])
    await addPast(await openLive(services), { projectId: plant.id, code }, spike)
    const after = await planned()
    expect(after.warnings.join()).toMatch('would have raised 4 alarms')
    expect(after.fingerprint).toBe(before.fingerprint)
  })

  it.skipIf(skipWithoutRelease('A replay of alarms'))('reaches the SDK of 0.1.0', async () => {
    const { createClient } = await releasedSdk()
    const { token } = await server.signIn()
    const released = createClient({ url: server.url, credentials: { token } }).forProject(plant.id)
    await velin.ok('alarm set WEST.TANK.LEVEL --above 4.6')
    expect((await released.history.planUndo({})).plan.warnings.join()).toMatch('raised 30 alarms')
  })

  it('gives a plan a line for each kind of change, which names what it did not replay', async () => {
    const { replay } = await plant.project.definitions.preview({
      deviceVariables: [
        { variable: 'WEST.TANK.LEVEL', above: 4.8, suppressWhen: 'DOOR.OPEN' },
        { variable: 'EAST.PIPE.FLOW', alarm: true, below: 1 },
        { variable: 'EAST.DOOR.OPEN', delay: 5 },
        { variable: 'WEST.DOOR.OPEN', priority: 'low' },
      ],
    })
    expect(replay).toEqual([
      expect.stringMatching(/^WEST.TANK.LEVEL: above 4.8 would have raised 0 .* suppressWhen/),
      expect.stringMatching(/^EAST.PIPE.FLOW: below 1 would have .* today there is no alarm/),
      'Not replayed, as there is no trend and so no samples: EAST.DOOR.OPEN.',
    ])
  })

  it('reads 200 trends for a plan, and says what it left out', async () => {
    const { project } = await addProject(client)
    const rows = Array.from({ length: 205 }, (_, index) => `T.V${index};INT;yes;yes;1`)
    await addDevice(project, 'BIG', `name;type;alarm;trend;above\n${rows.join('\n')}\n`)
    const deviceVariables = rows.map((_, index) => ({ variable: `BIG.T.V${index}`, above: 2 }))
    expect((await project.definitions.preview({ deviceVariables })).replay).toEqual([
      'Not replayed, as there are no samples with a value in those 30 days: BIG.T.V0 and 199 more.',
      'Not replayed, to keep the plan quick: BIG.T.V200 and 4 more. velin alarm replay takes more.',
    ])
  })

  it('agrees with what a real device raised, at a limit that a REAL only just reaches', async () => {
    const comext = 'name;type;alarm;trend;above\nA.AT;REAL;yes;yes;4.3\nA.OVER;REAL;yes;yes;4.3\n'
    const { project, device, settle } = await addStation(server, client, comext)
    await expect
      .poll(async () => {
        await device.send({ 'A.AT': 4.3, 'A.OVER': 4.300001 })
        await settle()
        return (await project.alarms.replay({})).alarms.map(({ today }) => today?.raised)
      })
      .toEqual([0, 1])
    expect((await project.alarms.list()).map(({ variable }) => variable)).toEqual(['PLANT1.A.OVER'])
  })

  it('says that a server with only the 81 calls cannot', async () => {
    const proxy = await startProxy(server.url)
    const older = velinFor(proxy, { project: plant.id })
    const { exitCode, stderr } = await older.run('alarm replay EAST.TANK.LEVEL --above 1')
    await proxy.close()
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching('cannot replay alarms')])
  })
})
