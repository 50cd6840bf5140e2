import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { importTrends, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import { builtCommand, type TestServer } from '../support/server.ts'

const killer = pathToFileURL(join(import.meta.dirname, '../support/killer.js')).href
const command = [process.execPath, '--import', killer, builtCommand]

const inBackup = { name: 'As backed up', values: ['1'] }
const since = { name: 'Changed since', values: ['1', '2'] }

// Each test goes on from the one before.
describeOnBoth('A restore that is killed', ({ name, start }) => {
  const plan = join(scratchFolder(), 'plan')
  const env = { KILL_PLAN: plan, VELIN_TREND_DAYS: '0' }
  let server: TestServer
  let client: VelinClient
  let id: number
  let backup: Blob

  async function change(name: string, value: number): Promise<void> {
    const project = client.forProject(id)
    await project.projects.edit({ name })
    const text = `time,A.T.LEVEL\n2025-01-0${value}T00:00Z,${value}`
    await importTrends(project, textFile('past.csv', text))
  }

  /** One thing of the configuration, and one of the recordings. */
  async function stateOf(one: TestServer): Promise<typeof inBackup> {
    const { client } = await one.signIn()
    const [{ name = '' } = {}] = await client.projects.list()
    const csv = await client.forProject(id).trends.exportCsv({ from: new Date(0) })
    const rows = (await csv.text()).trimEnd().split('\n').slice(1)
    return { name, values: rows.map((row) => row.split(',')[2] ?? '') }
  }

  async function restoreUntil(step: string): Promise<void> {
    await change(since.name, 2)
    writeFileSync(plan, step)
    // On its own thread, the restore may answer before the last steps.
    await client.backups.restore({ content: backup.stream() }).catch(() => {})
    await expect.poll(() => existsSync(plan)).toBe(false)
    await server.stop('SIGKILL')
  }

  beforeAll(async () => {
    server = await start({ command, env })
    client = (await server.signIn()).client
    id = (await addProject(client)).id
    await addDevice(client.forProject(id), 'A', 'name;type;trend\nT.LEVEL;INT;yes\n')
    await change(inBackup.name, 1)
    backup = await (await client.backups.download()).blob()
  })

  const halfway = name === 'SQLite' ? 'renamed to .*redirections' : 'alter schema "\\w*live_'
  it.each([
    ['within its switch', 'insert into "handover"', since],
    ['before the recordings follow', 'delete from "handover" where', inBackup],
    ['while the recordings follow', halfway, inBackup],
    ['while it clears the old away', 'select "name" from "loose_store" where "name"', inBackup],
  ])('%s leaves the old or the new, whole', async (_, step, state) => {
    await restoreUntil(step)
    await server.start()
    // On PostgreSQL it may answer before it is the active server.
    await expect.poll(() => stateOf(server), { interval: 500 }).toEqual(state)
  })

  it.runIf(name === 'SQLite')(
    'is finished in a copy of the data folder, whose start is killed too',
    async () => {
      await restoreUntil(halfway)
      const data = scratchFolder()
      cpSync(server.data, data, { recursive: true })
      for (const step of ['renamed to .*redirections', 'renamed to .*live\\.sqlite']) {
        writeFileSync(plan, step)
        await expect(start({ data, command, env })).rejects.toThrow('The server ended')
        expect(existsSync(plan)).toBe(false)
      }
      expect(await stateOf(await start({ data, env }))).toEqual(inBackup)
      const files = readdirSync(join(data, 'databases')).filter((file) => !/-(wal|shm)$/.test(file))
      expect(files.sort().join()).toMatch(/^live.sqlite,project_\w+.sqlite,system.sqlite$/)
    },
  )

  it.runIf(name === 'PostgreSQL')('is finished by the other server, active or not', async () => {
    const other = await start({ databaseUrl: server.options.databaseUrl, env })
    await restoreUntil(halfway)
    await expect.poll(() => stateOf(other), { interval: 500 }).toEqual(inBackup)

    // Now it stands by, and dies before it has told the active one.
    await expect.poll(async () => (await fetch(`${other.url}/api/v1/ready?active=1`)).ok).toBe(true)
    await server.start()
    await restoreUntil('backupRestored')
    await expect.poll(() => stateOf(other), { interval: 500 }).toEqual(inBackup)
  })
})
