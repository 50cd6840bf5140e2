import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { addPlant, boiler, nextIdentificator } from '../api/changes/folders.ts'
import { describeOn } from '../support/engines.ts'
import { startProxy } from '../support/proxy.ts'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addProject } from '../support/seed.ts'
import { repository, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, velinFor } from './support/index.ts'

function replaceIn(path: string, from: string, to: string): void {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
}

describeOn('SQLite', 'commands that change a project safely', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  async function exportedPlant() {
    const plant = await addPlant(client)
    const velin = velinFor(server, { project: plant.projectId })
    const dir = join(scratchFolder(), 'plant')
    await velin.ok(['export', dir])
    return { ...plant, velin, dir, boilerPath: join(dir, 'devices/BOILER.COMEXT') }
  }

  it('uploads the example plant with its backgrounds, and then has nothing to do', async () => {
    const { id, project } = await addProject(client)
    const velin = velinFor(server, { project: id })
    const cwd = join(repository, 'examples/plant')
    const devices = await velin.run('device upload devices', { cwd })
    expect(devices.stdout).toMatch(/^ *\+ device BOILERS {2}variables: \d+/m)
    expect(devices.stderr).toMatch(
      /status is New.*\n(warning: .* has SMS on.*\n)+Stored as revision 2: 5 added\.$/,
    )
    await velin.ok('display upload .', { cwd: join(cwd, 'displays') })
    expect(await project.backgrounds.list()).toHaveLength(1)
    expect(await velin.json('display upload displays', { cwd })).toMatchObject({
      applied: true,
      revision: null,
      differences: [],
    })
  })

  it('lists every problem and exits 2, and gives new devices the fields of its options', async () => {
    const { id, project } = await addProject(client)
    const velin = velinFor(server, { project: id })
    const cwd = scratchFolder({ 'A.COMEXT': boiler, 'B.COMEXT': 'name;type\nX;NO\nX;INT\n' })
    const words =
      'device upload . --identificator auto --port 9 --type 8bit --sms-users +4201,+4202'
    const refused = await velin.run(words, { cwd })
    expect(refused.exitCode).toBe(2)
    expect(refused.stderr).toMatch(/^B.COMEXT:2:2: .*\nB.COMEXT:3:1: .*\nerror: Found 2 problems/)
    rmSync(join(cwd, 'B.COMEXT'))
    await velin.ok(words, { cwd })
    expect(await project.devices.list()).toMatchObject([
      { shortname: 'A', port: 9, type: ['8bit'], smsUsers: ['+4201', '+4202'] },
    ])
  })

  it('needs --yes to switch an alarm off, and lists it', async () => {
    const { project, projectId } = await addPlant(client)
    const velin = velinFor(server, { project: projectId })
    const cwd = scratchFolder({ 'BOILER.COMEXT': boiler.replace('fault;yes', 'fault;no') })
    const refused = await velin.run('device upload BOILER.COMEXT', { cwd })
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--yes') })
    expect(refused.stdout).toBe(
      '~ device BOILER\n    K1.FAULT alarm: true → false\n\nAlarms that go silent:\n  BOILER.K1.FAULT',
    )
    expect(await project.definitions.listAlarms()).toMatchObject([{ active: true }])
    await velin.ok('device upload BOILER.COMEXT --yes', { cwd })
    expect(await project.definitions.listAlarms()).toMatchObject([{ active: false }])
  })

  it.each(['drop', 504])(
    'says what got through to a server with only the 81 calls, and what it cannot do there: %s',
    async (fate) => {
      const proxy = await startProxy(server.url)
      onTestFinished(proxy.close)
      const velin = velinFor(proxy, { project: (await addProject(client)).id })
      const rows = ['A', 'B', 'C'].map((name) => `${name};${nextIdentificator()};1\n`).join('')
      const devices = { 'A.COMEXT': boiler, 'B.COMEXT': boiler, 'C.COMEXT': boiler }
      const cwd = scratchFolder({
        ...devices,
        'devices.csv': `shortname;identificator;port\n${rows}`,
      })
      let adds = 0
      proxy.interfere = ({ url }) => (url === '/api/device/add' && ++adds === 2 ? fate : undefined)
      expect(await velin.run('device upload .', { cwd })).toMatchObject({
        exitCode: 1,
        stdout: 'stored: device A\nno answer: device B\nnot sent: device C',
      })
      expect((await velin.run('device upload .', { cwd })).stderr).toContain('2 added, 1 unchanged')
      expect((await velin.run('plan .', { cwd })).stderr).toContain('This server cannot plan')
    },
  )

  it('exports, plans with exit 3, applies only with consent, shows history and undoes', async () => {
    const { velin, dir, boilerPath } = await exportedPlant()
    const original = readFileSync(boilerPath, 'utf8')
    expect((await velin.run(['plan', dir])).exitCode).toBe(0)
    replaceIn(boilerPath, 'Burner fault', 'No \u001b[31mflame')
    const line = 'K1.FAULT description: "Burner fault" → "No \\u001b[31mflame"'
    expect(await velin.run(['plan', dir])).toMatchObject({
      exitCode: 3,
      stdout: `~ device BOILER\n    ${line}`,
    })
    expect((await velin.run(['apply', dir])).exitCode).toBe(2)
    await velin.ok(['apply', dir, '--yes'])
    expect((await velin.run(['plan', dir])).exitCode).toBe(0)
    expect(await velin.ok('history --device boiler -n 1')).toMatch(
      /^Revision \d+ .* root {2}Apply a project folder\n.*\n.*K1.FAULT description/,
    )

    expect((await velin.run('undo')).exitCode).toBe(2)
    expect(await velin.json('undo --yes')).toMatchObject({ applied: true })
    await velin.ok(['export', dir])
    expect(readFileSync(boilerPath, 'utf8')).toBe(original)
  })

  it('names who changed the same thing and when, and goes on only with --force', async () => {
    const { velin, dir, project, device } = await exportedPlant()
    replaceIn(join(dir, 'devices/devices.csv'), ';5000', ';10')
    await project.devices.edit({ id: device.id, port: 11 })
    const stopped = await velin.run(['apply', dir, '--yes'])
    expect(stopped.exitCode).toBe(1)
    expect(stopped.stderr).toMatch(
      /device BOILER: changed by root at \d{4}-.*port is 11 there and 10 in the folder.\n.*--force/,
    )
    await velin.ok(['apply', dir, '--yes', '--force'])
    expect((await project.devices.get(device)).port).toBe(10)
  })

  it('says that folder and server differ when .velin/ was reverted with the files', async () => {
    const { velin, dir, boilerPath } = await exportedPlant()
    const reverted = scratchFolder()
    cpSync(dir, reverted, { recursive: true })
    replaceIn(boilerPath, 'Burner fault', 'No flame')
    await velin.ok(['apply', dir, '--yes'])
    const { exitCode, stdout, stderr } = await velin.run(['apply', reverted, '--yes'])
    expect(exitCode).toBe(0)
    expect(stdout).toContain('description: "No flame" on the server, "Burner fault" in the folder')
    expect(stderr).toMatch(/folder and the server differ.*\n.*velin apply .* --overwrite\n/)
    expect((await velin.run(['plan', reverted, '--drift'])).exitCode).toBe(3)
  })

  it('adds and then finds the project that the folder names, and goes back to a revision', async () => {
    const velin = velinFor(server)
    const cwd = scratchFolder({
      'project.json': '{"formatVersion": 1, "name": "From git"}',
      'devices/A.COMEXT': boiler,
      'devices/devices.csv': `shortname;identificator;port\nA;${nextIdentificator()};1\n`,
    })
    expect(await velin.run('apply . --yes', { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('--create'),
    })
    await velin.ok('apply . --source git --create --yes', { cwd })
    replaceIn(join(cwd, 'devices/A.COMEXT'), 'Burner fault', 'No flame')
    await velin.ok('apply . --source git --create --yes -m Reword', { cwd })
    await velin.ok('plan . --drift', { cwd })
    expect(existsSync(join(cwd, '.velin'))).toBe(false)

    const wrong = await velin.run(`plan . -p ${(await addProject(client)).id}`, { cwd })
    expect(wrong.stderr).toContain('The folder names the project "From git", and')

    const inProject = (words: string) => velin.ok([...words.split(' '), '-p', 'From git'])
    expect(await inProject('history -n 1')).toContain('│ Reword')
    await inProject('undo --to 2 --yes')
    expect((await velin.run('plan . --drift', { cwd })).exitCode).toBe(3)
    expect(await inProject('source list')).toContain('git')
    await inProject('source forget git --yes')
  })

  it('exports over its own files, and destroys no other without consent', async () => {
    const { velin, dir, boilerPath, project, pump } = await exportedPlant()
    writeTree(dir, { 'README.md': 'Ours', 'devices/NEW.COMEXT': boiler })
    replaceIn(boilerPath, 'Burner fault', 'Not applied')
    await project.devices.remove(pump)
    const refused = await velin.run(['export', dir])
    expect(refused).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('devices/BOILER.COMEXT'),
    })
    expect(readFileSync(boilerPath, 'utf8')).toContain('Not applied')

    await velin.ok(['export', dir, '--yes'])
    expect(readdirSync(join(dir, 'devices'))).toEqual([
      'BOILER.COMEXT',
      'NEW.COMEXT',
      'devices.csv',
    ])
    expect(readFileSync(join(dir, 'README.md'), 'utf8')).toBe('Ours')
  })

  it('leaves the folder as it was when a file cannot be put in place', async () => {
    const { velin, dir, boilerPath, project } = await exportedPlant()
    const copy = scratchFolder()
    await project.definitions.updateVariables({
      deviceVariables: [{ variable: 'BOILER.K2.SPARE', alarm: true }],
    })
    await project.displays.add({ name: 'Blocked' })
    mkdirSync(join(dir, 'displays/Blocked.json'))
    cpSync(dir, copy, { recursive: true })
    expect((await velin.run(['export', dir])).exitCode).not.toBe(0)
    expect(readdirSync(dir, { recursive: true })).toEqual(readdirSync(copy, { recursive: true }))
    expect(readFileSync(boilerPath)).toEqual(readFileSync(join(copy, 'devices/BOILER.COMEXT')))
    expect(existsSync(join(dir, 'devices/PUMP.COMEXT'))).toBe(true)
  })

  it.skipIf(lacksTerminal('apply on a terminal'))(
    'shows the plan on a terminal, and asks',
    async () => {
      const { velin, dir, boilerPath } = await exportedPlant()
      replaceIn(boilerPath, 'Burner fault', 'No flame')
      const terminal = await runInTerminal(velin, ['apply', dir])
      expect(await terminal.waitFor('Apply this plan (1 to change')).toContain('"No flame"')
      await terminal.enter('y')
      expect(await terminal.exitCode()).toBe(0)
      expect(await terminal.screen()).toMatch(/Stored as revision \d+: 1 changed/)
    },
  )
})
