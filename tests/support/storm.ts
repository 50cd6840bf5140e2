import { setTimeout as sleep } from 'node:timers/promises'
import type { VelinClient } from '@velin/sdk'
import { type FakeDevice, fakeDevice } from './device.ts'
import { addAccount, addDevice, addProject } from './seed.ts'
import type { TestServer } from './server.ts'

/** An active project whose devices `K1`, `K2`… are twins, with every alarm on. */
export interface Storm {
  projectId: number
  project: VelinClient
  devices: FakeDevice[]
  /** A plain user with all rights, and a client that is signed in as them. */
  user: { id: number; username: string; password: string }
  runner: VelinClient['runner']
}

/** The alarms are `OVEN.T1`, `OVEN.T2`…, each on above 90 °C and raised at 99. */
export async function addStorm(
  server: TestServer,
  root: VelinClient,
  size: { devices: number; alarmsEach: number; timeout?: number },
): Promise<Storm> {
  const { id: projectId, project } = await addProject(root)
  const numbers = Array.from({ length: size.alarmsEach }, (_, index) => index + 1)
  const rows = numbers.map((number) => `OVEN.T${number};INT;Too hot ${number};yes;90;°C`)
  const comext = ['name;type;description;alarm;above;phUnit', ...rows].join('\n')
  const devices: FakeDevice[] = []
  for (let number = 1; number <= size.devices; number++) {
    const added = await addDevice(project, `K${number}`, comext, { timeout: size.timeout })
    devices.push(await fakeDevice(server, { ...added, comext }))
  }
  await project.projects.setStatus({ status: 1 })
  const user = await addAccount(root, 'users')
  await project.members.addUser(user)
  await project.members.setRights({ userId: user.id, level: 2 })
  const { token } = await root.runner.login(user)

  // A new device takes a moment to be known, so it sends until it has been heard.
  const hot = Object.fromEntries(numbers.map((number) => [`OVEN.T${number}`, 99]))
  const variables = devices.map((_, index) => `K${index + 1}.OVEN.T1`)
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    for (const device of devices) await device.send(hot)
    if ((await project.values.list({ variables })).some(({ value }) => value === null)) continue
    const { runner } = project.with({ credentials: { token } })
    return { projectId, project, devices, user, runner }
  }
  throw new Error('The server takes no datagrams.')
}
