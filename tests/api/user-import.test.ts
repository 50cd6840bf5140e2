import { createClient, type ImportedUser, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { actionsOf, latestRevision } from './changes/folders.ts'

const person = (username: string, more?: Partial<ImportedUser>): ImportedUser => ({
  username,
  name: `Name of ${username}`,
  email: `${username}@example.com`,
  ...more,
})

describeOnBoth('importing users', ({ start }) => {
  let server: TestServer
  let root: VelinClient
  let admin: VelinClient
  const usernames = async () => (await root.users.list()).map(({ username }) => username)
  const signIn = (username: string, password: string) =>
    createClient({ url: server.url }).runner.login({ username, password })

  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
    admin = (await server.signIn(await addAccount(root, 'admins'))).client
  })

  it('registers them and makes them members in one revision, and a second run changes nothing', async () => {
    const { id: projectId, project } = await addProject(admin)
    await addDevice(project, 'PS1', undefined, { labels: { district: 'East' } })
    const revision = await latestRevision(project)
    const users = [
      person('eva', { password: 'žluťoučký', level: 2, selector: 'district=East' }),
      person('jan', { extraConf: 'PS1', telNumber1: '+420555000111' }),
    ]
    const planned = await admin.users.import({ users, projectId, dryRun: true })
    expect(planned.plan && actionsOf(planned.plan)).toEqual(['add member eva', 'add member jan'])
    expect(planned.users.map(({ password }) => password)).toEqual([null, null])
    expect(await usernames()).toEqual([])

    const done = await admin.users.import({ users, projectId })
    expect(done).toMatchObject({ applied: true, revision: revision + 1, warnings: [] })
    expect(done.users[0]).toEqual({ username: 'eva', isNew: true, password: null })
    const password = done.users[1]?.password ?? ''
    expect(await project.members.listUsers()).toMatchObject([
      { user: { id: (await signIn('eva', 'žluťoučký')).id }, level: 2, selector: 'district=East' },
      { user: { id: (await signIn('jan', password)).id }, level: 0, extraConf: 'PS1' },
    ])
    expect((await admin.users.listSupervised())[1]?.telNumber1).toBe('+420555000111')

    const again = await admin.users.import({ users, projectId })
    expect(again).toMatchObject({
      revision: null,
      warnings: [expect.stringContaining('passwords: eva')],
    })
    expect(again.users.map(({ isNew, password }) => [isNew, password])).toEqual([
      [false, null],
      [false, null],
    ])
    await signIn('jan', password)
  })

  it('stores nothing when any user is wrong, and names each', async () => {
    const { id: projectId } = await addProject(admin)
    await addAccount(root, 'users', 'novak')
    const before = await usernames()
    const users = [
      person('fine', { level: 1 }),
      { username: 'bare' },
      person('NOVAK', { email: 'other@example.com' }),
      person('Fine'),
    ]
    await expect(admin.users.import({ users, projectId })).rejects.toThrow(
      /bare: .*NOVAK belongs to someone.*Fine is named twice/s,
    )
    const member = [person('fine', { level: 1 })]
    await expect(admin.users.import({ users: member })).rejects.toThrow('needs a project')
    const foreign = { users: member, projectId: (await addProject(root)).id }
    await expect(admin.users.import(foreign)).rejects.toMatchObject({ code: 'forbidden' })
    expect(await usernames()).toEqual(before)
  })

  it('lets only one of two admins register the same user at once, and leaves no stray member', async () => {
    const projects = [await addProject(admin), await addProject(admin)]
    await Promise.allSettled(
      projects.map(({ id }) =>
        admin.users.import({ users: [person('twin', { level: 1 })], projectId: id }),
      ),
    )
    const twins = (await root.users.list()).filter(({ username }) => username === 'twin')
    expect(twins).toHaveLength(1)
    for (const { project } of projects) {
      const isMember = (await project.members.listUsers()).length === 1
      expect(await latestRevision(project)).toBe(isMember ? 2 : 1)
    }
  })
})
