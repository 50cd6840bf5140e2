import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startServer, type TestServer } from '../support/server.ts'
import { addStorm } from '../support/storm.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'

describe('velin alarm active', () => {
  let server: TestServer
  beforeAll(async () => {
    server = await startServer()
  })
  afterAll(() => server.stop())

  async function storm(size) {
    const added = await addStorm(server, (await server.signIn()).client, size)
    return { ...added, velin: velinFor(server, { project: added.projectId }) }
  }

  test('gives each value now beside the one that raised it, and marks a stale one', async () => {
    const { velin, devices } = await storm({ devices: 2, alarmsEach: 400, timeout: 1 })
    await devices[1].send({ 'OVEN.T400': 125 })
    await expect
      .poll(() => velin.ok('alarm active'), { interval: 500 })
      .toMatch(/^800\tunacknowledged\tK2.OVEN.T400\tToo hot 400\t99 °C\t.*\t125 °C \(stale\)$/m)
    const alarms = await velin.json('alarm active')
    expect(alarms.filter(({ present }) => present)).toHaveLength(800)
    expect(alarms.find(({ code }) => code === 800)).toMatchObject({
      value: 99,
      present: { value: 125, quality: 'stale' },
    })
  })

  test('prints the whole list after each change with --watch --json', async () => {
    const { velin, project } = await storm({ devices: 1, alarmsEach: 2 })
    const command = velin.spawn('alarm active --watch --json')
    let printed = ''
    command.stdout.on('data', (text) => {
      printed += text
    })
    await expect.poll(() => printed).toContain('unacknowledged')
    await project.alarms.acknowledge({ alarmIds: ['2'] })
    await expect.poll(() => printed).toContain('root')
    command.kill('SIGINT')
    const lists = (await command).stdout.split('\n').map((line) => JSON.parse(line))
    expect(lists.at(-1)).toEqual(JSON.parse(JSON.stringify(await project.alarms.list())))
  })

  test.skipIf(lacksTerminal('velin alarm active'))(
    'follows the value now on a terminal',
    async () => {
      const { velin, devices } = await storm({ devices: 1, alarmsEach: 50 })
      const terminal = await runInTerminal(velin, 'alarm active --watch', { columns: 110 })
      await terminal.waitFor(/VALUE NOW +WHEN RAISED.*50 active alarms/is)
      await devices[0].send({ 'OVEN.T1': 125 })
      await terminal.waitFor(/K1.OVEN.T1 +Too hot 1 +125 °C +99 °C/)
      await terminal.press('C-c')
      expect(await terminal.exitCode()).toBe(0)
    },
  )
})
