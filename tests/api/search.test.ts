import { createClient, searchVariables, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, test } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'

const station = `name;type;description;trend
P1.RUN;BOOL;Čerpadlo běží;
P1.CURRENT;INT;Proud čerpadla;yes
${Array.from({ length: 60 }, (_, at) => `IO.N${at};INT;;`).join('\n')}
`

describeOnBoth('searching', (engine) => {
  let server: TestServer
  let root: VelinClient
  let project: VelinClient
  let projectId = 0
  const names = async (search, client = project) =>
    (await searchVariables(client, search)).variables.map(({ variable }) => variable)

  beforeAll(async () => {
    server = await engine.start()
    root = (await server.signIn()).client
    ;({ project, id: projectId } = await addProject(root, 'Valley'))
    for (const name of ['A-PS1', 'PS1', 'PS2']) await addDevice(project, name, station)
  })

  test('finds variables by any words, a named device and the wanted ones first', async () => {
    expect(await names({ text: 'BEZI  cerpadlo', first: ['ps2'] })).toEqual([
      'PS2.P1.RUN',
      'A-PS1.P1.RUN',
      'PS1.P1.RUN',
    ])
    expect(await names({ text: 'ps1.p1', trends: true })).toEqual([
      'PS1.P1.CURRENT',
      'A-PS1.P1.CURRENT',
    ])
    expect(await names({ text: 'bezi proud' })).toEqual([])
    expect(await names({ text: '.* %' })).toEqual([])
  })

  test('says when its answer is cut', async () => {
    const [all, some] = [
      await searchVariables(project, { text: '' }),
      await searchVariables(project, { text: 'ps2' }),
    ]
    expect([all.variables.length, all.isCut, some.variables.length, some.isCut]).toEqual([
      100,
      true,
      62,
      false,
    ])
  })

  test('follows each change of a device', async () => {
    expect(await names({ text: 'sludge' })).toEqual([])
    const deviceVariables = [{ variable: 'PS2.IO.N7', userDescription: 'Sludge' }]
    await project.definitions.updateVariables({ deviceVariables })
    const { id } = await addDevice(project, 'PS3', 'name;type\nSLUDGE.LEVEL;INT\n')
    expect(await names({ text: 'sludge' })).toEqual(['PS2.IO.N7', 'PS3.SLUDGE.LEVEL'])
    await project.devices.remove({ id })
    expect(await names({ text: 'sludge' })).toEqual(['PS2.IO.N7'])
  })

  test('gives the same on a server with only the 81 calls', async () => {
    const { token } = await server.signIn()
    const proxy = await startProxy(server.url)
    const older = createClient({ url: proxy.url, credentials: { token }, project: projectId })
    const search = { text: 'ps1 cerpadl' }
    const found = await names(search, older).finally(() => proxy.close())
    expect([found.length, found]).toEqual([4, await names(search)])
  })

  test("finds devices and displays, and only in one's own projects", async () => {
    await project.displays.add({ name: 'Hall', title: 'Around PS1' })
    const other = (await server.signIn(await addAccount(root, 'admins'))).client
    await addDevice((await addProject(other)).project, 'PS10')
    const found = async (client, text) =>
      (await client.search.places({ text })).places.map(({ kind, name }) => `${kind} ${name}`)
    expect(await found(root, 'ps1')).toEqual([
      'device PS1',
      'device PS10',
      'device A-PS1',
      'display Hall',
    ])
    expect(await found(root, 'valley display')).toEqual(['display Hall'])
    expect(await found(other, 'ps1')).toEqual(['device PS10'])
    await expect(names({ text: '' }, other.forProject(projectId))).rejects.toMatchObject({
      code: 'forbidden',
    })
  })
})
