import type { VelinClient } from '@velin/sdk'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addSender, addUnit, startGateway } from '../why/stage.ts'
import { velinFor } from './support/index.ts'
import { openAt } from './support/ui-in-process.ts'

let server: TestServer
let root: VelinClient

beforeAll(async () => {
  server = await startServer()
  root = (await server.signIn()).client
})
afterAll(() => server.stop())

async function movedPump(comext?: string) {
  const { id, name, project } = await addProject(root)
  const pump = await addDevice(project, 'PUMP', comext, { location: 'Hall' })
  const read = () => project.devices.get({ id: pump.id })
  const edit = async (fields: object) => project.devices.edit({ ...(await read()), ...fields })
  await edit({ location: 'Yard' })
  return { ref: { id, name }, project, pump, read, edit }
}

test('an undo shows its plan, and changes nothing unless it is agreed to', async () => {
  const { ref, read } = await movedPump()
  const ui = await openAt(root, { kind: 'history', project: ref })
  await ui.waitFor(/› +3 .*PUMP.*"Hall" → "Yard"/s)
  ui.press('u')
  await ui.waitFor(/Taking back revision 3.*"Yard" → "Hall".*Undo revision 3\? \[y\/N\]/s)
  ui.press('enter')
  await ui.waitFor(/AUTHOR.*Nothing was changed/s)
  expect((await read()).location).toBe('Yard')
  ui.press('enter')
  await ui.waitFor(/Revision 3 .*"Hall" → "Yard"/s)
  ui.press('u')
  await ui.answer('Undo revision 3? [y/N]', 'y')
  await ui.waitFor(/undone by\s+revision 4.*Undid revision 3, as revision 4\./s)
  expect((await read()).location).toBe('Hall')
})

test('what another admin changes during the question is not undone unseen', async () => {
  const { ref, read, edit } = await movedPump()
  const ui = await openAt(root, { kind: 'history', project: ref })
  await ui.waitFor('"Hall" → "Yard"')
  ui.press('j', 'U')
  await ui.waitFor('Take back all that came after revision 2?')
  await edit({ longname: 'Main pump' })
  ui.press('y', 'enter')
  await ui.waitFor(/Going back to revision 2.*Main pump/s)
  expect(await read()).toMatchObject({ location: 'Yard', longname: 'Main pump' })
})

test('an undo that a later change stands in the way of says so, and asks nothing', async () => {
  const { ref, edit } = await movedPump()
  await edit({ location: 'Roof' })
  const ui = await openAt(root, { kind: 'undo', project: ref, revision: 3 })
  const screen = await ui.waitFor(/in\s+revision\s+4/)
  expect(screen).toMatch(/at\s+\d{4}-\d\d-\d\d\s+\d\d:\d\d:\d\d\s+[A-Z]/)
  expect(screen).not.toMatch(/y\/N|again\./)
})

test('a plan that is longer than the screen is not asked about until it can have been read', async () => {
  const rows = Array.from({ length: 30 }, (_, at) => `M.V${at};INT`)
  const { ref, project } = await movedPump(['name;type', ...rows].join('\n'))
  const deviceVariables = rows.map((_, at) => ({ variable: `PUMP.M.V${at}`, phUnit: `u${at}` }))
  await project.definitions.updateVariables({ deviceVariables })
  const ui = await openAt(root, { kind: 'undo', project: ref, revision: 4 })
  await ui.waitFor('The plan goes on below')
  ui.press('G', 'u')
  await ui.waitFor(/u29.*Undo revision 4\?/s)
})

test('the whole history is searched, and a mistyped name is asked for again', async () => {
  const { ref, project } = await movedPump()
  await addDevice(project, 'FAN')
  const ui = await openAt(root, { kind: 'history', project: ref })
  await ui.waitFor('FAN')
  ui.press('f')
  await ui.answer('Find', 'device=PUPM')
  await ui.waitFor('Did you mean "PUMP"?')
  await ui.answer('Find', 'device=PUMP since=1h')
  expect(await ui.waitFor('device=PUMP since=1h  1/2')).not.toContain('FAN')
})

test.each([
  ['undoing the change', [], 'Undo revision 3?', ''],
  ['taking its new address', ['j'], 'Make 127.0.0.1 the static IP of PS17?', '127.0.0.1'],
])('the timeline mends a refused device by %s', async (_, moves, question, address) => {
  const { id, name, project } = await addProject(root)
  const staged = await addSender(server, project, 'PS17')
  const read = () => project.devices.get({ id: staged.id })
  await project.devices.edit({ ...(await read()), ipAddress: '127.0.0.9' })
  await staged.isRefused(/./)
  const ui = await openAt(root, { kind: 'timeline', project: { id, name }, device: 'ps17' })
  await ui.waitFor(/Why PS17.*! .*static IP.*m: Take back revision 3.*› \S+ \S+ +Revision 3/s)
  ui.press('m', ...moves, 'enter')
  await ui.answer(question, 'y')
  await ui.waitFor('Revision 4')
  expect((await read()).ipAddress).toBe(address)
  await staged.isHeard()
})

test('a withdrawn address is allowed by a super admin, and another is told whom to ask', async () => {
  const { id, name, project } = await addProject(root)
  const login = await addAccount(root, 'admins')
  await project.members.addAdmin(login)
  await addUnit(project, 'METER', await startGateway(), 1)
  await velinFor(server, { project: id }).ok('address remove 127.0.0.1 --yes')
  const place = { kind: 'timeline', project: { id, name }, device: 'METER' } as const

  const ordinary = await openAt((await server.signIn(login)).client, place)
  await ordinary.waitFor('m: Have a super admin allow')
  ordinary.press('m')
  await ordinary.waitFor(/Ask one to run.*velin address add 127.0.0.1/s)

  const ui = await openAt(root, place)
  await ui.waitFor('m: Have a super admin allow')
  ui.press('m')
  await ui.answer(`Let the project ${name} reach 127.0.0.1?`, 'y')
  await ui.waitFor(/withdrawn by root.*\n.*Address 127.0.0.1 allowed by root/s)
})
