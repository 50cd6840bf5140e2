import { expect, it } from 'vitest'
import { addAccount, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser('accounts', (open) => {
  const servers = useServers()

  it.each(serverKinds)(
    'registers a user, resets their password and deletes them: %s',
    async (kind) => {
      const admin = await addAccount(servers.root, 'admins')
      const username = `of-${admin.username}`
      const tab = await open(servers.urlOf(kind), { as: admin })
      await tab.go('/users')
      await tab.click('Register new user')
      await tab.click('Create Account')
      for (const field of ['Username', 'Name', 'Email', 'Password'])
        await tab.see(`${field} is required`)
      await tab.fill({
        Username: username,
        Name: 'Night shift',
        Email: 'n@example.com',
        Password: 'žluť',
      })
      await tab.fill({ Address: 'a', Contact: 'c', Description: 'd', ICO: '1', DIC: 'CZ1' })
      await tab.fill({ 'Tel. number': '+1', 'Tel. number 2': '+2' })
      await tab.click('Create Account')
      await tab.see('Night shift')
      await tab.see(`The user ${username} was registered. Add them to a project to let them in.`)
      expect(tab.route()).toBe('/users')
      expect(
        (await servers.root.users.list()).find((user) => user.username === username),
      ).toMatchObject({
        supervisor: admin.username,
        address: 'a',
        contact: 'c',
        description: 'd',
        telNumber1: '+1',
        telNumber2: '+2',
        ico: '1',
        dic: 'CZ1',
      })

      await tab.click('Reset password')
      await tab.fill({ 'New password': 'one', 'Confirm new password': 'two' })
      await tab.click('Reset password')
      await tab.see('New passwords are not the same')
      await tab.fill({ 'Confirm new password': 'one' })
      await tab.click('Reset password')
      await tab.see('Password successfuly reseted')

      await tab.click('Delete')
      await tab.click('Delete user')
      await tab.see('Deleting successful')
      expect(await tab.rows('Users')).toEqual([])
    },
  )

  it.each(serverKinds)('registers an admin, demotes, resets and deletes them: %s', async (kind) => {
    const username = `deputy${kind.length}`
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    tab.allow(409)
    await tab.go('/admin/adminregister')
    await tab.fill({ 'Admin name': 'a b', Name: 'Deputy', Email: 'd@example.com', Password: 'p' })
    await tab.click('Create Account')
    await tab.see('Admin name should not contains whitespaces')
    await tab.fill({ 'Admin name': 'ROOT' })
    await tab.click('Create Account')
    await tab.see(/already exists/)
    await tab.fill({ 'Admin name': username })
    await tab.page.getByRole('switch').check()
    await tab.click('Create Account')
    await tab.see('Super admin', tab.row(username))
    await tab.see(`The admin ${username} was registered.`)
    expect(tab.route()).toBe('/admin/admins')

    await tab.click('Take super admin rights', tab.row(username))
    await tab.click('Take super admin rights', tab.page.getByRole('dialog'))
    await tab.see('Rights change successful')
    await tab.see('Admin', tab.row(username))
    await tab.click('Reset password', tab.row(username))
    await tab.fill({ 'New password': 'nové', 'Confirm new password': 'nové' })
    await tab.click('Reset password')
    await tab.see('Password successfuly reseted')
    await servers.server.signIn({ username, password: 'nové' })

    await tab.click('Delete', tab.row(username))
    await tab.click('Delete admin')
    await tab.see('Deleting successful')
    expect(await tab.row(username).count()).toBe(0)
  })

  it('does not toggle back rights that someone else has just given', async () => {
    const { id, username } = await addAccount(servers.root, 'admins')
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/admins')
    await servers.root.admins.toggleSuperAdmin({ id })
    await tab.click('Give super admin rights', tab.row(username))
    await tab.click('Give super admin rights', tab.page.getByRole('dialog'))
    await tab.see('Rights change successful')
    expect((await servers.root.admins.get({ id })).superAdmin).toBe(true)
  })

  it("says that one's own password was reset, and asks for the new one", async () => {
    const admin = await addAccount(servers.root, 'admins')
    await servers.root.admins.toggleSuperAdmin(admin)
    const tab = await open(servers.server.url, { as: admin })
    tab.allow(401)
    await tab.go('/admin/admins')
    await tab.click('Reset password', tab.row(admin.username))
    await tab.fill({ 'New password': 'new', 'Confirm new password': 'new' })
    await tab.click('Reset password')
    await tab.see('Sign in with the new password.')
    await tab.see('Password successfuly reseted')
    expect(tab.route()).toBe('/login?returnUrl=%2Fadmin%2Fadmins')
  })

  it("warns before a project's only admin is removed or deleted", async () => {
    const admin = await addAccount(servers.root, 'admins')
    const { client } = await servers.server.signIn(admin)
    const { id } = await addProject(client, 'Alone')
    await (await addProject(client, 'Shared')).project.members.addAdmin(firstAdmin)
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/admins')
    await tab.click('Delete', tab.row(admin.username))
    await tab.see(/^These projects will have no admin.*: Alone\.$/)
    await tab.click('Cancel')
    await tab.go(`/project/edit/${id}?admins=open`)
    await tab.click('Remove from project')
    await tab.see(/^This is the only admin of the project/)
  })

  it('shows a refused deletion as a note, and keeps the user', async () => {
    const admin = await addAccount(servers.root, 'admins')
    const { username } = await addAccount((await servers.server.signIn(admin)).client, 'users')
    await (await addProject(servers.root)).project.members.addUser({ username })
    const tab = await open(servers.server.url, { as: admin })
    tab.allow(403)
    await tab.go('/users')
    await tab.click('Delete')
    await tab.click('Delete user')
    await tab.see(/ask a super admin/, tab.page.locator('[data-tone=info]'))
    expect(await tab.rows('Users')).toHaveLength(1)
  })

  it.each(serverKinds)(
    "edits one's profile and password, and then signs in anew: %s",
    async (kind) => {
      const admin = await addAccount(servers.root, 'admins')
      const tab = await open(servers.urlOf(kind), { as: admin })
      tab.allow(400, 403)
      await tab.go('/settings')
      await tab.click('Save')
      await tab.see('No changes detected')
      await tab.fill({ Name: 'Day shift', 'Tel. number': '+420' })
      await tab.click('Save')
      await tab.see('Your settings were saved')
      expect(await servers.root.admins.get(admin)).toMatchObject({
        name: 'Day shift',
        telNumber: '+420',
      })

      await tab.click('Change password')
      await tab.click('Save new password')
      await tab.see('Old password is required')
      await tab.see('New password is required')
      await tab.see('Confirmation of new password is required')
      await tab.fill({
        'Old password': 'wrong',
        'New password': 'new',
        'Confirm new password': 'new',
      })
      await tab.click('Save new password')
      await tab.see('The old password is wrong.')

      await tab.fill({ 'Old password': admin.password })
      await tab.click('Save new password')
      await tab.see('Password successfuly changed')
      await expect.poll(tab.route).toBe('/login')
      await servers.server.signIn({ ...admin, password: 'new' })
    },
  )
})
