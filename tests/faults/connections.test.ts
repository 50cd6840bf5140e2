import { existsSync, readdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { sendValues } from '../cli/watched-plant.ts'
import { describeOn } from '../support/engines.ts'
import { holdLock, ownLocks, projectLock, untilWaiting } from '../support/locks.ts'
import { query } from '../support/postgres.ts'
import { addDevice, addProject, textFile } from '../support/seed.ts'

describeOn('PostgreSQL', 'a server with the smallest budget', ({ start, postgres }) => {
  let owner
  let client
  beforeAll(async () => {
    owner = await (await postgres()).newDatabase()
    // The database itself refuses one more than the budget.
    const url = Object.assign(new URL(owner), { username: 'limited' })
    await query(owner, 'create role limited login connection limit 20')
    await query(owner, `grant create on database ${url.pathname.slice(1)} to limited`)
    const server = await start({ databaseUrl: url.href, args: ['--database-connections', '20'] })
    client = (await server.signIn()).client
  })

  it('serves 40 clients at once within it', async () => {
    async function work(_, index) {
      const { id, project } = await addProject(client)
      await addDevice(project, 'BOILER')
      await project.presets.add({ name: 'Heat' })
      await project.history.list()
      await project.alarms.acknowledge({ alarmIds: ['1'] })
      if (index % 10 === 0) await (await client.backups.download()).arrayBuffer()
      if (index % 8 > 0) return
      await client.projects.remove({ id })
      await client.archives.restore({ id })
    }
    await Promise.all(Array.from({ length: 40 }, work))
    expect(await client.idents.list()).toHaveLength(40)
  })

  it("locks one project's tables at a time for a backup, however many there are", async () => {
    const last = 'select store from velin_system.project order by ctid desc limit 1'
    const [{ store }] = await query(owner, last)
    const release = await holdLock(owner, `lock velin_${store}.revision`)
    const backup = client.backups.download().then((answer) => answer.blob())
    const lockedByWaiter = `
      select distinct relnamespace::regnamespace::text as name
      from ${ownLocks} join pg_class on oid = relation
      where pid in (select pid from ${ownLocks} where not granted)
        and relnamespace::regnamespace::text like 'velin%'`
    await expect.poll(() => query(owner, lockedByWaiter)).toEqual([{ name: `velin_${store}` }])
    await release()
    const { projects } = await client.backups.restore({ content: (await backup).stream() })
    expect(projects).toHaveLength(40)
  })
})

describeOn('PostgreSQL', 'a server with the default budget', ({ start }) => {
  it('takes uploads to one project while several wait for another', async () => {
    const server = await start()
    const { databaseUrl } = server.options
    const { client } = await server.signIn()
    const busy = await addProject(client)
    const [{ store }] = await query(databaseUrl, 'select store from velin_system.project')
    const free = await addProject(client)
    const release = await holdLock(databaseUrl, projectLock(store))
    const waiting = ['A', 'B', 'C', 'D'].map((name) => addDevice(busy.project, name))
    await untilWaiting(databaseUrl, 1)
    for (const name of ['A', 'B']) await addDevice(free.project, name)
    await release()
    await Promise.all(waiting)
  })

  it('plans several new layouts at once, on a thread that has only just started', async () => {
    const server = await start()
    const { project } = await addProject((await server.signIn()).client)
    const { id, identificator } = await addDevice(project, 'BOILER')
    // Once it is heard the runtime has read it, and will not wait for the lock too.
    await sendValues(server, project, { id, identificator })
    const { databaseUrl } = server.options
    const [{ store }] = await query(databaseUrl, 'select store from velin_system.project')
    // The plans hold all the snapshots that their thread may have before any of them goes on.
    const release = await holdLock(databaseUrl, `lock velin_${store}.record`)
    const files = [textFile('BOILER.COMEXT', 'name;type\nBOILER.OTHER;DINT\n')]
    const plans = Array.from({ length: 3 }, () =>
      project.changes.replaceDeviceFiles({ id, files, dryRun: true }, { timeout: 20_000 }),
    )
    await untilWaiting(databaseUrl, 3)
    await release()
    expect(await Promise.all(plans)).toHaveLength(3)
  })
})

describeOn('SQLite', "a deleted project's database", ({ start }) => {
  it.skipIf(!existsSync('/proc/self/fd'))('is closed by every thread', async () => {
    const server = await start()
    const { client } = await server.signIn()
    const { id, project } = await addProject(client)
    await addDevice(project, 'BOILER')
    await project.devices.list()
    const folder = `/proc/${server.pid}/fd`
    const open = () =>
      readdirSync(folder)
        .map((name) => readlinkSync(join(folder, name)))
        .filter((file) => file.includes(`project_${id}_`))
    await expect.poll(open).not.toEqual([])
    await client.projects.remove({ id })
    // An idle connection would be closed anyway, but only after 30 seconds.
    await expect.poll(open, { timeout: 15_000 }).toEqual([])
    expect(readdirSync(join(server.data, 'databases')).join()).not.toContain('project_')
  })
})
