import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { editDevice, findDevice, findDisplay, openProject, planDefinitionEdit } from '@velin/sdk'
import { execa } from 'execa'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { findProgram, skipWithout } from '../support/programs.ts'
import { scratchFolder } from '../support/scratch.ts'
import { builtCommand, repository, startServer } from '../support/server.ts'
import { cleanEnvironment, velinFor } from './support/index.ts'

const lacksGit = skipWithout(findProgram('git'), 'the utility example', 'install git')

describe.skipIf(lacksGit)('the utility example, kept in git and applied to two servers', () => {
  const repo = scratchFolder()
  const bin = scratchFolder()
  const sites = []
  const env = { ...cleanEnvironment(), HOME: bin, VELIN_CONFIG_DIR: bin }
  env.PATH = [bin, dirname(process.execPath), env.PATH].join(':')
  const asAuthor = ['-c', 'user.name=admin', '-c', 'user.email=admin@example.com']
  const git = async (...words) =>
    (await execa('git', [...asAuthor, ...words], { cwd: repo, env, extendEnv: false })).stdout

  function ci(job, { server, token, environment }, others = {}) {
    return execa('sh', [join(repo, 'ci.sh'), job, ...environment], {
      env: { ...env, VELIN_URL: server.url, VELIN_TOKEN: token, ...others },
      extendEnv: false,
      reject: false,
      all: true,
    })
  }

  function replace(path, from, to) {
    const text = readFileSync(join(repo, path), 'utf8')
    expect(text).toMatch(from)
    writeFileSync(join(repo, path), text.replace(from, to))
  }

  /** Applies the latest commit everywhere, and gives what the last server printed. */
  async function deploy() {
    const runs = await Promise.all(sites.map((site) => ci('apply', site)))
    for (const { exitCode, all } of runs) expect(exitCode, all).toBe(0)
    expect(await git('status', '--porcelain')).toBe('')
    return runs.at(-1).stdout
  }

  async function merge(message) {
    await git('add', '.')
    await git('commit', '-m', message)
    return deploy()
  }

  async function revert() {
    await git('revert', '--no-edit', 'HEAD')
    return deploy()
  }

  async function limits({ plant }, ...stations) {
    const alarms = await plant.definitions.listAlarms()
    return stations.map(
      (name) => alarms.find(({ fullVariable }) => fullVariable === `${name}.WELL.LEVEL`)?.above,
    )
  }

  beforeAll(async () => {
    symlinkSync(builtCommand, join(bin, 'velin'))
    cpSync(join(repository, 'examples/utility'), repo, { recursive: true })
    await git('init')
    for (const environment of [[], ['prod']]) {
      const server = await startServer()
      const velin = velinFor(server)
      const { token } = await velin.json('token add pipeline')
      sites.push({ server, velin, token, environment, client: (await server.signIn()).client })
    }
  })
  afterAll(() => Promise.all(sites.map(({ server }) => server.stop())))

  it('comes to two empty servers, each with its own identificators', async () => {
    for (const { velin } of sites) await velin.ok(['user', 'import', join(repo, 'operators.csv')])
    const check = await ci('check', sites[0])
    expect(check.exitCode, check.all).toBe(0)
    expect(await sites[0].client.projects.list()).toEqual([])

    await merge('Add the stations')
    for (const site of sites) {
      site.plant = await openProject(site.client, 'Valley water')
      expect(await site.plant.devices.list()).toHaveLength(40)
      expect(await site.plant.displays.list()).toHaveLength(41)
      expect(await site.plant.presets.list()).toHaveLength(40)
      expect(await limits(site, 'PS01', 'PS23')).toEqual([4, 5.5])
      const drift = await ci('drift', site)
      expect(drift.exitCode, drift.all).toBe(0)
    }
    const [test, prod] = await Promise.all(sites.map(({ plant }) => findDevice(plant, 'PS07')))
    expect(test).toMatchObject({ identificator: 9007, ipAddress: '' })
    expect(prod).toMatchObject({ identificator: 1007, ipAddress: '192.0.2.107' })
    expect(existsSync(join(repo, '.velin'))).toBe(false)
  })

  it("refuses the test server's values on the production server", async () => {
    const { exitCode, all } = await ci('apply', { ...sites[1], environment: [] })
    expect(exitCode).not.toBe(0)
    expect(all).toContain('prod')
  })

  it("adds a variable to all stations in one revision, beside a colleague's limit", async () => {
    const { plant } = sites[1]
    await (await planDefinitionEdit(plant, 'alarm', ['PS07.WELL.LEVEL'], { above: 3 })).save()
    await editDevice(plant, 'PS08', { location: 'Mill lane' })
    expect((await ci('drift', sites[1])).exitCode).toBe(3)
    const [before] = await plant.history.list({ limit: 1 })

    replace('templates/STATION.COMEXT', /\n$/, '\nPLC.TEMP;INT;Cabinet temperature\n')
    const plan = await merge('Measure the cabinets')
    expect(plan).toMatch(/40 devices.*\s+\+ PLC\.TEMP/)
    expect(plan.split('\n').length).toBeLessThan(24)
    expect(await plant.history.list({ limit: 1 })).toMatchObject([
      {
        revision: before.revision + 1,
        token: 'pipeline',
        message: expect.stringContaining('Measure the cabinets'),
      },
    ])
    expect(await limits(sites[1], 'PS06', 'PS07', 'PS23')).toEqual([4, 3, 5.5])
    expect(await findDevice(plant, 'PS08')).toMatchObject({
      location: 'Mill lane',
      variableCount: 12,
    })
  })

  it('takes a limit to 9 and back with a revert, and overrides survive both', async () => {
    writeFileSync(join(repo, 'devices/PS05.COMEXT'), 'name;above\nWELL.LEVEL;9\n')
    await merge('Raise the limit of PS05')
    replace('templates/STATION.COMEXT', ';0;6;4;', ';0;6;9;')
    await merge('Raise the limit')
    expect(await limits(sites[1], 'PS01', 'PS05', 'PS07', 'PS23')).toEqual([9, 9, 3, 5.5])
    await revert()
    expect(await limits(sites[0], 'PS01', 'PS05', 'PS07', 'PS23')).toEqual([4, 9, 4, 5.5])
    expect(await limits(sites[1], 'PS01', 'PS05', 'PS07', 'PS23')).toEqual([4, 9, 3, 5.5])
  })

  it('renames a station and takes that back, with its ids, Codes and etalon', async () => {
    async function identity({ plant }, name) {
      const { id, etalon, identificator } = await findDevice(plant, name)
      const trends = await plant.definitions.listTrends()
      const codes = trends
        .filter((one) => one.fullVariable.startsWith(`${name}.`))
        .map((one) => one.id)
      return { id, etalon, identificator, codes, display: (await findDisplay(plant, name)).id }
    }
    const everywhere = (name) => Promise.all(sites.map((site) => identity(site, name)))
    const before = await everywhere('PS07')
    expect(before[1].codes).toHaveLength(4)

    replace('devices/devices.csv', ';labels\n', ';labels;renamedFrom\n')
    replace('devices/devices.csv', /PS07(;.*)/, 'WEIR$1;PS07')
    replace('environments/prod.csv', 'PS07', 'WEIR')
    await merge('Call PS07 by its place')
    expect(await everywhere('WEIR')).toEqual(before)
    expect(await limits(sites[1], 'WEIR')).toEqual([3])

    await revert()
    expect(await everywhere('PS07')).toEqual(before)
    expect(await limits(sites[1], 'PS07')).toEqual([3])
  })

  it("shows a pull request its clash with a colleague's field, and stores none of it", async () => {
    writeFileSync(join(repo, 'devices/PS07.COMEXT'), 'name;above\nWELL.LEVEL;2\n')
    const { token } = await sites[1].velin.json('token add review --read-only')
    const { exitCode, all } = await ci('check', sites[1], { VELIN_TOKEN: token })
    expect(all).toMatch(/PS07[\s\S]*WELL\.LEVEL above/)
    expect(exitCode).toBe(0)
    expect((await ci('apply', sites[1])).exitCode).toBe(1)
    expect(await limits(sites[1], 'PS07')).toEqual([3])
  })
})
