import { vi } from 'vitest'
import { fakeDevice } from './device.ts'
import { addDevice, addProject } from './seed.ts'
import type { TestServer } from './server.ts'

const comext = 'name;type;description;event;trend\nTANK.LEAK;REAL;Leak;yes;yes\n'

/** A project with the devices DEAD and ALIVE, each of which has just made an event and a sample. */
export async function addDeadAndAlive(server: TestServer) {
  const { id, project } = await addProject((await server.signIn()).client)
  const devices = []
  for (const [name, timeout] of Object.entries({ DEAD: 1, ALIVE: 1800 })) {
    const device = await addDevice(project, name, comext, { timeout })
    const controller = await fakeDevice(server, { ...device, comext })
    for (const value of [0, 0.0004]) {
      await vi.waitUntil(async () => {
        await controller.send({ 'TANK.LEAK': value })
        return (await project.values.list({ device: name }))[0]?.value === value
      }, 30_000)
    }
    devices.push(device)
  }
  // The header that tells the time has no milliseconds, so a viewer may be a second behind.
  const heardAt = Date.now()
  await vi.waitUntil(() => Date.now() - heardAt > 2500, 30_000)
  return { id, project, devices }
}
