import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { fakeClock } from '../support/clock.ts'
import { addDeadAndAlive } from '../support/clock-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, type Velin, velinFor } from './support/index.ts'

const hour = 3_600_000

describe.each([
  ['slow', -hour],
  ['fast', hour],
])('a command whose clock is an hour %s', (_fault, shift) => {
  const clock = fakeClock(shift)
  let server: TestServer
  let plant: Awaited<ReturnType<typeof addDeadAndAlive>>
  let velin: Velin

  beforeAll(async () => {
    server = await startServer()
    plant = await addDeadAndAlive(server)
    velin = velinFor(server, { project: plant.id }).with(clock.env)
  })
  afterAll(() => server.stop())

  test('tells the dead from the living, also with only the 81 calls', async () => {
    const proxy = await startProxy(server.url)
    onTestFinished(proxy.close)
    for (const command of [velin, velinFor(proxy).with(clock.env)]) {
      const rows = await command.json('watchdog')
      expect(rows.map(({ shortname, state, age }) => [shortname, state, age < 600])).toEqual([
        ['DEAD', 'stale', true],
        ['ALIVE', 'online', true],
      ])
    }
  })

  test.skipIf(lacksTerminal('velin ui'))('does so in the terminal UI', async () => {
    const terminal = await runInTerminal(velin, 'ui')
    await terminal.waitFor(/1 of 2 silent \(DEAD\)/)
    await terminal.press('2')
    expect(await terminal.waitFor(/ALIVE +online/)).toMatch(/DEAD +silent/)
  })

  test("counts durations from the server's time", async () => {
    expect(await velin.ok('event history --since 20m')).toMatch(/ALIVE.*\t0\.0004\b/)
    expect(await velin.json('event history --until 20m')).toEqual([])
    await velin.ok('device out-of-service DEAD --until 30m --reason Repair')
    const { until } = (await plant.project.deviceStatus.get(plant.devices[0])).outOfService
    expect((until - Date.now()) / hour).toBeCloseTo(0.5, 1)
  })
})
