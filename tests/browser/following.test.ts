import { expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser('an open console follows the server', (open) => {
  const servers = useServers()
  const menuOf = (tab) => tab.page.getByRole('navigation', { name: 'Menu' })
  const arrival = (tab, route) => tab.page.waitForURL(`**/#${route}`)

  async function adminOfProject(url = servers.server.url) {
    const admin = await addAccount(servers.root, 'admins')
    const added = await addProject(servers.root)
    await added.project.members.addAdmin(admin)
    const tab = await open(url, { as: admin })
    tab.allow(403, 404)
    return { ...added, admin, tab }
  }

  it('empties every tab on Logout, whatever is typed or open in it', async () => {
    const { id, name, project, tab } = await adminOfProject()
    const user = await addAccount(servers.root, 'users')
    await project.members.addUser(user)
    await project.projects.setStatus({ status: 1 })
    await tab.go('/projects')
    await tab.click(name)
    await tab.fill({ Location: 'Typed, not saved' })
    await tab.click('Settings', menuOf(tab))
    await tab.page.getByRole('dialog').waitFor()
    const viewAs = await tab.page.context().newPage()
    await viewAs.goto(`${servers.server.url}/runner/#/view-as/${id}/${user.id}`)
    await viewAs.getByText(name).waitFor()
    // Its next read must not be what empties it.
    await viewAs.route('**/api/**', () => undefined)

    const other = await tab.page.context().newPage()
    await other.goto(`${servers.server.url}/#/users`)
    await other.getByRole('link', { name: 'Logout' }).click()
    await viewAs.getByText(name).waitFor({ state: 'detached', timeout: 10_000 })
    await arrival(tab, '/login?returnUrl=*')
    await tab.page.keyboard.press('Control+k')
    await tab.page.goBack()
    await arrival(tab, '/login?returnUrl=%2Fprojects')
    await tab.see('Sign in with your administrator account.')
    expect(await tab.page.getByRole('dialog').count()).toBe(0)
    expect(await tab.page.content()).not.toContain(name)
  })

  it('shows a promotion and a demotion', async () => {
    const { admin, tab } = await adminOfProject()
    const toggle = () => servers.root.admins.toggleSuperAdmin(admin)
    await tab.go('/projects')
    await toggle()
    await tab.click('Manage Admins', menuOf(tab))
    await tab.see('Manage administrators')
    await toggle()
    await arrival(tab, '/error401')

    await toggle()
    await tab.go('/admin/users')
    await tab.see('Manage users')
  })

  it.each(serverKinds)('leaves a project that the admin is removed from: %s', async (kind) => {
    const { id, project, admin, tab } = await adminOfProject(servers.urlOf(kind))
    await tab.go(`/project/edit/${id}`)
    await tab.fill({ Location: 'Typed, not saved' })
    await project.members.removeAdmin({ adminId: admin.id })
    await arrival(tab, '/error401')

    await project.members.addAdmin(admin)
    await tab.go(`/project/smssets/${id}`)
    await menuOf(tab).waitFor()
    expect(tab.route()).toBe(`/project/smssets/${id}`)
  })

  it('drops a deleted project from the list, and never opens it from what was read', async () => {
    const { id, name, tab } = await adminOfProject()
    await tab.go(`/project/edit/${id}`)
    await tab.click('My Projects', menuOf(tab))
    await tab.see(name, tab.page.getByRole('table'))
    await servers.root.projects.remove({ id })
    await tab.see('Create the first one')

    // With a slow answer the page is drawn before it comes.
    await tab.page.route('**/api/project/**', (route) => setTimeout(() => route.continue(), 600))
    await tab.page.evaluate(`new MutationObserver(() => {
      window.wasEditable ||= !!document.querySelector('main form')
    }).observe(document.body, { childList: true, subtree: true })`)
    for (const route of [`/project/edit/${id}`, `/device/add/${id}`]) {
      await tab.go(route)
      await arrival(tab, '/error404')
    }
    expect(await tab.page.evaluate('window.wasEditable')).toBe(false)
  })

  it('does not offer the form of a device that was deleted since it was read', async () => {
    const { id, project, tab } = await adminOfProject()
    const device = await addDevice(project, 'KOTEL')
    await tab.go(`/project/edit/${id}/device/${device.id}`)
    await tab.click('Settings', menuOf(tab))
    await tab.see('Change password')
    await project.devices.remove(device)
    await tab.page.goBack()
    await tab.see('Device information error')
  })

  it('keeps the page and its work while a proxy answers 404 to everything', async () => {
    const { id, tab } = await adminOfProject()
    await tab.go(`/project/edit/${id}`)
    await tab.fill({ Location: 'Kept' })
    await tab.page.route('**/api/**', (route) => route.fulfill({ status: 404 }))
    for (let round = 0; round < 2; round++) await tab.page.waitForResponse('**/api/admin/**')
    expect(await tab.page.getByLabel('Location').inputValue()).toBe('Kept')
  })

  it('sets Active over a suspension that the page has not seen', async () => {
    const { id, project } = await addProject(servers.root)
    await project.projects.setStatus({ status: 1 })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/edit/${id}`)
    await tab.page.getByLabel('New status').selectOption('Active')
    await project.projects.setStatus({ status: 3 })
    await tab.click('Change status')
    await tab.see('Status succesfully changed')
    expect((await project.projects.info()).status).toBe(1)
  })

  it("shows someone else's edit once what was typed is taken back", async () => {
    const { id, project, tab } = await adminOfProject()
    await tab.go(`/project/edit/${id}`)
    await tab.fill({ Location: 'Typed' })
    await project.projects.edit({ ...(await project.projects.info()), name: 'Renamed' })
    await tab.page.getByRole('heading', { name: 'Renamed' }).waitFor()
    await tab.fill({ Location: '' })
    await expect.poll(() => tab.page.getByLabel('Name *').inputValue()).toBe('Renamed')
  })

  it('shows the edit of a display that is being watched', async () => {
    const { id, project, tab } = await adminOfProject()
    const labelled = (text) => ({ name: 'Hall', elements: { textBox: [{ text }] } })
    const added = await project.displays.add(labelled('Before'))
    await tab.go(`/project/${id}/display/show/${added.id}`)
    await tab.see('Before')
    await project.displays.edit({ ...(await project.displays.get(added)), ...labelled('After') })
    await tab.see('After')
  })
})
