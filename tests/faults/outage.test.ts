import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, it } from 'vitest'
import { describeOn, describeOnBoth, describeOnOwnPostgres } from '../support/engines.ts'
import { ownLocks } from '../support/locks.ts'
import { metricOf } from '../support/metrics.ts'
import { query } from '../support/postgres.ts'
import { releasedSdk, skipWithoutRelease } from '../support/released-sdk.ts'
import { addStation, logLines } from '../support/station.ts'

const logged = (server, text) => expect.poll(() => logLines(server).join('\n')).toMatch(text)

async function heardStation(server, file?) {
  const { client, token } = await server.signIn()
  const station = await addStation(server, client, file)
  await station.settle()
  await station.device.send()
  await station.settle()
  const entries = () => station.project.alarms.history({ gaps: 'include' })
  const story = async () =>
    (await entries()).map(({ change, gap }) => gap?.cause ?? change).reverse()
  return { ...station, client, token, entries, story }
}

describeOnBoth('A gap in the alarm history', ({ start }) => {
  it('marks a stop, a kill and a restore, in its place and in every range that it touches', async () => {
    const server = await start()
    const { project, client, device, settle, entries, story } = await heardStation(server)
    await device.send({ 'BOILER.FAULT': 1 })
    await server.stop()
    const off = new Date()
    await server.start()
    await settle()
    await device.send({ 'BOILER.FAULT': 0 })
    await settle()
    await server.restart('SIGKILL')
    await settle()
    const content = (await (await client.backups.download()).blob()).stream()
    await client.backups.restore({ content })
    await expect.poll(story).toEqual(['raised', 'stopped', 'returned', 'killed', 'restored'])

    const moment = { from: off, to: new Date(off.getTime() + 1), device: 'PLANT1' }
    expect(await project.alarms.history({ ...moment, gaps: 'include' })).toMatchObject([
      { change: 'gap', gap: { cause: 'stopped', lost: 0 } },
    ])
    const all = await entries()
    const page = await project.alarms.history({ gaps: 'include', before: all[1].id, limit: 2 })
    expect(page).toEqual(all.slice(2, 4))
    const csv = await (await project.alarms.exportCsv({ gaps: 'include' })).text()
    expect(csv.split('\n')[2]).toMatch(/Z.gap.*Gap in the history.*Until .*The server was stopped/)
    expect(await project.alarms.history()).toHaveLength(2)
    await logged(server, /WARN The history has a gap. The server ended without warning. from=/)
  })
})

describeOnOwnPostgres('An outage of the database', ({ start, postgres }) => {
  it('loses no alarm that comes and goes within it', async () => {
    const server = await start()
    const { device, story, entries } = await heardStation(server)
    await (await postgres()).stop()
    await logged(server, 'WARN This server has lost its database')
    await device.send({ 'BOILER.FAULT': 1 })
    await device.send({ 'BOILER.FAULT': 0 })
    await logged(server, /code=-6 .*device=PLANT1/)
    const returning = Date.now()
    await (await postgres()).start()
    await expect.poll(story).toEqual(['raised', 'returned'])
    expect((await entries())[0].time.getTime()).toBeLessThan(returning)
    await server.stop()
  })

  it.skipIf(skipWithoutRelease('a gap for the released SDK'))(
    'that lasts too long keeps its beginning, and leaves a gap that 0.1.0 reads',
    async () => {
      const server = await start({ env: { VELIN_OUTAGE_SECONDS: '1' } })
      const { device, story, client, token, projectId } = await heardStation(server)
      await (await postgres()).stop()
      await device.send({ 'BOILER.FAULT': 1 })
      await logged(server, 'WARN The database is still away')
      await (await postgres()).start()
      await expect.poll(story).toEqual(['raised', 'database'])
      await expect.poll(() => metricOf(client, 'history_gaps_total')).toBe(1)
      const released = (await releasedSdk()).createClient({
        url: server.url,
        credentials: { token },
      })
      expect(await released.forProject(projectId).alarms.history()).toMatchObject([
        { change: 'removed', note: expect.stringContaining('The database could not be reached.') },
        { change: 'raised' },
      ])
      await server.stop()
    },
  )

  it('that the server does not outlast is logged with what was lost', async () => {
    const server = await start()
    const { device } = await heardStation(server)
    await (await postgres()).stop()
    await device.send({ 'BOILER.FAULT': 1 })
    await logged(server, /code=-6 .*device=PLANT1/)
    expect(await server.stop()).toBe(0)
    await (await postgres()).start()
    await logged(server, /WARN History that had not been stored is lost rows=[12]/)
  })
})

describeOn('PostgreSQL', 'A standby', ({ start }) => {
  it('takes over from a frozen server, which says so when it wakes', async () => {
    const first = await start()
    const { databaseUrl } = first.options
    const standby = await start({ databaseUrl })
    const { story } = await heardStation(first)
    process.kill(first.pid, 'SIGSTOP')
    await query(
      databaseUrl,
      `select pg_terminate_backend(pid) from ${ownLocks}
        where locktype in ('advisory', 'transactionid')`,
    )
    await logged(standby, 'WARN The history has a gap')
    process.kill(first.pid, 'SIGCONT')
    await logged(first, 'WARN Another server has taken over')
    await expect.poll(story).toEqual(['takeover'])
    await Promise.all([first.stop(), standby.stop()])
  })

  it('says that its UDP port is taken, and takes over once it is free', async () => {
    const squatter = createSocket('udp4').unref()
    await once(squatter.bind(0, '127.0.0.1'), 'listening')
    const { port } = squatter.address()
    const first = await start()
    const { databaseUrl } = first.options
    const standby = await start({ databaseUrl, env: { VELIN_UDP_PORT: String(port) } })
    const { projectId } = await heardStation(first)
    await first.stop('SIGKILL')
    await logged(standby, `ERROR This server cannot take over. Cannot listen on UDP port ${port}`)
    squatter.close()
    const project = (await standby.signIn()).client.forProject(projectId)
    await expect
      .poll(() => project.alarms.history({ gaps: 'only' }))
      .toMatchObject([{ gap: { cause: 'takeover' } }])
  })
})

describeOn('SQLite', 'A store that takes nothing for long', ({ start }) => {
  it('costs the events past 200,000, which are counted and shown, but no alarm', async () => {
    const rows = Array.from({ length: 1000 }, (_, index) => `B.V${index};BYTE;;yes;3\n`)
    const file = `name;type;alarm;event;trigger\nB.FAULT;BOOL;yes;;\n${rows.join('')}`
    const server = await start()
    const { device, client, story, entries } = await heardStation(server, file)
    const live = new Database(join(server.data, 'databases/live.sqlite'))
    live.exec(
      "create trigger broken before insert on contacts begin select raise(abort, 'full'); end",
    )
    await device.send()
    await logged(server, /full code=-6/)
    const accepted = await metricOf(client, 'datagrams_accepted_total')
    for (let value = 1; value <= 203; value++) {
      await device.send(
        {},
        { payload: Buffer.alloc(1001, value).fill(Number(value === 203), 0, 1) },
      )
      if (value % 29 > 0) continue
      await expect.poll(() => metricOf(client, 'datagrams_accepted_total')).toBe(accepted + value)
    }
    expect(await metricOf(client, 'history_rows_dropped_total')).toBe(3000)
    await logged(server, 'WARN History is being dropped')
    live.exec('drop trigger broken')
    await expect.poll(story).toEqual(['raised', 'overflow'])
    expect((await entries())[0].gap.lost).toBe(3000)
    expect(live.prepare('select count(*) from event_log').pluck().get()).toBe(200_000)
    live.close()
  })
})
