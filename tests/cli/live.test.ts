import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { repository, type TestServer } from '../support/server.ts'
import { addStation, logLines } from '../support/station.ts'
import { velinFor } from './support/index.ts'

describeOn('SQLite', 'The live commands', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    ;({ client } = await server.signIn())
  })

  it('simulate a plant with one alarm, and work it off', async () => {
    const { id, project } = await addProject(client)
    for (const name of ['BOILERS', 'PUMPS']) {
      const text = readFileSync(join(repository, `examples/plant/devices/${name}.COMEXT`), 'utf8')
      await addDevice(project, name, text)
    }
    await addDevice(
      project,
      'BIG',
      `name;type\n${Array.from({ length: 900 }, (_, index) => `V${index};LREAL\n`).join('')}`,
    )
    const velin = velinFor(server, { project: id })
    const faults = ['unknown-ident', 'etalon', 'magic', 'zero-ident', 'length'].map(
      (kind) => `--fault ${kind}`,
    )
    await velin.ok(`simulate --count 1 --alarm boilers.k2.fault ${faults.join(' ')}`)
    await expect
      .poll(async () => new Set((await project.values.list()).map(({ quality }) => quality)))
      .toEqual(new Set(['good']))
    expect(logLines(server).flatMap((line) => /code=(-\d)/.exec(line)?.[1] ?? [])).toEqual([
      '-1',
      '-2',
      '-3',
      '-4',
      '-5',
    ])
    expect(await velin.json('value list --device boilers')).toContainEqual({
      variable: 'BOILERS.HEADER.SETPOINT',
      value: 75,
      time: expect.stringMatching(/Z$/),
      quality: 'good',
    })

    const active = await velin.run('alarm active --check')
    expect([active.exitCode, active.stdout]).toEqual([
      3,
      expect.stringMatching(/^3\tunacknowledged\tBOILERS.K2.FAULT\t.*$/),
    ])
    expect((await velin.run('alarm ack 3 NOTHING')).stderr).toMatch(
      'There is no active alarm "NOTHING"',
    )
    expect((await velin.run('alarm shelve 3 --for 13h')).exitCode).toBe(2)
    expect(await velin.json('alarm ack BOILERS.K2.FAULT')).toEqual({ changed: 1 })
    await velin.ok('alarm shelve --all --reason Service')
    expect(await velin.ok('alarm history --csv')).toMatch(
      /,raised,.*\n.*,acknowledged,.*\n.*,shelved,.*Service$/,
    )
    expect(await velin.json('trend history PUMPS.TANK.LEVEL')).toMatchObject([{ unit: '%' }])
  })

  it('watch values until they are interrupted', async () => {
    const { projectId, device } = await addStation(server, client)
    const watching = velinFor(server, { project: projectId }).spawn('value list --watch --json')
    const lines = watching[Symbol.asyncIterator]()
    const next = async () => JSON.parse((await lines.next()).value).map(({ value }) => value)
    expect(await next()).toEqual([null, null])
    await device.send({ 'BOILER.FLOW_TEMP': 215 })
    expect(await next()).toEqual([21.5, 0])
    watching.kill('SIGINT')
    expect((await watching).exitCode).toBe(0)
  })

  it('give a device a key that the simulator can sign with, and take it out of service', async () => {
    const { project, projectId, id, values } = await addStation(server, client, undefined, {
      port: 0,
    })
    const velin = velinFor(server, { project: projectId })
    const key = await velin.ok('device key PLANT1')
    expect((await velin.run('device key PLANT1')).exitCode).toBe(2)
    expect((await velin.spawn('simulate -n 1')).stderr).toMatch('its key was not given')
    await velin.ok('simulate -n 1', { env: { VELIN_DEVICE_KEYS: `plant1=${key}` } })
    await expect.poll(values).toEqual([expect.any(Number), 0])
    await velin.ok('device out-of-service PLANT1 --until 2h --reason Repair')
    expect((await project.deviceStatus.get({ id })).state).toBe('outOfService')
    expect((await velin.run('notification test duty@example.com')).stderr).toMatch('no SMTP server')
  })

  it("say plainly that a server with only the specification's calls has no values", async () => {
    const { id } = await addProject(client)
    const proxy = await startProxy(server)
    const { exitCode, stderr } = await velinFor(proxy, { project: id }).run('value list')
    await proxy.close()
    expect([exitCode, stderr]).toEqual([
      1,
      expect.stringContaining('This server cannot show values'),
    ])
  })
})
