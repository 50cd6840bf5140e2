import {
  createClient,
  formatProblem,
  importTrends,
  type TrendImportOptions,
  type VelinClient,
} from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { velinFor } from '../cli/support/index.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject, textFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'

const comext = `name;type;trend;divider;valueOffset;phUnit;period;notAvailable;expression
T.TEMP;INT;yes;10;-50;°C;;32767;
T.LEVEL;REAL;yes;;;m;;;
T.FLOW;LREAL;yes;3;;m³/h;;;
T.COUNT;ULINT;yes;;;;15;;
T.RUN;BOOL;yes;;;;;;
T.DOUBLE;REAL;yes;;;;;;T.LEVEL * 2
T.OTHER;INT;;;;;;;
`
const always = { from: new Date(0) }

describeOnBoth('importing samples', (engine) => {
  let server: TestServer
  let root: VelinClient

  beforeAll(async () => {
    server = await engine.start({ env: { VELIN_TREND_DAYS: '10000' } })
    root = (await server.signIn()).client
  })

  async function addSite() {
    const { id, project } = await addProject(root)
    await addDevice(project, 'A', comext)
    const velin = velinFor(server, { project: id })
    await velin.ok(`project edit ${id} --time-zone Europe/Prague`)
    const load = (text: string, options?: TrendImportOptions) =>
      importTrends(project, textFile('past.csv', text), options)
    const exported = async (european = false) =>
      (await project.trends.exportCsv({ ...always, european })).text()
    return {
      ...{ id, project, velin, load, exported },
      problems: (text: string, options?: TrendImportOptions) =>
        load(text, options).then(String, (error) => error.problems.map(formatProblem)),
      /** Each as its time in UTC and its value. */
      stored: async () =>
        [...(await exported()).matchAll(/^\d+-(.{11}).*?,.*?,(.*),/gm)].map(
          ([, time, value]) => `${time} ${value}`,
        ),
    }
  }

  it('reads its own export back exactly, in both forms, and never replaces a sample', async () => {
    const first = await addSite()
    const wide = `Timestamp,A.T.TEMP [°C],a.t.level,A.T.FLOW (M3/H),A.T.COUNT,A.T.RUN,A.T.DOUBLE
2025-10-26T00:30:00Z,-12.3,1.234,0.333333333333333,123456789012,TRUE,2.468
2025-10-26T01:30:00Z,21.5,1e-7,-7,9007199254740992,off,
`
    expect(await first.load(wide)).toMatchObject({ applied: true, added: 11, refused: 0 })
    const usual = await first.exported()
    expect(usual).toContain('2025-10-26T00:30:00.000Z,A.T.TEMP,-12.3,°C')
    for (const european of [false, true]) {
      const [other, text] = [await addSite(), await first.exported(european)]
      await other.load(text)
      expect(await other.exported()).toBe(usual)
      expect(await first.load(text)).toMatchObject({ added: 0, same: 11, different: 0 })
    }
    const again = await first.load('time,A.T.TEMP\n2025-10-26T01:30Z,9\n2025-10-26T01:31Z,8')
    expect(again).toMatchObject({ added: 1, different: 1 })
    expect(again.warnings[0]).toContain(
      'has 21.5 at 2025-10-26T01:30:00.000Z, where the file has 9',
    )
    expect(await first.stored()).toEqual(expect.arrayContaining(['10-26T01:30 21.5']))
  })

  it('stores nothing of a file with refused values, unless they are to be skipped', async () => {
    const { load, problems, stored } = await addSite()
    const text = `time,variable,value,unit
2025-01-01T00:00Z,A.T.TEMP,1,°C
2025-01-01T00:01Z,A.T.TMEP,1,°C
2025-01-01T00:02Z,A.T.OTHER,1,
2025-01-01T00:03Z,A.T.TEMP,1,K
2025-01-01T00:04Z,A.T.TEMP,1.25,°C
2025-01-01T00:05Z,A.T.COUNT,1,5,
1980-01-01T00:00Z,A.T.TEMP,1,°C
1980-01-02T00:00Z,A.T.TEMP,1,°C
2999-01-01T00:00Z,A.T.TEMP,1,°C
2025-03-30 02:30,A.T.TEMP,1,°C
2025-01-01T00:06Z,A.T.TEMP,1,°C
2025-01-01T00:06Z,A.T.TEMP,2,°C
2025-01-01T00:07Z,A.T.TEMP`
    const expected = [
      /^past.csv:3:2: .*Is it A.T.TEMP\?/,
      /:4:2: A.T.OTHER has no trend/,
      /:5:4: The unit is "K", but that of A.T.TEMP is "°C"/,
      /:6:3: No raw value/,
      /:7: The row has more cells/,
      /:8: .*the server's --trend-days, which is 10,?000 \(and 1 more like it\)/,
      /:10: .*future/,
      /:11:1: The clocks of Europe\/Prague never showed/,
      /:12: .*another value for the same time on line 13/,
      /:14: The row ends before its value/,
    ]
    expect(await problems(text)).toEqual(expected.map((line) => expect.stringMatching(line)))
    expect(await stored()).toEqual([])
    expect(await load(text, { skipRefused: true })).toMatchObject({ added: 1, refused: 12 })
    expect(await stored()).toEqual(['01-01T00:00 1'])
    const twoTables = 'time;A.T.TEMP\n2025-01-02;1\ntime;A.T.LEVEL\n2025-01-03;1'
    expect(await problems(twoTables, { skipRefused: true })).toEqual([
      expect.stringContaining(':3: Another header'),
    ])
  })

  it('guesses no date, number or doubled hour that the file leaves open', async () => {
    const { load, problems, stored } = await addSite()
    const header = 'Export of station A\n\nDatum;Čas;A.T.LEVEL\n;;m\n'
    const unclear = `${header}01/02/2025;10:00;1,5\n26.10.2025;2:10;2\n5.1.2025;0:00;1.234\n`
    expect((await problems(unclear)).map((line: string) => /--[a-z-]+/.exec(line)?.[0])).toEqual([
      '--date-order',
      '--doubled-hour',
      '--decimal',
    ])
    expect(await problems('time;A.T.LEVEL\n2025-01-01;999\n2025-01-02;1,000')).toEqual([
      expect.stringContaining('may have decimals or thousands'),
    ])
    await load(unclear, { dateOrder: 'dmy', doubledHour: 'second', decimal: 'comma' })
    const newestFirst = ['3:00;5', '2:30;4', '2:15;NaN', '2:45;3,5', '2:00;3', '1:59;1,250']
    const rows = newestFirst.map((row) => `27/10/2024;${row}`)
    await load(`${header}02/11/2024;0:00;6\n${rows.join('\n')}`)
    expect(await stored()).toEqual([
      '10-26T23:59 1.25',
      '10-27T00:00 3',
      '10-27T00:45 3.5',
      '10-27T01:30 4',
      '10-27T02:00 5',
      '11-01T23:00 6',
      '01-04T23:00 1234',
      '02-01T09:00 1.5',
      '10-26T01:10 2',
    ])
  })

  it('takes the first value of each period, and says what it left out', async () => {
    const { project, load, problems, stored } = await addSite()
    await project.renames.apply({ devices: [{ from: 'A', to: 'B' }], yes: true })
    const text = `tag;time (UTC);value;quality
A.T.COUNT;2025-01-01 00:20;3;Good
A.T.COUNT;2025-01-01 00:16;2;Good
A.T.COUNT;2025-01-01 00:15;0;Bad
A.T.COUNT;2025-01-01 01:15;4;Good
TT-1;2025-01-01 00:00;3226,7;
TT-1;${new Date().toISOString()};1;
XX;2025-01-01 00:00;1;`
    const { warnings } = await load(text, { as: ['TT-1=B.T.TEMP', 'XX='] })
    const expected = [
      'A.T.COUNT is now called B.T.COUNT',
      'read as UTC',
      'mostly 60 min apart, but its period is 15 min',
      '2 values are missing',
      'left out as asked',
      'still being recorded',
      '1 value is moved back',
      'a period has one sample',
    ]
    expect(warnings).toEqual(expected.map((part) => expect.stringContaining(part)))
    expect(await stored()).toEqual(['01-01T00:15 2', '01-01T01:15 4'])
    expect(await problems(text, { as: ['TT1=B.T.TEMP'] })).toEqual([
      expect.stringContaining('the file has no such name'),
    ])
  })

  it('lets a read-only token only plan, and a user do nothing', async () => {
    const { id, project, stored } = await addSite()
    const file = textFile('past.csv', 'time,A.T.RUN\n2025-01-01,1')
    const { token } = await root.tokens.add({
      name: `reads ${id}`,
      readOnly: true,
      expires: new Date(Date.now() + 3_600_000),
    })
    const reader = createClient({ url: server.url, credentials: { token }, project: id })
    const user = await addAccount(root, 'users')
    await project.members.addUser(user)
    const { token: ofUser } = await createClient({ url: server.url }).runner.login(user)
    expect(await importTrends(reader, file, { dryRun: true })).toMatchObject({
      applied: false,
      added: 1,
    })
    for (const client of [reader, project.with({ credentials: { token: ofUser } })]) {
      await expect(importTrends(client, file)).rejects.toMatchObject({ code: 'forbidden' })
    }
    expect(await stored()).toEqual([])
  })

  it('asks on the command line, reads standard input, and leaves an audit entry', async () => {
    const { velin, stored } = await addSite()
    const input = 'time,A.T.RUN\n2025-01-01T00:00Z,1\n2025-01-01T00:01Z,0\n'
    const unasked = await velin.run('trend import -', { input })
    expect(unasked).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('would add 2') })
    const bad = await velin.run('trend import - --yes', { input: `${input}never,1` })
    expect(bad).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('stdin:4:1:') })
    expect(await stored()).toEqual([])
    expect(await velin.json('trend import - --yes', { input })).toMatchObject({ added: 2 })
    expect(await velin.ok('audit --limit 3')).toContain('stdin: 2 added to 1 trend')
  })

  it('does not take an imported past for a silence of its device', async () => {
    const { project, load } = await addSite()
    await load('time,A.T.LEVEL\n2026-03-04T05:06:00Z,1\n2026-03-04T05:07:00Z,2\n')
    const stoppedBy = async (time: string) => {
      const range = { ...always, to: new Date(`2026-03-04T${time}Z`) }
      return (await project.trends.read({ variables: ['A.T.LEVEL'], ...range }))[0].stopped
    }
    expect([await stoppedBy('05:07:30'), await stoppedBy('09:00:00')]).toEqual([false, true])
  })

  it('finishes an import that a kill has stopped when it is run again', async () => {
    const { project, load } = await addSite()
    const rows = Array.from({ length: 60_000 }, (_, at) => `${1_735_689_600 + at * 60},${at % 97}`)
    const text = `time,A.T.LEVEL\n${rows.join('\n')}`
    let killing: Promise<unknown> | undefined
    function onProgress({ added }: { added?: number }): void {
      if (added !== undefined) killing ??= server.stop('SIGKILL')
    }
    const ending = await importTrends(project, textFile('past.csv', text), { onProgress }).then(
      () => 'It ended before the kill.',
      (error) => error.message,
    )
    expect(ending).toMatch(/Import the same file again|before the kill/)
    await killing
    await server.start()
    const { added, same } = await load(text)
    expect(added + same).toBe(60_000)
    expect(await load(text, { dryRun: true })).toMatchObject({ added: 0, same: 60_000 })
  })
})
