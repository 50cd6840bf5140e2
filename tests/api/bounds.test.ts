import { outcomeOf, uploadDisplays, type VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { type SmsGateway, startSmsGateway } from '../support/gateways.ts'
import { literal } from '../support/literal.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addStation, logLines } from '../support/station.ts'

let server: TestServer
let sms: SmsGateway
let project: VelinClient
let plant: ReturnType<typeof literal>

beforeAll(async () => {
  sms = await startSmsGateway()
  server = await startServer({ env: { VELIN_SMS_GATEWAY: 'kannel', VELIN_SMS_URL: sms.url } })
  const added = await addProject((await server.signIn()).client)
  project = added.project
  plant = literal(server.url).inProject(added.id)
  await addDevice(project, 'A', undefined, { identificator: 1000 })
  await project.displays.add({ name: 'First' })
})
afterAll(() => Promise.all([server.stop(), sms.stop()]))

const widthWarning = 'width is accepted, but should be a number from 1 to 100000.'

it.each(['1e0', '0x1', '1.0', '+1'])('takes %s for no id', async (one) => {
  for (const [route, body, headers] of [
    [`GET /device/${one}`],
    [`GET /display/${one}`],
    [`GET /v1/history/${one}`],
    [`GET /v1/undo?revision=${encodeURIComponent(one)}`],
    ['GET /device/list', undefined, { 'Current-Project': one }],
    ['PUT /defTables/update/alarms', { defAlarms: [{ id: one, active: 0 }] }],
  ]) {
    expect([400, 404], route).toContain((await plant.send(route, body, headers)).status)
  }
})

it('stores what is out of bounds, as the first release did, and warns of it', async () => {
  const { id, warnings } = await plant.ok('POST /display/add', { name: 'Flat', width: 0 })
  expect(warnings).toEqual([widthWarning])
  expect(await plant.ok(`PUT /display/edit/${id}`, { order: 1e20 })).toEqual({
    warnings: ['order is accepted, but should be a whole number from -1000000000 to 1000000000.'],
  })
  expect(await project.displays.get({ id })).toMatchObject({ width: 0, order: 1e20 })
  expect(await plant.ok(`PUT /display/edit/${id}`, { order: 2 })).toEqual({})

  const defAlarms = [{ id: 1, longUserDesc: 'x'.repeat(2 ** 20) }]
  expect(await plant.ok('PUT /defTables/update/alarms', { defAlarms })).toEqual({
    warnings: ['1 longUserDesc is accepted, but should be at most 1000 characters.'],
  })
})

it('warns of such values in files', async () => {
  const files = [textFile('B.COMEXT', `name;type;description\nK.X;INT;${'x'.repeat(1001)}\n`)]
  expect((await project.devices.add({ identificator: 2, port: 1, files })).warnings).toEqual([
    'B: K.X description is accepted, but should be at most 1000 characters.',
  ])

  const flat = (name: string) => textFile(`${name}.json`, JSON.stringify({ name, width: 0 }))
  const many = Array.from({ length: 103 }, (_, index) => flat(`D${index}`))
  const { plan } = await outcomeOf(uploadDisplays(project, many, { dryRun: true }))
  expect([plan.warnings[0], plan.warnings[100]]).toEqual([
    `D0: ${widthWarning}`,
    'More warnings of values that are out of bounds: 3.',
  ])

  await project.displays.addFiles({ files: [flat('Logged')] })
  await expect.poll(() => logLines(server).join()).toContain(`Logged: ${widthWarning}`)
})

it('sends a short SMS, with its value and time, for a description of 1 MB', async () => {
  const comext = `name;type;alarm;sendMsg;smsNumbers;description
K.FAULT;BOOL;yes;yes;+420000000001;${'x'.repeat(2 ** 20)}
`
  const { project, device } = await addStation(server, (await server.signIn()).client, comext)
  await project.projects.setStatus({ status: 1 })
  await device.send({ 'K.FAULT': 1 })
  await expect.poll(() => sms.requests).toHaveLength(1)
  const { text } = sms.requests[0].query
  expect(text).toMatch(/K\.FAULT x+\.\.\., value 1, .* UTC$/)
  expect(text.length).toBeLessThanOrEqual(320)
})

it('gives new display files their ids and places in order, around those that it replaces', async () => {
  const { project } = await addProject((await server.signIn()).client)
  const { id } = await project.displays.add({ name: 'Old', title: 'Kept' })
  const files = ['A', 'OLD', 'B'].map((name) => textFile(`${name}.json`, JSON.stringify({ name })))
  await project.displays.addFiles({ files })
  expect(await project.displays.list()).toMatchObject([
    { id, name: 'OLD', title: 'Kept', order: 1 },
    { id: id + 1, name: 'A', order: 2 },
    { id: id + 2, name: 'B', order: 3 },
  ])
})
