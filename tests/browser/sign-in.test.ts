import { expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser, tablet } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser('signing in and getting around', (open) => {
  const servers = useServers({
    env: { VELIN_DEVELOPER: 'Controls team', VELIN_COMPANY: 'Waterworks' },
  })
  const stored = (tab) => tab.page.evaluate(() => JSON.parse(localStorage.getItem('user')))

  async function logIn(tab, { username, password }) {
    await tab.fill({ 'Admin name': username, Password: password })
    await tab.click('Login')
  }

  it.each(serverKinds)('signs in, returns to the wanted page and signs out: %s', async (kind) => {
    const tab = await open(servers.urlOf(kind))
    tab.allow(401)
    await tab.go('/admin/admins?q=root')
    expect(tab.route()).toBe('/login?returnUrl=%2Fadmin%2Fadmins%3Fq%3Droot')

    await tab.click('Login')
    await tab.see('Admin name is required')
    await tab.see('Password is required')
    await logIn(tab, { username: 'root', password: 'wrong' })
    await tab.see('The name or the password is wrong.')
    await logIn(tab, firstAdmin)
    await expect.poll(tab.route).toBe('/admin/admins?q=root')

    const user = await stored(tab)
    expect(user).toMatchObject({ adminname: 'root', superadmin: 1 })
    expect(['token' in user, 'authdata' in user]).toEqual([kind === 'Velin', kind !== 'Velin'])
    await tab.page.getByRole('link', { name: 'Logout' }).click()
    await expect.poll(() => stored(tab)).toBeNull()
    expect(tab.route()).toBe('/login')
  })

  it('follows a returnUrl only to a page of the console', async () => {
    const tab = await open(servers.server.url)
    for (const returnUrl of ['https://example.invalid/', '//example.invalid/users', '/nowhere']) {
      await tab.go(`/login?returnUrl=${encodeURIComponent(returnUrl)}`)
      await logIn(tab, firstAdmin)
      await expect.poll(() => tab.page.url()).toBe(`${servers.server.url}/#/projects`)
    }
  })

  it('returns to the same page after a sign-in has expired', async () => {
    const admin = await addAccount(servers.root, 'admins')
    const tab = await open(servers.server.url, { as: admin })
    tab.allow(401)
    await tab.go('/users')
    await servers.root.admins.resetPassword({ id: admin.id, newPassword: 'another' })
    await tab.see(/Your sign-in has expired/)
    await logIn(tab, { ...admin, password: 'another' })
    await tab.see('Manage my users')
  })

  async function editingAsNewAdmin() {
    const admin = await addAccount(servers.root, 'admins')
    const tab = await open(servers.server.url, { as: admin })
    tab.allow(401)
    await tab.go('/users')
    await tab.click('Settings', tab.page.getByRole('navigation', { name: 'Menu' }))
    await tab.fill({ Name: 'Typed before' })
    return { admin, tab }
  }

  it('keeps unsaved work over an expired sign-in', async () => {
    const { admin, tab } = await editingAsNewAdmin()
    await servers.root.admins.resetPassword({ id: admin.id, newPassword: 'another' })
    await tab.see('Your sign-in has ended')
    expect(await stored(tab)).toBeNull()
    expect(await tab.axe()).toEqual([])

    await tab.page.keyboard.press('Escape')
    await tab.fill({ Password: 'wrong' })
    await tab.click('Sign in')
    await tab.page.getByRole('dialog').getByRole('alert').waitFor()
    await tab.fill({ Password: 'another' })
    await tab.click('Sign in')
    await tab.page.getByRole('dialog').waitFor({ state: 'detached' })
    await tab.click('Save')
    await tab.see('Your settings were saved')
    expect((await servers.root.admins.get({ id: admin.id })).name).toBe('Typed before')
  })

  it('shows nothing behind an ended sign-in, and lets the work be given up', async () => {
    const { admin, tab } = await editingAsNewAdmin()
    await servers.root.admins.resetPassword({ id: admin.id, newPassword: 'another' })
    await tab.see('Your sign-in has ended')
    const corner = await tab.page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } })
    const blank = await tab.page.screenshot({ clip: { x: 0, y: 600, width: 200, height: 200 } })
    expect(corner.equals(blank)).toBe(true)
    await tab.page.keyboard.press('Control+k')
    await tab.page.evaluate('history.back()')
    await tab.fill({ Password: 'typed' })
    expect(await tab.page.getByRole('dialog').count()).toBe(1)
    await expect.poll(tab.route).toBe('/settings')
    await tab.click('Discard and log out')
    await expect.poll(tab.route).toBe('/login?returnUrl=%2Fsettings')
  })

  it('keeps unsaved work when it is another tab that finds the sign-in ended', async () => {
    const { admin, tab } = await editingAsNewAdmin()
    const other = await tab.page.context().newPage()
    await other.goto(`${servers.server.url}/#/login?returnUrl=%2Fusers`)
    await tab.see('Your sign-in has ended')
    await other.getByLabel('Admin name').fill(`${admin.username} `)
    await other.getByLabel('Password', { exact: true }).fill(admin.password)
    await other.keyboard.press('Enter')
    await tab.page.getByRole('dialog').waitFor({ state: 'detached' })
    await tab.click('Save')
    await tab.see('Your settings were saved')
  })

  it('takes a damaged stored user for nobody', async () => {
    const tab = await open(servers.server.url)
    await tab.page.addInitScript(() => localStorage.setItem('user', '{"id":'))
    await tab.go('/users')
    expect(tab.route()).toBe('/login?returnUrl=%2Fusers')
  })

  it('sends unknown paths and bad ids to the 404 page, which returns to the root', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    for (const route of [
      '/nowhere',
      '/project/edit/x',
      '/project/edit/-1',
      '/project/edit/1/device/1.5',
    ]) {
      await tab.go(route)
      await expect.poll(tab.route).toBe('/error404')
    }
    await tab.see("Oops! You're lost.")
    await tab.click('Return')
    await expect.poll(tab.route).toBe('/projects')
  })

  it("shows the site's settings, and lets config.js override them", async () => {
    const tab = await open(servers.server.url)
    const runner = () =>
      tab.page.getByRole('link', { name: 'Open the runner' }).getAttribute('href')
    await tab.go('/login')
    await tab.see(/^Velin [\d.]+ · Developed by Controls team · Waterworks$/)
    expect(await runner()).toBe(`${servers.server.url}/runner/`)

    const body = "window.velinConfig = { runnerUrl: '/elsewhere', apiUrl: '/behind/api' }"
    await tab.page.route('**/config.js', (route) =>
      route.fulfill({ body, contentType: 'text/javascript' }),
    )
    await tab.page.route('**/behind/api/**', (route) =>
      route.continue({ url: route.request().url().replace('/behind', '') }),
    )
    await Promise.all([tab.page.waitForRequest('**/behind/api/v1/capabilities'), tab.page.reload()])
    expect(await runner()).toBe('/elsewhere')
  })

  it('remembers Czech and the dark theme, and translates what the SDK refuses', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/projects/add')
    await tab.click('Dark theme', tab.page.getByRole('banner'))
    await tab.click('CZ: Česky', tab.page.getByRole('banner'))
    await tab.page.reload()
    await tab.click('Vytvořit projekt')
    await tab.see('Vyplňte název databáze')
    expect(await tab.page.locator('html[lang=cs][data-mantine-color-scheme=dark]').count()).toBe(1)
    expect(await tab.axe()).toEqual([])
  })

  it('jumps to a device of another project from the keyboard', async () => {
    const { id, project } = await addProject(servers.root, 'Čistírna')
    const device = await addDevice(project, 'SLUDGE')
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/settings')
    await tab.page.keyboard.press('Control+k')
    await tab.page.getByRole('combobox').fill('cistirna slu')
    await tab.see('SLUDGE')
    expect(await tab.axe()).toEqual([])
    await tab.page.keyboard.press('Enter')
    await expect.poll(tab.route).toBe(`/project/edit/${id}/device/${device.id}`)
  })

  it('folds the menu behind a button on a tablet', async () => {
    const tab = await open(servers.server.url, { as: firstAdmin, viewport: tablet })
    const menu = tab.page.getByRole('navigation', { name: 'Menu' })
    await tab.go('/projects')
    expect(await menu.isVisible()).toBe(false)
    await tab.click('Menu', tab.page.getByRole('banner'))
    await tab.click('Changelog', menu)
    await menu.waitFor({ state: 'hidden' })
    expect(tab.route()).toBe('/changelog')
    await tab.page.goBack()
    await tab.page.getByRole('heading', { name: 'My Projects' }).waitFor()
    expect(await menu.isVisible()).toBe(false)

    await tab.click('Menu', tab.page.getByRole('banner'))
    await menu.getByRole('link', { name: 'Settings' }).press('Escape')
    await menu.waitFor({ state: 'hidden' })
    expect(await tab.page.locator(':focus').getAttribute('aria-label')).toBe('Menu')
  })
})
