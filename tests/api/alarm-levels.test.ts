import { planDefinitionEdit, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { releasedSdk } from '../support/released-sdk.ts'
import { textFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { addStation, logLines } from '../support/station.ts'
import { contentOf, planOf } from './changes/folders.ts'

const file = `name;type;alarm;lowLow;below;above;highHigh;priority;sendMsg;smsNumbers
TANK.LEVEL;INT;yes;5;10;90;95;high;yes;+420000000001
`
const level = (raw) => ({ 'TANK.LEVEL': raw })
const alarmIds = ['1']
const outer = { highHigh: 95, lowLow: 5, priority: 'high' }

describeOnBoth('Levels and shelvings', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  let token: string
  beforeAll(async () => {
    server = await start()
    ;({ client, token } = await server.signIn())
  })

  const releasedFor = async (project: number) =>
    (await releasedSdk()).createClient({ url: server.url, credentials: { token }, project })

  it('are in the list, the history and the log, and last over a restart', async () => {
    const { project, projectId, name, device, settle } = await addStation(server, client, file)
    const list = () => project.alarms.list()
    await device.send(level(91))
    await expect.poll(list).toMatchObject([{ level: 'high', priority: 'high', limit: 90 }])
    const seen = Object.fromEntries((await list()).map((one) => [one.alarmId, one.raisedAt]))
    await project.alarms.acknowledge({ alarmIds, comment: ' On my way ', seen })
    expect(await list()).toMatchObject([{ state: 'acknowledged', comment: 'On my way' }])
    await device.send(level(96))
    const graver = { state: 'unacknowledged', level: 'highHigh', priority: 'critical', limit: 95 }
    await expect.poll(list).toMatchObject([{ ...graver, comment: null }])
    expect(await project.alarms.acknowledge({ alarmIds, seen })).toEqual({ changed: 0 })
    const about = `project=.*${name}.* device=PLANT1 ident=\\d+ variable=PLANT1.TANK.LEVEL`
    const log = () => logLines(server).join('\n')
    await expect.poll(log).toMatch(new RegExp(`Alarm raised ${about} .*priority=critical value=96`))
    await expect.poll(log).toMatch(new RegExp(`acknowledged ${about} .*by=root note="On my way"`))

    await server.restart('SIGKILL')
    for (const raw of [97, 92, 9]) await device.send(level(raw))
    await settle()
    const history = (await project.alarms.history()).reverse()
    expect(history).toMatchObject([
      { change: 'raised', level: 'high', value: 91 },
      { change: 'acknowledged', note: 'On my way' },
      { change: 'raised', level: 'highHigh', priority: 'critical' },
      { change: 'raised', exactChange: 'eased', level: 'high', value: 92 },
      { change: 'raised', level: 'low', limit: 10 },
    ])
    expect(await project.alarms.history({ search: 'critical' })).toEqual([history[2]])
    expect(await project.notifications.list()).toHaveLength(3)
    const released = await releasedFor(projectId)
    expect(history).toMatchObject((await released.alarms.history()).reverse())
    expect(await list()).toMatchObject(await released.alarms.list())

    const csv = async (query) => (await project.alarms.exportCsv(query)).text()
    expect(await csv({})).toMatch(/^time,change,code,.*,by,note\n/)
    expect(await csv({ levels: true })).toMatch(/,92,,,,eased,high,high,90,\n/)
  })

  it('keep their settings when a released client saves, which may even cross them', async () => {
    const { project, projectId, id } = await addStation(server, client, file)
    const released = await releasedFor(projectId)
    const [row] = await released.definitions.listAlarms()
    await released.definitions.updateAlarms({ rows: [{ ...row, above: 99 }] })
    const deviceVariables = await released.definitions.listVariables({ deviceId: id })
    await released.definitions.updateVariables({ deviceVariables })
    expect(await project.definitions.listAlarms()).toMatchObject([{ ...outer, above: 99 }])
    const crossed = 'PLANT1.TANK.LEVEL has its limits out of order'
    await expect.poll(() => logLines(server).join()).toContain(crossed)

    const setting = (settings) => planDefinitionEdit(project, 'alarm', ['*'], settings)
    await expect(setting({ above: 98 })).rejects.toThrow('has to be less than')
    const folder = await contentOf(project)
    await (await setting({ deadband: 1 })).save()
    const plan = await planOf(project, folder)
    expect(plan.differences).toMatchObject([{ fields: [{ field: 'deadband', after: 0 }] }])
    expect(plan.warnings).toContainEqual(expect.stringContaining(crossed))

    const files = [textFile('PLANT1.COMEXT', 'name;type;above\nTANK.LEVEL;INT;98\n')]
    await project.devices.uploadFiles({ id, files })
    const edit = { variable: 'PLANT1.TANK.LEVEL', delay: 1 }
    const { warnings } = await project.definitions.preview({ deviceVariables: [edit] })
    expect(warnings).toContainEqual(expect.stringContaining('has its limits out of order'))
    await expect(
      project.definitions.updateAlarms({ rows: [{ id: 1, highHigh: 97 }] }),
    ).rejects.toThrow('"above" (98) has to be less than the limit "highHigh" (97)')

    const usual = { highHigh: null, lowLow: null, priority: 'medium' } as const
    await project.definitions.updateAlarms({ rows: [{ id: 1, ...usual }] })
    expect(await project.definitions.listAlarms()).toMatchObject([usual])
  })

  it('shelve what is normal, and outlast a deletion that is undone', async () => {
    const { project, id, device, settle } = await addStation(server, client, file)
    const list = () => project.alarms.list()
    const shelving = { alarmIds: ['1', `device-${id}`, '77', 'x'], minutes: 60, reason: 'Work' }
    expect(await project.alarms.shelve(shelving)).toEqual({ changed: 2 })
    const shelved = { state: 'shelved', on: false, returnedAt: null, shelveReason: 'Work' }
    expect(await list()).toMatchObject([{ ...shelved, variable: null, priority: 'high' }, shelved])
    expect(await project.alarms.acknowledge({ alarmIds })).toEqual({ changed: 0 })
    const [{ shelvedUntil }] = await list()

    await project.devices.remove({ id })
    await expect.poll(list).toEqual([])
    await project.history.undo({})
    await expect.poll(list).toMatchObject(Array(2).fill({ ...shelved, shelvedUntil }))
    await device.send(level(99))
    await settle()
    expect((await list())[0]).toMatchObject({ state: 'shelved', on: true, level: 'highHigh' })
    expect(await project.notifications.list()).toEqual([])
  })

  it('leave the list with their definition, though they were never on', async () => {
    const { project, settle } = await addStation(server, client, file)
    await settle()
    await project.alarms.shelve({ alarmIds, minutes: 60 })
    await project.definitions.updateAlarms({ rows: [{ id: 1, active: false }] })
    await expect.poll(() => project.alarms.list()).toEqual([])
    expect(await project.alarms.shelve({ alarmIds, minutes: 60 })).toEqual({ changed: 0 })
  })
})
