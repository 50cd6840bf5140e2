import { randomBytes } from 'node:crypto'
import { beforeAll, expect, it } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { base64, basic } from '../support/literal.ts'
import { holdLock, projectLock, untilWaiting } from '../support/locks.ts'
import { query } from '../support/postgres.ts'
import { addAccount, addProject, jpeg } from '../support/seed.ts'
import { beginRequest, formPayload, jsonPayload } from '../support/slow-client.ts'

const revoked = '401 The token has expired or was revoked. Sign in again.'
const notSuper = '403 Only a super admin may do this.'
const notMember = '403 You are not an admin of this project.'

async function addAdmin(server, root, { superAdmin }) {
  const account = await addAccount(root, 'admins')
  if (superAdmin) await root.admins.toggleSuperAdmin(account)
  const { client, token } = await server.signIn(account)
  return { ...account, client, headers: { Authorization: `Bearer ${token}` } }
}

describeOn('SQLite', 'rights that end before a request has', ({ start }) => {
  let server
  let root
  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
  })

  async function begin(route, headers, payload) {
    const request = await beginRequest(server.url, route, headers, payload)
    // A later request with the same sign-in has been let in, so this one has too.
    await fetch(`${server.url}/api/v1/session`, { headers }).then((answer) => answer.text())
    return request
  }

  const reset = ({ id }) => root.admins.resetPassword({ id, newPassword: 'new' })
  it.each([
    ['is deleted', 'token', (admin) => root.admins.remove(admin), revoked],
    ['is demoted', 'token', (admin) => root.admins.toggleSuperAdmin(admin), notSuper],
    ['signs out', 'token', (admin) => admin.client.session.end(), revoked],
    ['gets a new password', 'password', reset, '401 The name or the password is wrong.'],
  ])('register nobody for a super admin who %s', async (_, means, end, refusal) => {
    const admin = await addAdmin(server, root, { superAdmin: true })
    const headers = means === 'token' ? admin.headers : { Authorization: basic(admin) }
    const heir = { username: 'heir', name: 'Heir', email: 'heir@example.com', superAdmin: true }
    const body = jsonPayload({ ...heir, password: base64('secret') })
    const request = await begin('POST /authadmin/register', headers, body)
    await end(admin)
    request.send()
    expect(await request.result()).toBe(refusal)
    expect((await root.admins.list()).map(({ username }) => username)).not.toContain('heir')
  })

  it('store no files, and acknowledge nothing, for an admin who left the project', async () => {
    const admin = await addAdmin(server, root, { superAdmin: false })
    const { id } = await addProject(admin.client)
    const headers = { ...admin.headers, 'Current-Project': id }
    const requests = [
      await begin('POST /v1/displays/upload', headers, formPayload([['a.json', '{"name":"a"}']])),
      await begin('POST /v1/alarms/acknowledge', headers, jsonPayload({ alarmIds: ['1'] })),
    ]
    await root.forProject(id).members.removeAdmin({ adminId: admin.id })
    for (const request of requests) {
      request.send()
      expect(await request.result()).toBe(notMember)
    }
    expect(await root.forProject(id).displays.list()).toEqual([])
  })

  it('restore no backup that would bring those rights back', async () => {
    const admin = await addAdmin(server, root, { superAdmin: true })
    const bytes = Buffer.from(await (await root.backups.download()).arrayBuffer())
    const backup = { type: 'application/gzip', bytes }
    const request = await begin('POST /v1/backup/restore', admin.headers, backup)
    request.send(bytes.length - 1)
    await root.admins.toggleSuperAdmin(admin)
    request.send()
    expect(await request.result()).toBe(notSuper)
    expect(await root.admins.get(admin)).toMatchObject({ superAdmin: false })
  })

  it('cut a download off', async () => {
    const admin = await addAdmin(server, root, { superAdmin: true })
    const { id, project } = await addProject(root)
    const bytes = Buffer.concat([jpeg().subarray(0, 5), randomBytes(12e6), jpeg().subarray(5)])
    await project.backgrounds.upload({ projectId: id, files: [{ name: 'hall.jpg', bytes }] })
    const request = await begin('GET /v1/backup', admin.headers)
    request.send()
    await request.answer
    await root.admins.remove(admin)
    await expect(request.result()).rejects.toThrow('aborted')
  })
})

describeOn('PostgreSQL', 'a request that waits', ({ start }) => {
  let server
  let databaseUrl
  let root
  beforeAll(async () => {
    server = await start()
    databaseUrl = server.options.databaseUrl
    root = (await server.signIn()).client
  })

  /** Stands for long work on a project, and gives the function that ends it. */
  async function hold(projectId, lockOf) {
    const own = `select store from velin_system.project where id = ${projectId}`
    const [{ store }] = await query(databaseUrl, own)
    return holdLock(databaseUrl, lockOf(store))
  }

  it("for its project's lock is refused if the change before it took its rights", async () => {
    const admin = await addAdmin(server, root, { superAdmin: false })
    const { id, project } = await addProject(admin.client)
    const release = await hold(id, projectLock)
    const removing = root.forProject(id).members.removeAdmin({ adminId: admin.id })
    await untilWaiting(databaseUrl, 1)
    const files = [{ name: 'a.json', bytes: Buffer.from('{"name":"a"}') }]
    const refused = expect(project.displays.addFiles({ files })).rejects.toThrow(notMember.slice(4))
    await untilWaiting(databaseUrl, 2)
    await release()
    await Promise.all([removing, refused])
    expect(await root.forProject(id).displays.list()).toEqual([])
  })

  it('for a backup is checked again, while an acknowledgement does not wait', async () => {
    const admin = await addAdmin(server, root, { superAdmin: false })
    const { id, project } = await addProject(root)
    const release = await hold(id, (store) => `lock velin_${store}.image`)
    const backup = root.backups.download().then((answer) => answer.arrayBuffer())
    await untilWaiting(databaseUrl, 1)

    const body = jsonPayload({ name: 'Late', database: 'late' })
    const request = await beginRequest(server.url, 'POST /project/add', admin.headers, body)
    request.send()
    expect(await project.alarms.acknowledge({ alarmIds: ['1'] })).toEqual({ changed: 0 })
    await admin.client.session.end()
    await release()
    await backup
    expect(await request.result()).toBe(revoked)
  })
})
