import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { createClient } from '@velin/sdk'
import Database from 'better-sqlite3'
import { expect, it } from 'vitest'
import { fakeClock } from '../support/clock.ts'
import { describeOn, describeOnBoth } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addStation, logLines } from '../support/station.ts'

const day = 86_400_000
const twoYears = 730 * day
const leapsOf = (server) => logLines(server).filter((line) => /WARN The clock has leapt/.test(line))

describeOnBoth('Retention', ({ start }) => {
  it('deletes nothing after a leap, while running or at any start, and says what it does delete', async () => {
    const clock = fakeClock(-401 * day)
    const server = await start({ env: clock.env })
    const signedIn = async () => (await server.signIn()).client
    const { projectId, name, device, settle } = await addStation(server, await signedIn())
    await settle()
    await device.send({ 'BOILER.FAULT': 1 })
    await settle()
    async function kept() {
      const project = (await signedIn()).forProject(projectId)
      const [trend] = await project.trends.read({ from: new Date(0) })
      return [(await project.alarms.history()).length, trend.values.length]
    }

    const expires = new Date(Date.now() + day)
    const { token } = await (await signedIn()).tokens.add({ name: 'script', expires })

    await clock.set(twoYears)
    await signedIn()
    await expect.poll(() => leapsOf(server)).toEqual([expect.stringContaining('days=1131.0')])
    await server.restart()
    await expect.poll(() => leapsOf(server)).toHaveLength(2)
    await server.stop()
    clock.setForNextStart(0)
    await server.start()
    await expect.poll(() => leapsOf(server)).toContainEqual(expect.stringContaining('days=401.0'))
    expect(await kept()).toEqual([1, 1])
    const script = createClient({ url: server.url, credentials: { token } })
    expect(await script.tokens.list()).toHaveLength(1)

    // With no time to keep anything for, there is no doubt either, so the clock is believed.
    for (const days of ['0', '400']) {
      Object.assign(server.options.env, { VELIN_TREND_DAYS: days, VELIN_HISTORY_DAYS: days })
      await server.restart()
      await expect.poll(() => logLines(server).join('\n')).toContain('trusts the clock again')
    }
    await expect.poll(kept).toEqual([0, 0])
    for (const what of ['trend samples', 'alarm changes']) {
      const line = `INFO Old ${what} were deleted project="${name}" rows=1 before=`
      await expect.poll(() => logLines(server).join('\n')).toContain(line)
    }
  })
})

describeOn('SQLite', 'The first start of a store of 0.1.0', ({ start }) => {
  it('deletes nothing under a clock that is two years ahead', async () => {
    const folder = join(import.meta.dirname, '../releases/fixtures/0.1.0/databases')
    const files = readdirSync(folder).map((file) => [
      `databases/${file.replace(/\.gz$/, '')}`,
      gunzipSync(readFileSync(join(folder, file))),
    ])
    const data = scratchFolder(Object.fromEntries(files))
    const live = new Database(join(data, 'databases/live.sqlite'))
    const count = (table) => live.prepare(`select count(*) from ${table}`).pluck().get()
    const before = [count('samples'), count('event_log')]
    expect(before).not.toContain(0)
    const server = await start({ data, env: fakeClock(twoYears).env })
    await expect.poll(() => leapsOf(server)).toHaveLength(1)
    await server.signIn()
    await server.stop()
    expect([count('samples'), count('event_log')]).toEqual(before)
    live.close()
  })
})
