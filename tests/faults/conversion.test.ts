import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { expect, it } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { describeOn } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addDevice } from '../support/seed.ts'

const fixture = join(import.meta.dirname, '../releases/fixtures/0.1.0/databases')
const count = 300_000

describeOn('SQLite', 'The samples of 0.1.0', ({ start }) => {
  it('are converted whole, through a kill, while the server receives', async () => {
    const files = readdirSync(fixture).map((file) => [
      `databases/${file.replace(/\.gz$/, '')}`,
      gunzipSync(readFileSync(join(fixture, file))),
    ])
    const data = scratchFolder(Object.fromEntries(files))
    const live = new Database(join(data, 'databases/live.sqlite'))
    const { project_id, code, time } = live.prepare('select * from samples order by time').get()
    live.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
      insert into samples select ${project_id}, ${code}, ${time} - i * 60000, i % 977 from n`)
    const waiting = live.prepare(`select count(*) from samples where time < ${time}`).pluck()

    const server = await start({ data, env: { VELIN_TREND_DAYS: '0' } })
    await expect.poll(() => waiting.get(), { interval: 2 }).toBeLessThan(count)
    await server.stop('SIGKILL')
    expect(waiting.get()).toBeGreaterThan(0)

    await server.start()
    const { client } = await server.signIn()
    const project = client.forProject(project_id)
    const comext = 'name;type\nMARK;UDINT\n'
    const device = await fakeDevice(server, {
      comext,
      ...(await addDevice(project, 'NEW', comext)),
    })
    await expect
      .poll(async () => {
        await device.send({ 'MAIN.MARK': 7 })
        return project.values.list({ device: 'NEW' })
      })
      .toMatchObject([{ value: 7 }])
    await expect.poll(() => waiting.get(), { timeout: 60_000 }).toBe(0)
    live.close()

    const { variable } = (await project.trends.read({})).find((trend) => trend.code === code)
    const filter = { variables: [variable], from: new Date(0), to: new Date(time) }
    const csv = await (await project.trends.exportCsv(filter)).text()
    const rows = csv.trimEnd().split('\n').slice(1).reverse()
    expect(rows).toHaveLength(count)
    const step = Number(rows[0].split(',')[2])
    const isWrong = (row, index) => {
      const [stamp, , value] = row.split(',')
      const isInTime = Date.parse(stamp) === time - (index + 1) * 60_000
      return !isInTime || Math.round(Number(value) / step) !== (index + 1) % 977
    }
    expect(rows.filter(isWrong)).toEqual([])
  })
})
