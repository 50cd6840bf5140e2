import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { type SmsGateway, startSmsGateway } from '../support/gateways.ts'
import { addGradedPlant } from '../support/graded-plant.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { addStations } from '../support/stations.ts'
import { velinFor } from './support/index.ts'

describeOnBoth("a project's checklist", ({ start }) => {
  let server: TestServer
  let sms: SmsGateway
  let root: VelinClient

  beforeAll(async () => {
    sms = await startSmsGateway()
    server = await start({ env: { VELIN_SMS_URL: `${sms.url}/?to={to}&text={text}` } })
    root = (await server.signIn()).client
  })
  afterAll(() => sms.stop())

  const listed = async (project: VelinClient, ...kinds: string[]) =>
    (await project.overview.checklist()).items
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ isFault, text, mend, names }) => [isFault, text, mend.place, names.join(' ')])

  test('names the alarms that reach nobody, until a policy tells of each of their levels', async () => {
    const { project, projectId } = await addGradedPlant(server, root)
    const velin = velinFor(server, { project: String(projectId) })
    expect(await listed(project, 'untold')).toEqual([
      [true, 'Nobody is told if 2 devices go silent.', 'smsSets', 'EAST WEST'],
      [
        true,
        '6 alarms reach nobody.',
        'alarms',
        'EAST.HALL.GAS EAST.WELL.LEVEL EAST.PUMP.PRESSURE WEST.HALL.GAS WEST.WELL.LEVEL',
      ],
      [
        false,
        '2 alarms of medium or low priority are only shown on screens.',
        'alarms',
        'EAST.HALL.DOOR WEST.HALL.DOOR',
      ],
    ])
    const found = await velin.run('project check')
    expect([found.exitCode, found.stdout]).toEqual([3, expect.stringContaining(', and 1 more')])

    await project.groups.add({ name: 'Phone', members: ['+420000000001'] })
    await project.groups.add({ name: 'Mail', members: ['duty@example.com'] })
    const policy = (name: string, selector: string, group: string) =>
      project.policies.add({ name, selector, steps: [{ after: 0, notify: [group] }] })
    await policy('East', 'district=East', 'Phone')
    await policy('West', 'district=West', 'Mail')
    const { items } = await project.overview.checklist()
    expect(items.map(({ count, cause, mend }) => [count, cause, mend.place])).toEqual([
      [1, 'The server has no SMTP server.', 'server'],
      [4, 'The server has no SMTP server.', 'server'],
    ])

    await policy('All', '', 'Phone')
    expect(await velin.run('project check')).toMatchObject({ exitCode: 0, stdout: '' })
    await project.projects.setStatus({ status: 3 })
    expect(await listed(project, 'status', 'untold')).toEqual([
      [true, 'No notification goes out while the project is Suspended.', 'status', ''],
    ])
  })

  test("tells of a pattern's broken binding once, and of a display's by itself", async () => {
    const { project } = await addStations(root)
    const elements = { textBox: [{ variable: '{device}.WELL.LEVL' }] }
    const pattern = JSON.stringify({ forEach: 'STATION', name: '{device}', elements })
    await project.displays.addFiles({ files: [textFile('station.json', pattern)] })
    const { id } = await project.displays.add({
      name: 'All',
      background: 'gone.jpg',
      elements: {
        dial: [{ variable: 'PS9.A.B', opens: 'PS9' }],
        graph: [{ preset: 'Gone', opens: 'ps1' }],
      },
    })
    expect((await listed(project, 'binding', 'link')).map((row) => row.slice(2)).sort()).toEqual([
      ['display', 'PS9'],
      ['display', 'PS9.A.B Gone gone.jpg'],
      ['pattern', 'PS1.WELL.LEVL PS2.WELL.LEVL PS3.WELL.LEVL'],
    ])
    await project.displays.remove({ id })
    expect(await listed(project, 'binding')).toHaveLength(1)
  })

  test('finds an expression that cannot be read, and notes a link that users do not get', async () => {
    const { project } = await addProject(root)
    await project.displays.add({ name: 'Off', active: false, elements: {} })
    const label = [{ visibleWhen: '1 &&', opens: 'Off' }, { visibleWhen: 'P1.RUN' }]
    await project.displays.add({ name: 'All', elements: { label } })
    const found = await listed(project, 'expression', 'inactiveLink')
    expect(found.map(([isFault, , ...rest]) => [isFault, ...rest])).toEqual([
      [true, 'display', '1 && P1.RUN'],
      [false, 'display', 'Off'],
    ])
  })

  test('lists twenty of a kind, and counts the rest', async () => {
    const { project } = await addProject(root)
    const gone = await addDevice(project, 'GONE', 'name;type\nA.B;INT\n')
    await addDevice(project, 'SUM', 'name;type;expression\nA.TOTAL;INT;GONE.A.B + 1\n')
    await project.devices.remove(gone)
    const files = Array.from({ length: 23 }, (_, index) =>
      textFile(
        `${index}.json`,
        JSON.stringify({ name: `D${index}`, elements: { textBox: [{ variable: 'X.A.B' }] } }),
      ),
    )
    await project.displays.addFiles({ files })
    const { items, faults, omitted } = await project.overview.checklist()
    expect([items.length, faults, omitted]).toEqual([22, 25, 3])
    expect(items.at(-1)).toMatchObject({
      kind: 'input',
      names: ['GONE.A.B'],
      mend: { name: 'SUM' },
    })
  })
})
