import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createClient, listCalls, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it, vi } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject, boilerFile, textFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { apply, contentOf, edit, latestRevision, planOf, upload } from './changes/folders.ts'

// What a token reaches is written out here, apart from the server's rule, so a wrong one is caught.
const ofEveryToken =
  /^(session\.current|server\.changelog|deviceStatus\.receiver|overview\.get|projects\.(list|listOfAdmin))$/
const closed = /^(session\.end|search\.places|(tokens|users|admins|backups|archives|runner)\.\w+)$/
const ofWholeServer =
  /^(projects\.(add|remove)|changes\.applyAsNew|watchdog\.list|(idents|reservations|logs|logStats|audit|monitoring)\.\w+)$/

type Limits = { readOnly?: boolean; projectId?: number }

describeOnBoth('a limited token', ({ start }) => {
  let server: TestServer
  let root: VelinClient
  let count = 0

  async function tokenOf(limits: Limits, owner = root) {
    const expires = new Date(Date.now() + 3_600_000)
    const made = await owner.tokens.add({ name: `token (${++count})`, expires, ...limits })
    const credentials = { token: made.token }
    return { ...made, client: createClient({ url: server.url, credentials }) }
  }

  /** The calls that let a token in. With no body and no such id, none of them changes anything. */
  async function reachedBy(token: string, projectId: number): Promise<string[]> {
    const reached: string[] = []
    for (const call of listCalls().filter(({ access }) => access !== 'anyone')) {
      const abort = new AbortController()
      const isStream = call.method === 'GET' && call.returns && 'stream' in call.returns
      // An input that is refused at once spares the wait for a quiet stream.
      const path = call.path.replace(/:\w+/g, '999999') + (isStream ? '?level=x&cursor=x' : '')
      const { status } = await fetch(`${server.url}/api${path}`, {
        method: call.method,
        headers: { Authorization: `Bearer ${token}`, 'Current-Project': String(projectId) },
        signal: abort.signal,
      })
      abort.abort()
      expect(status, call.name).not.toBe(401)
      if (status !== 403) reached.push(call.name)
    }
    return reached
  }

  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
  })

  it('for one project reaches all of that, and nothing else', async () => {
    const [own, other] = [await addProject(root), await addProject(root)]
    const { token, client } = await tokenOf({ projectId: own.id })
    const names = listCalls().flatMap(({ name, access }) => (access === 'anyone' ? [] : name))
    expect(await reachedBy(token, own.id)).toEqual(
      names.filter((name) => !closed.test(name) && !ofWholeServer.test(name)),
    )
    expect(await reachedBy(token, other.id)).toEqual(names.filter((one) => ofEveryToken.test(one)))
    expect((await client.projects.list()).map(({ id }) => id)).toEqual([own.id])
    expect((await client.overview.get({})).projects.map(({ id }) => id)).toEqual([own.id])
    const { id: adminId } = await client.session.current()
    expect((await client.projects.listOfAdmin({ adminId })).map(({ id }) => id)).toEqual([own.id])
    const { id } = await addDevice(other.project, 'A')
    await expect(client.devices.get({ id })).rejects.toThrow('is for another project')
  })

  it('that is read-only reaches every read, and of the rest only what can plan', async () => {
    const { id } = await addProject(root)
    const reached = await reachedBy((await tokenOf({ readOnly: true })).token, id)
    const calls = listCalls().filter(({ access }) => access !== 'anyone')
    const reads = calls.filter(({ method, name }) => method === 'GET' && !closed.test(name))
    expect(reached).toEqual(expect.arrayContaining(reads.map(({ name }) => name)))
    expect(reached.filter((name) => closed.test(name))).toEqual([])
    const others = calls.filter(({ name, method }) => method !== 'GET' && reached.includes(name))
    const cannotPlan = others.filter(({ reads, query, body, form }) => {
      const inputs = [query, body, form].map((part) => Object.keys(Object(part).shape ?? {}))
      return !reads && !inputs.flat().includes('dryRun')
    })
    expect(cannotPlan.map(({ name }) => name)).toEqual([])
  })

  it('that is read-only plans, and leaves no trace', async () => {
    const { id, project } = await addProject(root)
    const device = await addDevice(project, 'BOILER')
    const reader = (await tokenOf({ readOnly: true, projectId: id })).client.forProject(id)
    const folder = await contentOf(reader)
    edit(folder, 'devices/BOILER.COMEXT', 'Burner fault', 'Burner')
    edit(folder, 'project.json', '"location": ""', '"location": "Hall"')
    const revision = await latestRevision(project)
    const polled = {
      'P.COMEXT': 'name;type;address\nA.X;INT;hr:0\n',
      'devices.csv': 'shortname;identificator;port;host\nP;4242;9;127.0.0.1\n',
    }
    const files = [textFile('BOILER.COMEXT', `${boilerFile}BOILER.NEW;INT;;;;;\n`)]

    expect((await planOf(reader, folder)).differences).toHaveLength(2)
    expect((await upload(reader, polled, { dryRun: true })).plan.differences).toHaveLength(1)
    await reader.devices.uploadFiles({ id: device.id, files, dryRun: true })
    await reader.changes.planDeviceRemoval({ ids: [device.id] })
    for (const change of [
      () => apply(reader, folder),
      () => upload(reader, polled),
      () => reader.devices.uploadFiles({ id: device.id, files, dryRun: false }),
    ]) {
      await expect(change()).rejects.toThrow('It may plan this change, but not make it.')
    }
    expect(await latestRevision(project)).toBe(revision)
    expect(await project.addresses.list()).toEqual([])
  })

  it('has the same limits over a WebSocket', async () => {
    const [own, other] = [await addProject(root), await addProject(root)]
    const { client } = await tokenOf({ projectId: own.id })
    async function firstOf(project: number) {
      for await (const alarms of client.with({ project, sockets: true }).alarms.watch())
        return alarms
    }
    expect(await firstOf(own.id)).toBeDefined()
    await expect(firstOf(other.id)).rejects.toThrow('is for another project')
  })

  it('is named in history, the audit trail and the log', async () => {
    const { id, project, name: projectName } = await addProject(root)
    const { name, client } = await tokenOf({ projectId: id })
    await client.forProject(id).members.addUser(await addAccount(root, 'users'))
    const [latest, first] = await project.history.list()
    expect([latest?.token, first?.token ?? null]).toEqual([name, null])
    const trail = await root.audit.list({ search: name })
    expect(trail[0]).toMatchObject({ actor: 'root', token: name })
    expect(trail.at(-1)?.detail).toContain(`only the project ${projectName}`)
    const logs = join(server.data, 'logs')
    const logged = () => readdirSync(logs).map((file) => readFileSync(join(logs, file), 'utf8'))
    await vi.waitFor(() => expect(logged().join('')).toContain(`by=root token="${name}"`), 30_000)
  })

  it('is made only for a project of its admin', async () => {
    const { id } = await addProject(root)
    const stranger = (await server.signIn(await addAccount(root, 'admins'))).client
    await expect(tokenOf({ projectId: id }, stranger)).rejects.toMatchObject({ code: 'forbidden' })
    await expect(tokenOf({ projectId: 999_999 })).rejects.toMatchObject({ code: 'not-found' })
  })

  it('reaches nothing while its project is deleted, and keeps its limits over a restore', async () => {
    const { id, name } = await addProject(root)
    const made = await tokenOf({ projectId: id, readOnly: true })
    const listed = async () => (await root.tokens.list()).find((token) => token.id === made.id)
    const backup = await (await root.backups.download()).blob()
    await root.projects.remove({ id })
    expect(await made.client.projects.list()).toEqual([])
    expect(await listed()).toMatchObject({ projectId: id, projectName: null })
    await root.archives.restore({ id })
    expect((await made.client.forProject(id).projects.info()).name).toBe(name)
    await root.backups.restore({ content: backup.stream() })
    expect(await listed()).toMatchObject({ readOnly: true, projectId: id, projectName: name })
  })
})
