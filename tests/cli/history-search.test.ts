import { beforeAll, expect, it } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { addBuriedAlarm } from '../support/history.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'

describeOn('SQLite', 'The history commands', ({ start }) => {
  let velin
  beforeAll(async () => {
    const server = await start()
    const { projectId, settle } = await addBuriedAlarm(server, (await server.signIn()).client)
    await server.restart()
    await settle()
    velin = velinFor(server, { project: projectId })
  })

  it('search on the server', async () => {
    for (const command of ['alarm history', 'event history', 'notification list']) {
      expect(await velin.json(`${command} --search cerpadlo`)).toHaveLength(1)
    }
    expect(await velin.json('audit --search nobody')).toEqual([])
  })

  it.skipIf(lacksTerminal('velin alarm history'))('show a gap to a person', async () => {
    const terminal = await runInTerminal(velin, 'alarm history -n 1', { columns: 200 })
    await terminal.waitFor(/ gap .*The server was stopped/)
  })

  it('show a gap to a program only when it asks', async () => {
    expect(await velin.ok('alarm history -n 1')).toMatch(/\treturned\t/)
    expect(await velin.ok('alarm history -n 1 --gaps')).toMatch(/\tgap\t.*The server was stopped/)
    expect(await velin.json('alarm history -n 1 --gaps')).toMatchObject([
      { change: 'gap', gap: { cause: 'stopped' } },
    ])
    const { stdout, stderr } = await velin.run('alarm history -n 1 --json')
    expect(JSON.parse(stdout)).toMatchObject([{ change: 'returned' }])
    expect(stderr).toMatch('The history has gaps in this range. Add --gaps')
  })
})
