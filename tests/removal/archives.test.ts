import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, it } from 'vitest'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { readSamples } from '../../packages/server/src/plant/trends/store/index.ts'
import type { Storage } from '../../packages/server/src/platform/storage/storage.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { addStation } from '../support/station.ts'
import { addEvents, bringReleasedArchive, chunkSets, rowsOf, storageOf } from './support.ts'

const eagerly = { interval: 2 }

describeOnBoth('a deleted project', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  let storage: Storage
  const live = (): LiveDb => storage.connect('live')
  const ids = async (): Promise<Record<string, number[]>> => ({
    projects: (await client.projects.list()).map(({ id }) => id),
    archives: (await client.archives.list()).map(({ id }) => id),
  })

  beforeAll(async () => {
    server = await start({ env: { VELIN_TREND_DAYS: '0', VELIN_HISTORY_DAYS: '0' } })
    client = (await server.signIn()).client
    storage = await storageOf(server)
  })
  afterAll(() => storage.close())

  /** The claims of a killed server lapse after a minute, which is not waited for. */
  async function kill(): Promise<void> {
    await server.stop('SIGKILL')
    if (storage.shared) await storage.system.updateTable('claim').set({ until: 0 }).execute()
    await storage.close()
    await server.start()
    storage = await storageOf(server)
  }

  it('keeps all that was recorded until its archive is erased, which a kill does not stop', async () => {
    const { projectId: id, project, device, settle } = await addStation(server, client)
    const neighbour = await addProject(client)
    const now = Date.now()
    await addEvents(live(), id, new Array(3000).fill(now))
    await addEvents(live(), neighbour.id, [now])
    await device.send({ 'BOILER.FLOW_TEMP': 615, 'BOILER.FAULT': 0 })
    await settle()
    await device.send({ 'BOILER.FAULT': 1 })
    await expect.poll(() => project.alarms.list()).toHaveLength(1)
    const recorded = await rowsOf(storage, id)

    await client.projects.remove({ id })
    // What a release left of a project and of a deletion shows that the sweep has been by.
    await addEvents(live(), 900, [now])
    const chunk = { archive_id: neighbour.id, number: 0, bytes: Buffer.alloc(9) }
    await storage.system.insertInto('archive_chunk').values(chunk).execute()
    await kill()
    await expect.poll(() => rowsOf(storage, 900)).toEqual({})
    expect(await chunkSets(storage)).toHaveLength(1)

    await client.archives.restore({ id })
    const { alarm_log, event_log, samples } = recorded
    expect(await rowsOf(storage, id)).toMatchObject({ alarm_log, event_log, samples })
    expect(await project.alarms.list()).toMatchObject([{ on: true }])

    await client.projects.remove({ id })
    await client.archives.remove({ id })
    await expect.poll(async () => (await rowsOf(storage, id)).event_log, eagerly).not.toBe(3000)
    await kill()
    await expect.poll(() => rowsOf(storage, id)).toEqual({})
    expect(await chunkSets(storage)).toEqual([])
    expect(await rowsOf(storage, neighbour.id)).toMatchObject({ event_log: 1 })
  })

  it('is either restored or erased when both are asked at once', async () => {
    const { id } = await addProject(client)
    await addEvents(live(), id, [Date.now()])
    await client.projects.remove({ id })
    const both = [client.archives.restore({ id }), client.archives.remove({ id })]
    const [restored, erased] = (await Promise.allSettled(both)).map(({ status }) => status)
    expect(restored).not.toBe(erased)
    await expect.poll(() => chunkSets(storage)).toEqual([])
    const left = restored === 'fulfilled' ? 1 : undefined
    await expect.poll(async () => (await rowsOf(storage, id)).event_log).toBe(left)
  })

  it("comes back whole from a release's archive, after a refusal and a kill", async () => {
    const [id, samples, events] = [1, 10_000, 4000]
    await bringReleasedArchive(server, storage, { samples, events })
    // The restored recordings are in another file.
    await storage.close()
    storage = await storageOf(server)
    client = (await server.signIn()).client
    const [{ database = '' } = {}] = await client.archives.list()
    await client.projects.add({ name: 'Rival', database })
    await expect(client.archives.restore({ id })).rejects.toThrow(/already exists/)
    expect(await rowsOf(storage, id)).toEqual({})
    expect(await storage.system.selectFrom('claim').selectAll().execute()).toEqual([])

    const wanted = { id, database: 'other' }
    const restoring = client.archives.restore(wanted, { timeout: 0 }).catch(() => {})
    await expect.poll(async () => (await rowsOf(storage, id)).event_log, eagerly).toBeDefined()
    await kill()
    await restoring
    // This races the sweep of what the first has left, and a second admin.
    if ((await ids()).archives?.length) {
      await Promise.any([client.archives.restore(wanted), client.archives.restore(wanted)])
    }
    expect(await ids()).toEqual({ projects: expect.arrayContaining([id]), archives: [] })
    await expect.poll(() => chunkSets(storage)).toEqual([])

    const rows = await rowsOf(storage, id)
    expect(rows).toMatchObject({ event_log: events, alarms: 1, contacts: 1 })
    expect(rows.samples ?? 0).toBeLessThan(256)
    const values: number[] = []
    const always = { from: 0, to: Number.MAX_SAFE_INTEGER }
    for await (const page of readSamples(live(), { projectId: id, code: 1 }, always)) {
      values.push(...page.values)
    }
    expect(values).toEqual([...Array.from({ length: samples }, (_, at) => at), 615])
  })
})
