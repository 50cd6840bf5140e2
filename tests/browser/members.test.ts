import { expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser("a project's members", (open) => {
  const servers = useServers()
  const section = (tab, name) => tab.page.getByRole('region', { name, exact: true })

  async function openWithUser() {
    const { id, project } = await addProject(servers.root)
    const user = await addAccount(servers.root, 'users')
    await addDevice(project, 'KOTEL')
    const display = await project.displays.add({ name: 'Overview', active: true })
    await project.members.addUser({ username: user.username })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/edit/${id}?users=open`)
    const member = async () => (await project.members.listUsers())[0]
    return { id, project, user, display, tab, member }
  }

  it.each(serverKinds)('adds an admin, whom only a super admin removes: %s', async (kind) => {
    const { id, project } = await addProject(servers.root)
    const admin = await addAccount(servers.root, 'admins')
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    await tab.go(`/project/edit/${id}?admins=open`)
    await tab.click('Add admin')
    await tab.see('Username is required')
    await tab.fill({ Username: admin.username })
    await tab.click('Add admin')
    await tab.see('Admin successfuly added to current project')

    const theirs = await open(servers.urlOf(kind), { as: admin })
    await theirs.go(`/project/edit/${id}?admins=open`)
    await theirs.click('Remove from project', theirs.row('root'))
    await theirs.see('For deleting admin from project contact SUPERADMIN')

    // Their page may read the project again before it learns that they were removed.
    theirs.allow(403)
    await tab.click('Remove from project', tab.row(admin.username))
    await tab.click('Remove from project', tab.page.getByRole('dialog'))
    await tab.see('Deleting successful')
    expect(await project.members.listAdmins()).toMatchObject([{ username: 'root' }])
  })

  it.each(serverKinds)('adds a user, steps their rights and removes them: %s', async (kind) => {
    const { id, project } = await addProject(servers.root)
    const user = await addAccount(servers.root, 'users')
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    await tab.go(`/project/edit/${id}?users=open`)
    await tab.fill({ Username: 'a b', 'Extra configuration': '|||' })
    await tab.click('Add user')
    await tab.see('Username should not contains whitespaces')
    await tab.see('The extraConf has an unexpected "|" at position 3.')
    await tab.fill({ Username: user.username, 'Extra configuration': 'GONE||' })
    await tab.click('Add user')
    await tab.see(/User successfuly added to current project.*has no station "GONE"/)
    expect(await tab.page.getByRole('button', { name: 'Lower rights' }).isDisabled()).toBe(true)
    expect(await tab.page.getByRole('link', { name: 'View as' }).count()).toBe(
      kind === 'Velin' ? 1 : 0,
    )

    await tab.click('Raise rights')
    await tab.click('Change admin rights to: 1')
    await tab.see('Rights change successful')
    expect(await project.members.listUsers()).toMatchObject([{ level: 1, extraConf: 'GONE||' }])
    await tab.click('Lower rights')
    await tab.click('Delete admin rights')
    await expect.poll(() => project.members.listUsers()).toMatchObject([{ level: 0 }])

    await tab.click('Legend', section(tab, 'Users'))
    await tab.see('command-and-AET')
    await tab.page.keyboard.press('Escape')
    await tab.click('Remove from project', tab.row(user.username))
    await tab.click('Remove from project', tab.page.getByRole('dialog'))
    await tab.see('Deleting successful')
    expect(await project.members.listUsers()).toEqual([])
  })

  it('lets no slow success cover what a later action says', async () => {
    const { tab, user, project } = await openWithUser()
    const other = await addAccount(servers.root, 'users')
    const held = []
    await tab.page.route('**/api/display/list*', (route) => void held.push(route))
    const users = section(tab, 'Users')
    await tab.fill({ Username: other.username }, users)
    await tab.click('Add user', users)
    await expect.poll(() => held.length).toBe(1)
    // The list is being read anew, and has to keep the row of the member who leaves next.
    await tab.row(other.username).waitFor()
    await project.members.removeUser({ userId: user.id })
    tab.allow(404)
    await tab.click('Raise rights', tab.row(user.username))
    await tab.click('Change admin rights to: 1')
    const said = () => users.getByRole('alert').or(users.getByRole('status')).allInnerTexts()
    await expect.poll(said).toHaveLength(1)
    const refusal = await said()
    await held[0].continue()
    await tab.settled()
    await users.locator('button[type=submit]:not([data-loading])').waitFor()
    expect(await said()).toEqual(refusal)
  })

  it('does not step from rights that someone else has changed', async () => {
    const { tab, project, user, member } = await openWithUser()
    tab.allow(409)
    await project.members.setRights({ userId: user.id, level: 10 })
    await tab.click('Raise rights')
    await tab.click('Change admin rights to: 1')
    await tab.see(/^Someone has meanwhile set the level to /, section(tab, 'Users'))
    await expect
      .poll(() => tab.page.getByRole('button', { name: 'Raise rights' }).isDisabled())
      .toBe(true)
    expect((await member()).level).toBe(10)
  })

  it('writes an extraConf from the picker, and says what it means', async () => {
    const { tab, display, member, id, user } = await openWithUser()
    const dialog = tab.page.getByRole('dialog')
    async function pick(label, option) {
      await dialog.getByRole('combobox', { name: label, exact: true }).fill(option.toLowerCase())
      await tab.page.getByRole('option', { name: option, exact: true }).click()
      await dialog.getByText('This user will see').click()
    }
    await tab.click('Edit extra configuration')
    await tab.see('Every station, with all of its objects')
    await pick('Stations', 'KOTEL')
    await dialog.getByLabel('All objects of KOTEL').uncheck()
    await tab.see('KOTEL, with none of its objects')
    await pick('Objects of KOTEL', 'BOILER')
    await dialog.getByLabel('All displays').uncheck()
    await tab.see('No display')
    await pick('Displays', 'Overview')
    await tab.see('KOTEL, only BOILER')
    await tab.see('Only these displays: Overview')
    expect(await tab.axe()).toEqual([])

    await tab.click('Save')
    await tab.see('User extra configuration successfuly changed.')
    expect((await member()).extraConf).toBe(`KOTEL=BOILER||${display.id}`)
    const viewAs = tab.page.getByRole('link', { name: 'View as this user' })
    expect(await viewAs.getAttribute('href')).toBe(`/runner/#/view-as/${id}/${user.id}`)
  })

  it('warns of names that match nothing, and keeps them through a stale save', async () => {
    const { tab, project, user, member } = await openWithUser()
    tab.allow(409)
    await tab.click('Edit extra configuration')
    await tab.fill({ 'Extra configuration': 'kotel=PUMP' })
    await tab.see('The station "kotel" has no object "PUMP".')
    await project.members.setExtraConf({ userId: user.id, extraConf: 'KOTEL||' })
    await tab.click('Save')
    await tab.see('KOTEL||')
    await tab.click('Save mine')
    await expect.poll(member).toMatchObject({ extraConf: 'kotel=PUMP' })
  })
})
