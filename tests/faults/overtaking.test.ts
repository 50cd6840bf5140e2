import { expect, it, onTestFinished } from 'vitest'
import { BatchWriter } from '../../packages/server/src/plant/protocols/udp/batch.ts'
import { openEvents } from '../../packages/server/src/platform/events.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { openServices } from '../../packages/server/src/projects/services.ts'
import { runEngine } from '../support/in-process-runtime.ts'
import { startServer } from '../support/server.ts'
import { addStation } from '../support/station.ts'

// Between threads this order is rare, so the engine runs here, where the test decides it.
it('takes in a change before a datagram that was sent after it, whichever it sees first', async () => {
  const server = await startServer()
  const { projectId, id, device } = await addStation(server, (await server.signIn()).client)
  await server.stop()

  const settings = readSettings({ data: server.data }, {})
  const services = await openServices(settings)
  const unheard = await openServices({ ...settings, instance: 'unheard' })
  const otherThread = await openEvents(settings.instance, services.storage, services.log)
  const { reader, counters, stop } = await runEngine(services)
  onTestFinished(async () => {
    await stop()
    for (const each of [otherThread, unheard, services]) await each.close()
  })
  function receive() {
    const batch = new BatchWriter()
    batch.add(device.datagram(), { address: '127.0.0.1', port: device.port })
    reader.emit('message', batch.finish(0))
  }
  const counts = () => [counters.read('accepted'), counters.read('refused')]
  receive()
  await expect.poll(counts).toEqual([1, 0])

  const intent = { actor: { id: 1, username: 'root' }, action: 'Edit a device' }
  await unheard.projects.change(projectId, intent, async (change) => {
    await change.save('device', { ...(await change.find('device', id)), ipAddress: '127.0.0.2' })
  })
  void otherThread.publish('projectChanged', { projectId, kinds: ['device'] })
  receive()
  await expect.poll(counts, { timeout: 10_000 }).toEqual([1, 1])
})
