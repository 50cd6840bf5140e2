import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { optionsOf } from '../../packages/cli/src/framework/flags.ts'
import { readCommands } from '../../scripts/build/command.js'
import { declarationsOf } from '../../scripts/build/gather-commands.js'
import { addProject, boilerFile, jpeg } from '../support/seed.ts'
import { repository, startServer, type TestServer } from '../support/server.ts'
import { Velin, velinFor } from './support/index.ts'

const commands = declarationsOf(await readCommands(repository)).filter(({ isGroup }) => !isGroup)
const nameOf = ({ path }): string => path.join(' ')

describe('every command', () => {
  const nouns = ['device', 'variable', 'value', 'alarm', 'event', 'trend', 'watchdog', 'simulate']
  /** Each of these is about one thing, or about files. */
  const single = /^\w+ (show|rename|import)$|^device (add|key|replace-files|test|upload|validate)$/

  test('that lists or changes devices, definitions, values or alarms takes many', () => {
    const many = commands.filter(
      (one) =>
        (nouns.includes(one.path[0]) && !single.test(nameOf(one))) || one.arguments?.device?.many,
    )
    const lacking = many.filter((one) => {
      const { selector, exclude, device } = optionsOf(one)
      const takesNames = [device, ...Object.values(one.arguments ?? {})].some((spec) => spec?.many)
      return !(selector && exclude && takesNames)
    })
    expect(many.length).toBeGreaterThan(25)
    expect(lacking.map(nameOf)).toEqual([])
  })
})

test.each([
  ['history --device A --device B', ['--device']],
  ['history -p A --project B -n 1 -n 2', ['--project', '--limit']],
  ['history --device A --device A --author B --author C', []],
])('%s warns of the values that it drops', async (command, flags) => {
  const { stderr } = await new Velin().run(command)
  expect(stderr.match(/\S+(?= takes one value)/g) ?? []).toEqual(flags)
})

describe('with --json, all of standard error is one error', () => {
  const errorOf = async (command: string, input?: string) => {
    const { exitCode, stderr } = await new Velin().run(`${command} --json`, { input })
    const { error } = JSON.parse(stderr)
    expect(error.exitCode).toBe(exitCode)
    return error
  }

  test.each([
    ['devcie list', 'usage', "unknown command 'devcie' (Did you mean device?)"],
    ['device list --al', 'usage', "unknown option '--al'"],
    ['device show', 'usage', "missing required argument 'DEVICE'"],
    ['alarm history --limit many', 'usage', '--limit cannot be "many".'],
    ['device list', 'unauthenticated', 'You are not signed in'],
  ])('for velin %s', async (command, code, message) => {
    expect(await errorOf(command)).toMatchObject({
      code,
      message: expect.stringContaining(message),
    })
  })

  test('with the place of each fault in a file', async () => {
    expect(
      await errorOf('device validate - --stdin-name A.COMEXT', 'name;type\nA.B;INTT\n'),
    ).toMatchObject({
      code: 'invalid',
      problems: [{ file: 'A.COMEXT', line: 2, column: 2 }],
    })
  })
})

describe('against a server', () => {
  let server: TestServer
  let velin: Velin
  beforeAll(async () => {
    server = await startServer()
    velin = velinFor(server, { project: (await addProject((await server.signIn()).client)).id })
  })
  afterAll(() => server.stop())

  test('- reads standard input wherever a file is read', async () => {
    const display = JSON.stringify({ name: 'Hall' })
    const piped: [string, string | Uint8Array][] = [
      ['device add - --stdin-name A.COMEXT --identificator 7 --port 5000', boilerFile],
      ['device replace-files A -', `${boilerFile}BOILER.RUN;BOOL;;;;;\n`],
      ['device upload - --stdin-name B.COMEXT --identificator auto --port 5000', boilerFile],
      ['template upload - --stdin-name BOILER.COMEXT', boilerFile],
      ['device import - --name C --dry-run', 'name;type;address\nTemp;INT;hr:1\n'],
      ['background upload - --stdin-name hall.jpg', jpeg()],
      ['display validate -', display],
      ['display upload -', display],
      ['webhook add Chat --body -', '{ "text": "{text}" }'],
    ]
    for (const [command, input] of piped) await velin.ok(command, { input })
    const devices = await velin.json('device list')
    expect(devices).toMatchObject([{ shortname: 'A', variableCount: 3 }, { shortname: 'B' }])
    expect(await velin.json('display list')).toMatchObject([{ name: 'Hall' }])
    expect(await velin.ok('complete -- device edit A --template B')).toBe('BOILER')
  })

  test.each([
    ['device upload -', boilerFile, 'add --stdin-name'],
    ['device upload - - --stdin-name A.COMEXT', boilerFile, 'only once'],
    ['device upload - --stdin-name A.COMEXT', '', 'Standard input is empty.'],
  ])('velin %s is refused', async (command, input, cause) => {
    const stderr = expect.stringContaining(cause)
    expect(await velin.run(command, { input })).toMatchObject({ exitCode: 2, stderr })
  })

  test('what a command said before it failed is in its JSON error', async () => {
    await velin.ok(
      'device add - --stdin-name N.COMEXT --identificator 99 --port 5000 --labels a=b',
      { input: boilerFile },
    )
    const { stderr } = await velin.run('device list -l a!=c NOPE --json')
    expect(JSON.parse(stderr).error).toEqual({
      code: 'not-found',
      message: 'There is no device "NOPE".',
      exitCode: 1,
      hint: 'velin device list',
      notes: ['warning: No device has a=c. Its values are: b.'],
    })
    expect((await velin.run('device list -l a!=c --json')).stderr).toMatch(/^warning: No device/)
  })
})
