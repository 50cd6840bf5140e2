import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, test } from 'vitest'
import { type Velin, velinFor } from '../cli/support/index.ts'
import { describeOnBoth } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addAccount, addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import {
  addSender,
  addUnit,
  finds,
  kindsOf,
  startGateway,
  suggestedIn,
  widerFile,
} from './stage.ts'

describeOnBoth('velin why tells incidents apart', (engine) => {
  let server: TestServer
  let client: VelinClient
  let water: VelinClient
  /** An ordinary admin, who has chosen no project and may read no log. */
  let velin: Velin
  let root: Velin
  /** For each incident that is over, its device, a time within it, and what was found. */
  const past: [device: string, time: Date, kinds: string[]][] = []

  async function lasts(device: string, kinds: string[]): Promise<string> {
    const text = await finds(velin, device, kinds)
    const { findings } = await velin.json(`why ${device}`)
    past.push([device, new Date(findings[0].from), kinds])
    return text
  }

  async function follow(text: string, as = velin, input?: string): Promise<void> {
    const [words = []] = await suggestedIn(text)
    await as.ok(words[0] === 'address' ? words : [...words, '--yes'], { input })
  }

  function upload(name: string, comext: string): Promise<string> {
    const folder = scratchFolder({ [`${name}.COMEXT`]: comext })
    return root.ok(['device', 'replace-files', name, `${folder}/${name}.COMEXT`, '--yes'])
  }

  beforeAll(async () => {
    server = await engine.start()
    client = (await server.signIn()).client
    const added = await addProject(client, "King's Water")
    water = added.project
    const login = await addAccount(client, 'admins', 'night')
    await water.members.addAdmin(login)
    velin = velinFor(server, { login })
    root = velinFor(server, { project: added.id })
    await addSender(server, water, 'WELL')
  })

  test('an upload that changed the etalon, while the old one is still taken', async () => {
    const station = await addSender(server, water, 'GRACE')
    await upload('GRACE', widerFile)
    await station.isHeard()

    const text = await lasts('GRACE', ['oldLayout'])
    expect(text).toMatch(/Its layout was changed by root at .* has the old etalon/)
    await follow(text)
    await finds(velin, 'GRACE', ['healthy'])
  })

  test('an upload that changed the etalon, once the old one is refused', async () => {
    const station = await addSender(server, water, 'LAYOUT')
    const { variables } = station.device
    await upload('LAYOUT', widerFile)
    station.device.program(widerFile)
    await station.isHeard()
    await root.ok('alarm set LAYOUT.BOILER.FAULT --delay 5 --yes')
    station.device.variables = variables
    await station.isRefused(/Etalon mismatch/)
    for (const _ of [1, 2]) await station.device.send()

    const text = await lasts('LAYOUT', ['layoutChanged'])
    const undos = await suggestedIn(text)
    expect(undos.map(([verb]) => verb)).toEqual(['undo', 'undo'])
    for (const words of undos) await velin.ok([...words, '--yes'])
    await station.isHeard()
  })

  test('a wrong key', async () => {
    const station = await addSender(server, water, 'KEYED')
    station.device.key = 'ab'.repeat(16)
    await water.deviceStatus.setKey({ id: station.id })
    for (const _ of [1, 2, 3]) await station.isRefused(/signature/)

    const text = await lasts('KEYED', ['wrongKey'])
    expect(text).toMatch(/That key was set by root/)
    await follow(text, velin, station.device.key)
    await station.isHeard()
  })

  test('a dead gateway, and before that one unit behind it', async () => {
    const gateway = await startGateway()
    for (const unit of [1, 2, 3]) await addUnit(water, `METER${unit}`, gateway, unit)
    gateway.away.add(3)
    await finds(velin, 'METER3', ['unitSilent'])
    await gateway.die()

    const text = await lasts('METER1', ['connectionDown'])
    expect(text).toMatch(
      /devices that were answering on its connection 127.0.0.1:\d+ fell silent together/,
    )
    expect(text).toMatch(/Fell silent with it: METER2/)
  })

  test('a withdrawn address', async () => {
    const { project, id } = await addProject(client, 'Heat')
    await project.members.addAdmin({ username: 'night' })
    const deviceId = await addUnit(project, 'HEAT', await startGateway(), 1)
    await velinFor(server, { project: id }).ok('address remove 127.0.0.1 --yes')

    const text = await lasts('HEAT', ['notAllowed'])
    expect(text).toMatch(/That address was withdrawn by root/)
    await follow(text, root)
    const since = Date.now()
    const heardAt = async () => Number((await project.why.get({ deviceId })).lastMessage)
    await expect.poll(heardAt).toBeGreaterThan(since)
  })

  test('a device that simply stopped, just after a harmless change', async () => {
    await addSender(server, water, 'STOPPED')
    await root.ok('device edit STOPPED --location Hill --timeout 1')
    await expect
      .poll(async () => (await velin.json('why STOPPED')).timeline.at(-1).kind)
      .toMatch(/alarm|message/)

    const text = await lasts('STOPPED', ['stopped'])
    expect(text).toMatch(/Velin cannot tell/)
    expect(text).toMatch(/\tchange\tRevision \d+ by root: .*location/)
    expect(await suggestedIn(text)).toEqual([])
  })

  test('a server that was down, after which all the others are still told apart', async () => {
    await server.restart()
    await expect.poll(() => velin.ok('why WELL')).toMatch(/did not record from/)

    expect(await finds(velin, 'WELL', ['serverDown'])).toMatch(/The server was stopped/)
    const told = []
    for (const [device, time] of past) {
      const kinds = kindsOf(await velin.json(`why ${device} --around ${time.toISOString()}`))
      told.push([device, kinds.filter((kind) => kind !== 'serverDown')])
    }
    expect(told).toEqual(past.map(([device, , kinds]) => [device, kinds]))
  })
})
