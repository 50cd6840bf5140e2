import { listCalls } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { base64, literal } from '../support/literal.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'

// Who may do what is written out here, apart from the contract, so that a wrong row is caught.
const open =
  /^(admins\.login|runner\.login|server\.(health|capabilities|openApi)|monitoring\.ready)$/
const superOnly =
  /^(users\.list|admins\.(list|register|remove|resetPassword|toggleSuperAdmin)|projects\.(list|remove)|members\.removeAdmin|addresses\.(allow|remove)|watchdog\.list|(idents|reservations|logs|logStats|audit|backups|archives)\.\w+|monitoring\.metrics)$/
const anyAdmin =
  /^(users\.(register|import|listSupervised)|projects\.add|changes\.applyAsNew|server\.changelog|deviceStatus\.receiver|overview\.get|search\.places|(session|tokens)\.\w+)$/

function allowedRoles(name) {
  if (open.test(name)) return ['nobody', 'user', 'stranger', 'owner', 'super']
  if (name === 'session.end') return ['user', 'stranger', 'owner', 'super']
  if (name.startsWith('runner.')) return ['user']
  if (superOnly.test(name)) return ['super']
  if (anyAdmin.test(name)) return ['stranger', 'owner', 'super']
  return ['owner', 'super']
}

describeOnBoth('access', ({ start }) => {
  let server
  let root
  const bearer = (token) => literal(server.url, token ? { Authorization: `Bearer ${token}` } : {})
  const runnerToken = async ({ username, password }) =>
    (await bearer().ok('POST /v1/runner/login', { username, password: base64(password) })).token

  async function newAdmin() {
    const account = await addAccount(root.client, 'admins')
    return { ...account, ...(await server.signIn(account)) }
  }

  beforeAll(async () => {
    server = await start()
    root = await server.signIn()
  })

  it('holds for every call and every role', async () => {
    const [owner, stranger] = [await newAdmin(), await newAdmin()]
    const { id: projectId, project } = await addProject(owner.client)
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(owner.client, 'users')
    const { user: member } = await project.members.addUser(user)
    await project.members.setRights({ userId: member.id, level: 2 })
    const tokens = {
      nobody: '',
      user: await runnerToken(user),
      stranger: stranger.token,
      owner: owner.token,
      super: root.token,
    }

    /** The first id of a path names a thing of the owner's. What a call deletes is made anew. */
    async function target({ name, locates }) {
      if (name.startsWith('users.')) return (await addAccount(owner.client, 'users')).id
      if (/^admins\.(get|edit|changePassword)|listOfAdmin/.test(name)) return owner.id
      if (locates === 'project') return projectId
      if (locates === 'display')
        return (await project.displays.add({ name: crypto.randomUUID() })).id
      if (!locates) return 999_999
      const device = await addDevice(project, `D${crypto.randomUUID().slice(0, 8)}`)
      return locates === 'device' ? device.id : device.identificator
    }

    async function statusOf(call, role, id) {
      const abort = new AbortController()
      const { status } = await fetch(`${server.url}/api${call.path.replace(/:\w+/g, id)}`, {
        method: call.method,
        headers: {
          ...(tokens[role] && { Authorization: `Bearer ${tokens[role]}` }),
          'Current-Project': projectId,
        },
        signal: abort.signal,
      })
      abort.abort()
      return status
    }

    const wrong = []
    const signOutLast = listCalls().sort(
      (a, b) => (a.name === 'session.end') - (b.name === 'session.end'),
    )
    for (const call of signOutLast) {
      const id = call.params ? await target(call) : 0
      for (const role of Object.keys(tokens)) {
        const status = await statusOf(call, role, id)
        const refusal = role === 'nobody' ? 401 : 403
        const isRight = allowedRoles(call.name).includes(role)
          ? ![401, 403].includes(status) && status < 500
          : status === refusal
        if (!isRight) wrong.push(`${call.name} as ${role}: ${status}`)
      }
    }
    root = await server.signIn()
    expect(wrong).toEqual([])
  })

  it("tells a project's admin whom to ask for removing an admin", async () => {
    const owner = await newAdmin()
    const { id } = await addProject(owner.client)
    expect(
      await bearer(owner.token).inProject(id).refusal(`DELETE /project/delete/admin/${owner.id}`),
    ).toBe('403 For deleting admin from project contact SUPERADMIN')
  })

  it('answers 404 for an id from another project, and 400 without a project', async () => {
    const [first, second] = [await addProject(root.client), await addProject(root.client)]
    const device = await addDevice(first.project, 'A')
    const display = await first.project.displays.add({ name: 'A' })
    const other = bearer(root.token).inProject(second.id)
    for (const route of [
      `GET /device/${device.id}`,
      `DELETE /display/delete/${display.id}`,
      `GET /adminmanager/watchdog/${device.identificator}`,
    ]) {
      expect(await other.refusal(route)).toMatch(/^404 /)
    }
    expect(await bearer(root.token).refusal('GET /device/list')).toMatch(/^400 .*Current-Project/)
    await expect(
      addDevice(second.project, 'B', undefined, { identificator: device.identificator }),
    ).rejects.toMatchObject({ code: 'duplicate' })
  })

  it('lets a supervisor reset a user only while they administer all of that user’s projects', async () => {
    const supervisor = await newAdmin()
    const user = await addAccount(supervisor.client, 'users')
    const reset = () => supervisor.client.users.resetPassword({ id: user.id, newPassword: 'new' })
    await reset()
    const { project } = await addProject(root.client)
    await project.members.addUser(user)
    await expect(reset()).rejects.toMatchObject({ code: 'forbidden' })
    await project.members.addAdmin(supervisor)
    await reset()

    await root.client.admins.remove(supervisor)
    expect((await root.client.users.listSupervised()).map(({ id }) => id)).toContain(user.id)
  })

  it('keeps the last super admin', async () => {
    await expect(root.client.admins.toggleSuperAdmin(root)).rejects.toThrow(/last super admin/)
    await expect(root.client.admins.remove(root)).rejects.toThrow(/your own account/)
  })

  it('gives an identificator to only one of two projects that want it at once', async () => {
    const projects = [await addProject(root.client), await addProject(root.client)]
    for (const identificator of [901, 902, 903]) {
      const tries = projects.map(({ project }) =>
        addDevice(project, `R${identificator}`, undefined, { identificator }),
      )
      expect((await Promise.allSettled(tries)).map(({ status }) => status).sort()).toEqual([
        'fulfilled',
        'rejected',
      ])
    }
  })
})
