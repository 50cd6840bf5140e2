import { WatchedValues } from '@velin/sdk'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { sendValues } from '../cli/watched-plant.ts'
import { addAccount, addDevice } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addStation } from '../support/station.ts'

let server: TestServer

beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop('SIGKILL'))

/** Follows a stream until the test ends, from its first batch on. */
async function follow(watch, query) {
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  const watched = new WatchedValues()
  const batches = []
  async function read() {
    for await (const batch of watch(query, { signal: stop.signal })) {
      batches.push(batch)
      watched.add(batch)
    }
  }
  read().catch((error) => expect(error.code).toBe('cancelled'))
  await expect.poll(() => batches).toHaveLength(1)
  const arrivals = () => Array.from(watched.rows.values(), (value) => watched.arrivalOf(value))
  return { batches, arrivals }
}

async function heardStation() {
  const { client } = await server.signIn()
  const station = await addStation(server, client)
  await station.settle()
  await station.device.send({ 'BOILER.FLOW_TEMP': 500 })
  await station.settle()
  return { client, ...station }
}

it('tells of a datagram that changed nothing, but only a stream that asks', async () => {
  const { project, id, device, settle } = await heardStation()
  const asking = await follow(project.values.watch, { heard: true })
  const plain = await follow(project.values.watch, {})
  await device.send()
  await settle()
  const { lastMessage } = await project.devices.get({ id })
  expect(lastMessage).not.toEqual(asking.batches[0].values[0].time)
  await expect.poll(asking.arrivals).toEqual([lastMessage, lastMessage])

  await device.send({ 'BOILER.FLOW_TEMP': 510 })
  await expect.poll(() => plain.batches.at(-1).values[0]?.value).toBe(51)
  expect(plain.batches.map(Object.keys)).toEqual(Array(2).fill(['reset', 'values']))
  expect(plain.arrivals()).toEqual([null, null])
})

it('does not let one slice vouch for another', async () => {
  const { project, device } = await heardStation()
  const { batches, arrivals } = await follow(project.values.watch, { heard: true })
  const [, before] = arrivals()
  await device.send({}, { payload: Uint8Array.of(0, 10) })
  await expect.poll(() => batches.at(-1).values[0]?.value).toBe(1)
  expect(arrivals()).toEqual([batches.at(-1).values[0].time, before])
})

it('names no device that the user may not see', async () => {
  const { client, project, device } = await heardStation()
  await project.projects.setStatus({ status: 1 })
  const hidden = await addDevice(project, 'HIDDEN')
  const user = await addAccount(client, 'users')
  await project.members.addUser({ username: user.username })
  await project.members.setExtraConf({ userId: user.id, extraConf: 'PLANT1' })
  const { runner } = project.with({ viewAs: user.id })
  const { batches } = await follow(runner.watchValues, { heard: true })
  await sendValues(server, project, hidden)
  await device.send({ 'BOILER.FLOW_TEMP': 510 })
  await expect.poll(() => batches.at(-1).values[0]?.value).toBe(51)
  expect(batches.flatMap(({ heard }) => heard.map(({ device }) => device))).toEqual(['PLANT1'])
})
