import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { addGradedPlant } from '../support/graded-plant.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'

const namesOf = (rows) => rows.map(({ variable, device }) => variable ?? device)

describe('priorities on the command line', () => {
  let server: TestServer
  beforeAll(async () => {
    server = await startServer()
  })
  afterAll(() => server.stop())

  /** The gas leak is the oldest alarm, and a suppressed one the newest. */
  async function badNight() {
    const plant = await addGradedPlant(server, (await server.signIn()).client)
    await plant.send('EAST', { 'HALL.GAS': 1 })
    await plant.send('WEST', { 'WELL.LEVEL': 97 })
    await plant.send('EAST', { 'HALL.DOOR': 1 })
    await plant.send('WEST', { 'PUMP.STOPPED': 1, 'PUMP.PRESSURE': 0 })
    await plant.idOf('WEST.PUMP.PRESSURE')
    return { ...plant, velin: velinFor(server, { project: plant.projectId }) }
  }

  test('keeps the order and the fields of JSON and pipes, unless asked for the gravest first', async () => {
    const { velin } = await badNight()
    const gravestFirst = ['EAST.HALL.GAS', 'WEST.WELL.LEVEL', 'EAST.HALL.DOOR']
    expect(namesOf(await velin.json('alarm active')).slice(1)).toEqual(gravestFirst.toReversed())
    expect(namesOf(await velin.json('alarm active --by-priority')).slice(0, 3)).toEqual(
      gravestFirst,
    )
    expect(await velin.ok('alarm active')).toMatch(
      /^\d+\tshelved\tWEST.PUMP.PRESSURE\tLow pressure\t0 bar\t\S+\t\t0 bar\n/,
    )
    expect(await velin.ok('alarm active --by-priority')).toMatch(/^critical\ton\t\d+\tunack/)
  })

  test('narrows the list, the check and the history by labels and priority', async () => {
    const { velin } = await badNight()
    const listed = async (command) => namesOf(await velin.json(command))
    expect(await listed('alarm active -l district=East --priority low,high')).toEqual([
      'EAST.HALL.DOOR',
    ])
    expect(
      await velin.run('alarm active --check -l district=West --priority critical'),
    ).toMatchObject({ exitCode: 0 })
    expect(await listed('alarm history -l district=East --priority critical -n 1')).toEqual([
      'EAST.HALL.GAS',
    ])
    for (const [command, cause] of [
      ['alarm active -l district=Eats', 'Eats'],
      ['alarm active --priority urgent', 'critical,high,medium,low'],
      ['alarm history --csv --priority high', 'A CSV is not narrowed'],
    ]) {
      expect(await velin.run(command)).toMatchObject({
        stdout: '',
        stderr: expect.stringContaining(cause),
      })
    }
  })

  test('gives the history its levels in a CSV and a pipe only when asked', async () => {
    const { velin } = await badNight()
    const history = (flags) => velin.ok(`alarm history --variable WEST.WELL.LEVEL${flags}`)
    expect(await history('')).not.toContain('highHigh')
    expect(await history(' --csv')).not.toContain('highHigh')
    expect(await history(' --levels')).toContain('\thighHigh\thigh\t95\t')
    expect(await history(' --csv --levels')).toMatch(/highHigh.high.95/)
  })

  test('acknowledges with a comment, and says where none was kept', async () => {
    const { velin, project } = await badNight()
    const { stderr } = await velin.run('alarm ack -l district=West --comment Flooded')
    expect(stderr).toContain('The comment was not kept for 1 alarm')
    const commented = (await project.alarms.list()).filter(({ comment }) => comment === 'Flooded')
    expect(namesOf(commented)).toEqual(['WEST.WELL.LEVEL'])
  })

  test('shelves normal alarms by name, and nothing for a typo or a dry run', async () => {
    const { velin, project } = await badNight()
    const shelved = async () => (await project.alarms.list()).filter((alarm) => alarm.shelvedUntil)
    expect(await velin.json('alarm shelve *.hall.* -l district=West --dry-run')).toMatchObject([
      { variable: 'WEST.HALL.GAS', state: 'normal', priority: 'critical' },
      { variable: 'WEST.HALL.DOOR', state: 'normal', priority: 'low' },
    ])
    const { stderr } = await velin.run('alarm shelve WEST.HALL.GAS WEST.HALL.DOR')
    expect(stderr).toContain('There is no alarm "WEST.HALL.DOR".')
    expect(await shelved()).toEqual([])
    expect(await velin.json('alarm shelve *.GAS WEST')).toEqual({ changed: 4 })
    expect(namesOf(await shelved()).sort()).toEqual([
      'EAST.HALL.GAS',
      'WEST',
      'WEST',
      'WEST.HALL.GAS',
    ])
  })

  test.skipIf(lacksTerminal('priorities on a terminal'))(
    'shows a terminal the gravest first, with limits, and whether a shelved alarm is on',
    async () => {
      const { velin } = await badNight()
      await velin.ok('alarm shelve *.DOOR')
      const terminal = await runInTerminal(velin, 'alarm active --watch')
      await terminal.waitFor(/critical +unacknowledged +EAST.HALL.GAS.*\n.*high .*97 % +>>95/)
      await terminal.waitFor(/suppressed.*shelved:normal.*shelved:on/s)
      await terminal.press('C-c')
      expect(await terminal.exitCode()).toBe(0)
    },
  )

  test.skipIf(lacksTerminal('active alarms in the terminal UI'))(
    'follows the active alarms in the terminal UI, also after a restart of the server',
    async () => {
      const { velin, project, send } = await badNight()
      const { name } = await project.projects.info()
      const terminal = await runInTerminal(velin, 'ui')
      await terminal.waitFor(/Watchdog/)
      await terminal.press('3')
      await terminal.waitFor(name)
      await terminal.press('/', ...name, 'Enter', 'Enter')
      await terminal.waitFor(/EAST.*district=East/)
      await terminal.press('Left')
      await terminal.waitFor(/3 alarms to acknowledge.*critical.*high.*low.*suppressed/s)
      await server.stop()
      await terminal.waitFor(/NOT LIVE/)
      await server.start()
      await terminal.waitFor(/3 alarms to acknowledge/)
      await send('WEST', { 'HALL.GAS': 1 })
      await terminal.waitFor(/critical +unacknowledged +WEST.HALL.GAS.*\n›/)
      await terminal.press('q')
      expect(await terminal.exitCode()).toBe(0)
    },
  )
})
