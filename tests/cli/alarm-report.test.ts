import { afterAll, beforeAll, expect, it } from 'vitest'
import { addPast, blinks, openBeside } from '../support/alarm-past.ts'
import { describeOn } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'

const [second, hour, day] = [1000, 3_600_000, 86_400_000]

describeOn('SQLite', 'velin alarm report', ({ start }) => {
  let server
  let services
  let velin
  beforeAll(async () => {
    server = await start()
    services = await openBeside(server)
    const { projectId, project, play } = await addPast((await server.signIn()).client, services)
    await project.locale.set({ timeZone: 'Europe/Prague' })
    const then = Date.now() - 3 * day
    await play([
      ...blinks('EAST.DOOR.OPEN', then, 30, 4 * second),
      ...blinks('WEST.PUMP.FAULT', then, 5, hour),
      [then, 'WEST', 'raise'],
    ])
    velin = velinFor(server, { project: projectId })
  })
  afterAll(() => services.close())

  it('gives a program JSON, or lines that begin with their list', async () => {
    expect(await velin.json('alarm report -l district=WEST')).toMatchObject({
      raises: 6,
      timeZone: 'Europe/Prague',
      chattering: [],
    })
    const { stdout, stderr, exitCode } = await velin.run('alarm report')
    expect(stdout).toMatch(/^figure\tchattering\tmissed\t1\t/m)
    expect(stdout).toMatch(/^commonest\t30\t83\.3\t\d+\tEAST\.DOOR\.OPEN\tlow\tDoor contact$/m)
    expect(stderr).toMatch('warning: The history begins only at')
    expect(exitCode).toBe(0)
  })

  it.each([
    ['--check', 3, /Missed: chattering\./],
    ['--check rate,floods,commonest', 0, /too little to check: commonest\./],
    ['--check chatter', 2, /Give all, or some of rate, floods/],
    ['--since 1h --until 2h', 2, /--until, .* is before --since, /],
    ['-l district=North', 1, /North/],
  ])('with %s exits with %i', async (words, code, said) => {
    const { exitCode, stderr } = await velin.run(`alarm report ${words}`)
    expect(stderr).toMatch(said)
    expect(exitCode).toBe(code)
  })

  it.skipIf(lacksTerminal('velin alarm report'))('shows commands that work', async () => {
    const terminal = await runInTerminal(velin, 'alarm report', { columns: 100, rows: 70 })
    await terminal.exitCode()
    const screen = await terminal.screen()
    const commands = [...screen.matchAll(/^velin (.* -p \d+)$/gm)].map(([, words]) => words)

    expect(screen).toMatch(/Chattering +missed +1 alarm/)
    expect(screen).toMatch('Ten commonest: not judged. With under 200 alarms it cannot be met.')
    expect(await Promise.all(commands.map((words) => velin.ok(words)))).toEqual([
      expect.stringContaining('EAST.DOOR.OPEN'),
      expect.stringContaining('WEST'),
      expect.stringMatching(/EAST\.DOOR\.OPEN.*delay/s),
    ])
  })

  it('says that a server with only the 81 calls cannot', async () => {
    const proxy = await startProxy(server.url)
    const { exitCode, stderr } = await velinFor(proxy, { project: 1 }).run('alarm report')
    await proxy.close()
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching('cannot report on alarms')])
  })
})
