import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch.ts'
import { addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'

const station = `name;type;description;alarm;above;phUnit
WELL.LEVEL;REAL;Level of {longname};yes;4;m
P1.RUN;BOOL;;;;
`

let server: TestServer
let lastIdentificator = 700_000
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

/** A project, and a folder of three stations of which the second has a limit of its own. */
async function stations(files: Record<string, string> = {}) {
  const { id, project } = await addProject((await server.signIn()).client)
  lastIdentificator += 10
  const rows = [1, 2, 3].map((n) => `PS${n};${lastIdentificator + n};5000;Station ${n};STATION\n`)
  const cwd = scratchFolder({
    'project.json': JSON.stringify({ formatVersion: 1, name: 'Waterworks' }),
    'templates/STATION.COMEXT': station,
    'devices/devices.csv': `shortname;identificator;port;longname;template\n${rows.join('')}`,
    'devices/PS2.COMEXT': 'name;above\nWELL.LEVEL;5\n',
    ...files,
  })
  const velin = velinFor(server, { project: id })
  return {
    project,
    cwd,
    run: (line: string) => velin.run(line, { cwd }),
    ok: (line: string) => velin.ok(line, { cwd }),
    read: (path: string) => readFileSync(join(cwd, path), 'utf8').replace('\ufeff', ''),
    write: (path: string, text: string) => writeFileSync(join(cwd, path), text),
    limits: async () => (await project.definitions.listAlarms()).map(({ above }) => above),
  }
}

describe('templates', () => {
  test('the commands that an apply suggests work as they are printed', async () => {
    const { cwd, ok, project, read } = await stations({
      'project.json': JSON.stringify({ formatVersion: 1, name: 'Suggested' }),
    })
    await ok('apply . --yes --source git')
    await ok(`device add PS4 --template STATION --port 1 --identificator ${lastIdentificator + 4}`)
    await ok('device label PS4 --set kind=new --yes')
    const unchosen = velinFor(server)
    const { stderr } = await unchosen.run('apply . --yes --source git', { cwd })
    const [overwrite, taking] = [...stderr.matchAll(/: velin (.*)/g)].map(([, line]) => line)
    const plan = await unchosen.run(`${overwrite} --dry-run`, { cwd })
    expect(plan.stdout).toContain('- device PS4')
    await unchosen.ok(`${taking} --yes`, { cwd })
    expect(read('devices/devices.csv')).toContain('PS4')
    expect(await project.devices.list()).toHaveLength(4)
  })

  test('a changed template reaches every device, and an override lasts until its file goes', async () => {
    const { ok, write, limits, cwd } = await stations()
    await ok('apply . --yes')
    expect(await limits()).toEqual([4, 5, 4])
    for (const limit of [5, 6]) {
      write('templates/STATION.COMEXT', station.replace(';4;', `;${limit};`))
      await ok('apply . --yes')
      expect(await limits()).toEqual([limit, 5, limit])
    }
    rmSync(join(cwd, 'devices/PS2.COMEXT'))
    await ok('apply . --yes')
    expect(await limits()).toEqual([6, 6, 6])
  })

  test('an export has an edit as an override, and drops a file that became needless', async () => {
    const { ok, read, cwd } = await stations()
    await ok('apply . --yes')
    await ok('alarm set PS3.WELL.LEVEL --above none')
    await ok('template reset PS2 --yes')
    await ok('export .')
    expect(readdirSync(join(cwd, 'devices'))).toEqual(['PS3.COMEXT', 'devices.csv'])
    expect(read('devices/PS3.COMEXT')).toBe('name;above\nWELL.LEVEL;none\n')
    expect(read('templates/STATION.COMEXT')).toContain('Level of {longname}')
    await ok('plan . --overwrite --prune')
  })

  test('an override that a change of the template orphans is refused at its row', async () => {
    const { ok, run, write } = await stations()
    await ok('apply . --yes')
    write('templates/STATION.COMEXT', station.replace('WELL.LEVEL', 'WELL.LEVELS'))
    expect(await run('apply . --yes')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(
        /PS2.COMEXT:2:1: .* no variable "WELL.LEVEL". Is it "WELL.LEVELS"/,
      ),
    })
  })

  test("an upload takes a whole folder, and one device's file leaves the others alone", async () => {
    const { ok, write, limits } = await stations()
    await ok('device upload devices')
    write('devices/PS3.COMEXT', 'name;above\nWELL.LEVEL;7\n')
    write('templates/STATION.COMEXT', station.replace(';4;', ';3;'))
    await ok('device upload devices/PS3.COMEXT')
    expect(await limits()).toEqual([4, 5, 7])
    await ok('device upload .')
    expect(await limits()).toEqual([3, 5, 7])
  })

  test('a folder from before the template takes its devices out of it again', async () => {
    const { ok, cwd, write, project, limits } = await stations()
    await ok('apply . --yes')
    rmSync(join(cwd, 'templates'), { recursive: true })
    write('devices/devices.csv', 'shortname\nPS1\nPS2\nPS3\n')
    for (const n of [1, 2, 3]) write(`devices/PS${n}.COMEXT`, station.replace(';4;', ';;'))
    await ok('apply . --yes --prune')
    expect(await limits()).toEqual([null, null, null])
    expect(await project.templates.list()).toEqual([])
  })
})

test('validate checks every environment', async () => {
  const { run, write } = await stations({
    'environments/prod.csv': 'shortname;port\nPS1;6000\n',
    'environments/test.csv': 'shortname;port\nPS1;x\n',
    'displays/station.json': JSON.stringify({
      forEach: 'STATION',
      name: '{device}',
      elements: { textBox: [{ positionX: 0, positionY: 0, variable: '{device}.WELL.LEVL' }] },
    }),
  })
  const validate = (more = '') => run(`validate .${more}`)
  expect(await validate()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('environments/test.csv:2:2: port: "x" is not a number'),
  })
  expect(JSON.parse((await validate(' --env prod --json')).stdout)).toEqual({
    counts: { template: 1, device: 3, displayPattern: 1, display: 3 },
    environments: ['prod'],
    warnings: [expect.stringContaining('WELL.LEVL')],
  })
  write('templates/STATION.COMEXT', 'name;type;expression\nWELL.LEVEL;REAL;P1.RUM\nP1.RUN;BOOL;\n')
  const { stderr } = await validate(' --env prod')
  expect(stderr).toMatch(/^templates\/STATION.COMEXT:2:3: .*P1.RUN\?\n.*Found 1 problem/)
})

describe('environments', () => {
  const environments = {
    'environments/prod.csv': '# The real plant\nshortname;ipAddress\nPS1;10.0.0.1\n',
    'environments/test.csv': 'shortname;port\nPS1;6000\n',
  }

  test('a project refuses another environment, or none, until it is forced or undone', async () => {
    const { ok, run, project } = await stations(environments)
    await ok('apply . --yes --env prod')
    for (const line of ['plan .', 'apply . --yes --env test', 'export .', 'export . --env test']) {
      expect(await run(line), line).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('This project is the environment "prod"'),
      })
    }
    await ok('device upload .')
    expect((await project.devices.list())[0]).toMatchObject({ ipAddress: '10.0.0.1', port: 5000 })
    await ok('apply . --yes --env test --force')
    await ok('plan . --env test')
    await ok('undo --yes')
    expect((await run('plan . --env test')).exitCode).toBe(1)
  })

  test('an export writes what is overlaid to the environment, and leaves the rest alone', async () => {
    const { ok, read, cwd } = await stations(environments)
    const list = read('devices/devices.csv')
    await ok('apply . --yes --env prod')
    await ok('export . --env prod')
    expect(read('environments/prod.csv')).toBe(environments['environments/prod.csv'])
    await ok('device edit PS2 --ip-address 10.0.0.2')
    await ok('export . --env prod')
    expect(read('environments/prod.csv')).toBe("shortname;ipAddress\nPS1;10.0.0.1\nPS2;'10.0.0.2\n")
    expect(read('environments/test.csv')).toBe(environments['environments/test.csv'])
    expect(read('devices/devices.csv')).toBe(list)

    await ok('export plain')
    await ok('plan plain --env prod')
    await ok('export fresh --env prod')
    expect(read('fresh/devices/devices.csv')).not.toContain('10.0.0')
    expect(existsSync(join(cwd, 'fresh/environments/prod.csv'))).toBe(true)
    await ok('plan fresh --env prod --overwrite')
  })
})
