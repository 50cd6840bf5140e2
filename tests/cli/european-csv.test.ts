import { createClient, projectStatus, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { writeGap } from '../../packages/server/src/plant/history/gap-table.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOn } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { storeSamples } from '../support/samples.ts'
import { addAccount } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { addStation, type Station } from '../support/station.ts'
import { type Velin, velinFor } from './support/index.ts'

const comext = `name;type;description;alarm;above;event;trigger;trend;divider;phUnit
WELL.LEVEL;INT;"=Hladina; studna";yes;4.5;;;yes;10;m
METER.TOTAL;LINT;Total;yes;100;yes;3;;10;m³
PLC.VERSION;STRING[8];Version;;;yes;3;;;
`

const linesOf = (csv: string): string[] => csv.replace('\ufeff', '').trimEnd().split('\n')
/** Without the time and its zone, which are those of the test's run. */
const middlesOf = (csv: string): string[] =>
  linesOf(csv)
    .slice(1)
    .map((line) => /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d;(.*);UTC\+0[12]:00$/.exec(line)?.[1] ?? line)

describeOn('SQLite', 'A CSV for a European spreadsheet', ({ start }) => {
  let server: TestServer
  let root: VelinClient
  let station: Station
  let velin: Velin
  const autumn = '--since 2025-10-26T00:00Z --until 2025-10-27T00:00Z'

  beforeAll(async () => {
    server = await start({ env: { VELIN_TREND_DAYS: '0', VELIN_HISTORY_DAYS: '0' } })
    root = (await server.signIn()).client
    station = await addStation(server, root, comext)
    const { project, projectId, device, settle } = station
    await project.locale.set({ timeZone: 'Europe/Prague' })
    await settle()
    await device.send({ 'METER.TOTAL': -125n, 'PLC.VERSION': '1.9' })
    await device.send({ 'WELL.LEVEL': 46, 'METER.TOTAL': 2n ** 63n - 1n, 'PLC.VERSION': '1.10' })
    await settle()
    storeSamples(server, { projectId, code: 1 }, [
      [Date.parse('2025-10-26T00:30Z'), 45],
      [Date.parse('2025-10-26T01:30Z'), -3],
    ])
    velin = velinFor(server, { project: projectId })
  })

  it('tells the two hours of an autumn night apart, and leaves the usual form as it was', async () => {
    expect(linesOf(await velin.ok(`trend history ${autumn} --european`))).toEqual([
      'time;variable;value;unit;timeZone',
      '2025-10-26 02:30:00;PLANT1.WELL.LEVEL;4,5;m;UTC+02:00',
      '2025-10-26 02:30:00;PLANT1.WELL.LEVEL;-0,3;m;UTC+01:00',
    ])
    expect(linesOf(await velin.ok(`trend history ${autumn} --csv`))).toEqual([
      'time,variable,value,unit',
      '2025-10-26T00:30:00.000Z,PLANT1.WELL.LEVEL,4.5,m',
      '2025-10-26T01:30:00.000Z,PLANT1.WELL.LEVEL,-0.3,m',
    ])
  })

  it('gives a 64-bit number its comma and all its digits, and a text neither', async () => {
    expect(middlesOf(await velin.ok('event history --csv --european'))).toEqual([
      "1;PLANT1;PLANT1.METER.TOTAL;Total;-12,5;'922337203685477580,7;m³",
      "2;PLANT1;PLANT1.PLC.VERSION;Version;'1.9;'1.10;",
    ])
    expect(await velin.ok('event history --csv')).toContain(",'-12.5,'922337203685477580.7,")
  })

  it("writes an alarm's value and limit with commas, and its description as no formula", async () => {
    const [line] = middlesOf(await velin.ok('alarm history PLANT1.WELL.LEVEL --european --levels'))
    expect(line).toMatch(/^raised;1;PLANT1;PLANT1.WELL.LEVEL;"'=Hladina; studna";4,6;m;.*;4,5;$/)
  })

  it('ends a gap by the same clock as it begins', async () => {
    const services = await openBeside(server)
    onTestFinished(() => services.close())
    const [from, to] = [Date.parse('2025-10-26T00:50Z'), Date.parse('2025-10-26T01:10Z')]
    const gap = { projectId: station.projectId, cause: 'database', from, to, lost: 0 } as const
    await (await openLive(services)).transaction().execute((db) => writeGap(db, gap))
    expect(await velin.ok(`alarm history ${autumn} --european --gaps`)).toMatch(
      /\n2025-10-26 02:50:00;gap;.*Until 2025-10-26 02:10:00 UTC\+01:00\./,
    )
  })

  it('is there for a plain user too', async () => {
    const user = await addAccount(root, 'users')
    await station.project.members.addUser(user)
    await station.project.members.setRights({ userId: user.id, level: 2 })
    await station.project.projects.setStatus({ status: projectStatus.active })
    const { token } = await root.runner.login(user)
    const { runner } = createClient({
      url: server.url,
      credentials: { token },
      project: station.projectId,
    })
    for (const download of [runner.exportAlarms, runner.exportEvents, runner.exportTrends]) {
      const csv = await (await download({ european: true })).text()
      expect(csv).toMatch(/^time;.*;timeZone\n\d{4}-/)
    }
  })

  it('is refused with --json, and where a server would ignore it', async () => {
    expect(await velin.run('event history --european --json')).toMatchObject({ exitCode: 2 })
    const older = await startProxy(server.url, { onlySpecified: false, without: ['europeanCsv'] })
    onTestFinished(() => older.close())
    for (const noun of ['alarm', 'event', 'trend']) {
      const words = `${noun} history --european`
      expect(await velinFor(older, { project: station.projectId }).run(words)).toMatchObject({
        exitCode: 1,
        stdout: '',
        stderr: expect.stringContaining('cannot write a CSV for a European spreadsheet'),
      })
    }
    const { trends } = createClient({ url: older.url })
    await expect(trends.exportCsv({ european: true })).rejects.toMatchObject({
      code: 'unsupported',
    })
  })
})
