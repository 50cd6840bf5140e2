import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { takeBackup } from '../../packages/server/src/backups/backup.ts'
import { sweep } from '../../packages/server/src/plant/runtime/sweeping.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { addPast, readSamples } from '../../packages/server/src/plant/trends/store/index.ts'
import { plantSamples } from '../../scripts/bench/samples.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addProject } from '../support/seed.ts'
import { addStation } from '../support/station.ts'

const env = { VELIN_TREND_DAYS: '0' }
const past = plantSamples('FLOW', 1, Date.UTC(2020, 0, 1))(5000)
const expected = [...past.times].map((time, index) => [time, past.values[index]])
const sending = (bytes) => ({ content: new Blob([bytes]).stream() })

describeOnBoth('A backup with history', ({ name, start }) => {
  let server
  let client
  let station
  let trend
  let lines

  async function inLive(work) {
    const services = await openBeside(server)
    return work(await openLive(services)).finally(services.close)
  }

  const stored = () =>
    inLive(async (db) => {
      const samples = []
      for await (const page of readSamples(db, trend, { from: 0, to: Date.UTC(2021, 0, 1) })) {
        samples.push(...[...page.times].map((time, index) => [time, page.values[index]]))
      }
      return samples
    })

  const fileOf = (values) => gzipSync(values.map((line) => `${JSON.stringify(line)}\n`).join(''))
  const runsAt = () => lines.findIndex((line) => line.table === 'sample_runs')

  beforeAll(async () => {
    server = await start({ env })
    client = (await server.signIn()).client
    station = await addStation(server, client)
    trend = { projectId: station.projectId, code: 77 }
    await inLive((db) => addPast(db, trend, past))
    const bytes = await (await client.backups.download()).arrayBuffer()
    lines = String(gunzipSync(bytes))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  })

  const flipped = ({ base64 }) => {
    const bytes = Buffer.from(base64, 'base64')
    bytes[100] ^= 4
    return { base64: bytes.toString('base64') }
  }

  it.each([
    ['a changed bit', (run) => [run.with(6, flipped(run[6]))]],
    ['blocks that are cut short', (run) => [run.with(6, { base64: 'AAAA' })]],
    ['text for its summaries', (run) => [run.with(5, 'nonsense')]],
    ['a wrong count', (run) => [run.with(4, 7)]],
  ])('is refused for a run with %s', async (_, damage) => {
    const damaged = lines.toSpliced(runsAt() + 1, 1, ...damage(lines[runsAt() + 1]))
    await expect(client.backups.restore(sending(fileOf(damaged)))).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(/damaged.*Code 77 in project 1 .* from 2020-01-01T00:00/),
    })
  })

  it('has its unpacked samples packed, as those of a release are', async () => {
    const unpacked = [
      ...lines.slice(0, runsAt()),
      { table: 'samples', columns: ['project_id', 'code', 'time', 'value'] },
      ...expected.map((sample) => [trend.projectId, trend.code, ...sample]),
      { end: true },
    ]
    await client.backups.restore(sending(fileOf(unpacked)))
    const waiting = (db) => db.selectFrom('samples').selectAll().where('code', '=', 77).execute()
    expect(await inLive(waiting)).toEqual([])
    expect(await stored()).toEqual(expected)
  })

  it('keeps an archive that is erased while it is read, and fails if a restore overtakes it', async () => {
    const { id } = await addProject(client)
    await client.projects.remove({ id })
    const services = await openBeside(server)
    onTestFinished(services.close)
    const { signal } = new AbortController()
    const [first, second] = [await takeBackup(services, signal), await takeBackup(services, signal)]
    await client.archives.remove({ id })
    await sweep(services, signal)
    await client.backups.restore(sending(await buffer(first)))
    await expect(buffer(second)).rejects.toThrow('a backup was restored meanwhile')
    expect(await client.archives.restore({ id })).toMatchObject({ id })
  })

  it('is recorded on after a restore, and after a kill that follows', async () => {
    await inLive((db) => db.deleteFrom('sample_runs').execute())
    await client.backups.restore(sending(fileOf(lines)))
    await station.settle()
    await station.device.send({ 'BOILER.FLOW_TEMP': 615 })
    await station.settle()
    await server.restart('SIGKILL')
    expect(await station.values()).toEqual([61.5, 0])
    expect(await stored()).toEqual(expected)
    if (name !== 'SQLite') return
    const files = readdirSync(join(server.data, 'databases'))
    expect(files.filter((file) => !/^(project_\w+|system|live)\.sqlite/.test(file))).toEqual([])
  })
})
