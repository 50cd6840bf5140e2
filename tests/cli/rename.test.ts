import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'

const file = 'name;type;alarm\nP1.RUN;BOOL;yes\nP2.RUN;BOOL;\n'

describe('the rename commands', () => {
  let server: TestServer
  beforeAll(async () => {
    server = await startServer()
  })
  afterAll(() => server.stop())

  async function plant() {
    const { client } = await server.signIn()
    const { id, project } = await addProject(client)
    for (const name of ['PS1', 'PS2', 'PS3']) await addDevice(project, name, file)
    const alarms = async () =>
      (await project.definitions.listAlarms()).map((one) => one.fullVariable)
    return { client, project, alarms, velin: velinFor(server, { project: id }) }
  }

  test('show a plan, rename in one revision, and trade names', async () => {
    const { velin, alarms } = await plant()
    expect(await velin.ok('device rename ps1 MILL --dry-run')).toContain(
      'shortname: "PS1" → "MILL"',
    )
    expect(await velin.json('device rename PS1 PS2 PS2 PS1')).toMatchObject({ applied: true })
    expect(await velin.ok('variable rename PS*.P1.RUN ON --exclude PS3')).toContain(
      'P1.ON name: "P1.RUN" → "P1.ON"',
    )
    expect(await alarms()).toEqual(['PS2.P1.ON', 'PS1.P1.ON', 'PS3.P1.RUN'])
  })

  test('refuse a wrong name, and ask before a user sees more', async () => {
    const { velin, client, project, alarms } = await plant()
    const refusals = [
      ['device rename PS1 A PS2', 2, 'No new name is given for PS2.'],
      ['device rename PS1 ps2', 1, 'Another device is called ps2.'],
      ['variable rename P1.RUN P1.ON', 2, 'P1.RUN names no device.'],
      ['variable rename PS1.P1.RUN PS2.P1.ON', 2, 'A variable of PS1 cannot move to PS2.'],
      ['variable rename --template NONE P1.RUN ON', 1, 'There is no template NONE.'],
    ]
    for (const [line, exitCode, cause] of refusals)
      expect(await velin.run(line)).toMatchObject({
        exitCode,
        stderr: expect.stringContaining(cause),
      })

    const { username } = await addAccount(client, 'users')
    await project.members.addUser({ username, extraConf: 'PS1=P2' })
    const asked = await velin.run('variable rename PS1.P1.RUN P2.OTHER')
    expect(asked).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining('Users who get to see'),
    })
    expect(await alarms()).toContain('PS1.P1.RUN')
    await velin.ok('variable rename PS1.P1.RUN P2.OTHER --yes')
    expect(await alarms()).toContain('PS1.P2.OTHER')
  })
})
