import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addMeteredPlant, keepingAll, meteredDays } from '../support/metered-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { velinFor } from './support/index.ts'

const days = '--since 2025-10-25 --until 2025-10-28'

describeOnBoth('velin trend table', ({ start }) => {
  let server
  let project
  let velin
  beforeAll(async () => {
    server = await start(keepingAll)
    const plant = await addMeteredPlant(server, (await server.signIn()).client)
    project = plant.project
    velin = velinFor(server, { project: plant.projectId })
  })

  it("gives each meter's days by the project's clock", async () => {
    const stdout = await velin.ok(`trend table *.METER.TOTAL --counter ${days}`)
    const lines = stdout.split('\n').map((line) => line.split('\t'))
    expect(lines.map((cells) => [0, 1, 2, 7, 9].map((at) => cells[at]))).toEqual([
      ['EAST.METER.TOTAL', '2025-10-25', '1440', '1440', ''],
      ['EAST.METER.TOTAL', '2025-10-26', '1500', '1500', 'wrap'],
      ['EAST.METER.TOTAL', '2025-10-27', '1440', '1440', 'glitch'],
      ['WEST.METER.TOTAL', '2025-10-25', '71.9', '720', 'incomplete'],
      ['WEST.METER.TOTAL', '2025-10-26', '', '0', ''],
      ['WEST.METER.TOTAL', '2025-10-27', '366.1', '1380', 'gap'],
    ])
  })

  it('has the same total by the hour, the day and the month', async () => {
    const totals = async (by) => {
      const { trends } = await project.trends.table({ ...meteredDays, by, counter: true })
      return trends.map(({ total }) => total)
    }
    const byHour = await totals('hour')
    expect(byHour[0]).toMatchObject({ consumption: 4380, count: 4380, coverage: 1 })
    expect([await totals('day'), await totals('month')]).toEqual([byHour, byHour])
  })

  it("gives a state's share, and says what is no counter or has no samples", async () => {
    const table = await velin.json(`trend table -l district=EAST --by month --counter ${days}`)
    expect(table.periods).toMatchObject([{ label: '2025-10', partial: true }])
    expect(table.trends[1]).toMatchObject({ isState: true, rows: [{ mean: 0.25 }] })
    expect(table.trends[2].total).toMatchObject({ lowest: 3, highest: 3.59, mean: 3.295 })
    expect(table.warnings).toContain('EAST.PUMP.RUN is a state, so it has no consumption.')
    const { stderr } = await velin.run(`trend table WEST.WELL.LEVEL ${days}`)
    expect(stderr).toMatch('WEST.WELL.LEVEL has no samples in this range.')
  })

  it('writes CSV in both forms, with the hour that came twice', async () => {
    const hours = 'trend table EAST.WELL.LEVEL --by hour --since 2025-10-26T02:00'
    const csv = async (form) =>
      (await velin.ok(`${hours} --until 2025-10-26T03:00 ${form}`)).trim().split('\n')
    expect((await csv('--csv')).slice(0, 2)).toEqual([
      'from,to,period,partial,variable,lowest,highest,mean,unit,count,coverage',
      '2025-10-26T00:00:00.000Z,2025-10-26T01:00:00.000Z,2025-10-26 02:00 UTC+02:00,no,EAST.WELL.LEVEL,3,3.59,3.295,m,60,1',
    ])
    expect((await csv('--european')).slice(2)).toEqual([
      '2025-10-26 02:00:00;2025-10-26 03:00:00;2025-10-26 02:00 UTC+01:00;no;EAST.WELL.LEVEL;3;3,59;3,295;m;60;1;UTC+01:00;UTC+01:00',
    ])
  })

  it('takes a time with a zone by name', async () => {
    const range = ['--since', '2025-10-26 00:30 UTC', '--until', '2025-10-26 03:00']
    const { periods } = await velin.json(['trend', 'table', 'EAST.WELL.LEVEL', ...range])
    expect(periods).toMatchObject([
      { from: '2025-10-26T00:30:00.000Z', to: '2025-10-26T02:00:00.000Z' },
    ])
  })

  it.each([
    ['EAST.WELL.SPARE EAST.WELL.LEVEL', 1, /"EAST.WELL.SPARE" has no trend/],
    ['*.SPARE *.LEVEL', 1, /"\*.SPARE" has no trend/],
    ['EAST.WELL.LEVL', 1, /EAST.WELL.LEVEL/],
    ['--by week', 2, /Give hour, day or month/],
    ['--since 2025-10-28 --until 2025-10-25', 2, /before it ends/],
    ['--by hour --since 2y', 2, /at most 10,?000 periods/],
    ['--by hour --since 1y', 2, /rows, and the most is 50,?000/],
    ['--csv --json', 2, /either --csv or --json/],
  ])('refuses %s', async (words, code, said) => {
    const { exitCode, stderr, stdout } = await velin.run(`trend table ${words}`)
    expect(stderr).toMatch(said)
    expect([exitCode, stdout]).toEqual([code, ''])
  })

  it('says that a server with only the 81 calls cannot', async () => {
    const proxy = await startProxy(server.url)
    const { stderr } = await velinFor(proxy, { project: 1 }).run('trend table')
    await proxy.close()
    expect(stderr).toMatch('cannot make tables of trends')
  })
})
