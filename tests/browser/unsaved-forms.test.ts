import { beforeAll, expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const twoLines = 'First line\nSecond line'

describeInBrowser('what is typed into a form', (open) => {
  const servers = useServers()
  let plant
  beforeAll(async () => {
    plant = await addProject(servers.root)
  })

  async function openAt(route, as = firstAdmin) {
    const tab = await open(servers.server.url, { as })
    await tab.go(route.replace('ID', plant.id))
    const field = (name) => tab.page.getByRole('textbox', { name, exact: true }).last()
    return { ...tab, field }
  }

  it('is not left without a question', async () => {
    const tab = await openAt('/projects')
    for (const [route, label] of [
      ['/projects/add', 'Name'],
      ['/admin/userregister', 'Address'],
      ['/admin/adminregister', 'Email'],
      ['/device/add/ID', 'Location'],
      ['/display/add/ID', 'Title'],
      ['/project/presets/ID', 'Name of the new preset'],
      ['/project/smssets/ID', 'Phone numbers of the new set'],
    ]) {
      await tab.go(route.replace('ID', plant.id))
      await tab.field(label).fill('Typed')
      const link = tab.page.getByRole('link', { name: 'Changelog' })
      async function leave() {
        // The editor folds the menu away.
        if (!(await link.isVisible())) await tab.click('Menu', tab.page.locator('body'))
        await link.click()
      }
      await leave()
      await tab.click('Stay')
      expect(tab.route()).toBe(route.replace('ID', plant.id))
      await leave()
      await tab.click('Leave')
      await expect.poll(tab.route).toContain('changelog')
    }
  })

  it('outlasts the sign-in, and is left without a question once it is sent', async () => {
    const admin = await addAccount(servers.root, 'admins')
    const tab = await openAt('/projects', admin)
    tab.allow(401)
    await tab.go('/projects/add')
    await tab.fill({ Name: 'Waterworks', Database: 'water', Description: twoLines })
    await servers.root.admins.resetPassword({ id: admin.id, newPassword: 'new' })
    await tab.see('Your sign-in has ended')
    await tab.fill({ Password: 'new' })
    await tab.page.keyboard.press('Enter')
    await tab.page.getByRole('dialog').waitFor({ state: 'detached' })
    await tab.click('Create Project')
    await tab.row('Waterworks').waitFor()
    expect(tab.route()).toBe('/projects')
    const added = { name: 'Waterworks', description: twoLines }
    expect(await servers.root.projects.list()).toContainEqual(expect.objectContaining(added))
  })

  it('is out of the reach of Escape in a dialog behind the request for a password', async () => {
    const admin = await addAccount(servers.root, 'admins')
    const { id, project } = await addProject(servers.root)
    await project.members.addAdmin(admin)
    await project.smsSets.add({ phoneNumbers: ['+420111'] })
    const tab = await openAt(`/project/smssets/${id}`, admin)
    tab.allow(401)
    await tab.page.getByRole('button', { name: /^Edit set/ }).click()
    await tab.fill({ 'Phone numbers': '+420222' })
    await servers.root.admins.resetPassword({ id: admin.id, newPassword: 'new' })
    await tab.fill({ Password: 'new' })
    await tab.page.keyboard.press('Escape')
    expect(await tab.page.getByRole('dialog').count()).toBe(2)
    await tab.click('Sign in')
    await tab.page.getByText('Your sign-in has ended').waitFor({ state: 'detached' })
    await tab.click('Save')
    await expect
      .poll(async () => (await project.smsSets.list())[0].phoneNumbers)
      .toEqual(['+420111', '+420222'])
  })

  it('is not thrown away by Escape in the dialog of a new reservation', async () => {
    const tab = await openAt('/admin/idents?reservations=open')
    await tab.click('Add reservation')
    await tab.fill({ Owner: 'Waterworks' })
    await tab.page.keyboard.press('Escape')
    await tab.click('Keep editing')
    expect(await tab.field('Owner').inputValue()).toBe('Waterworks')
  })

  it('stays when it is typed while a save is on its way', async () => {
    const tab = await openAt('/project/edit/ID')
    await tab.page.route('**/api/project/edit*', async (route) => {
      await tab.fill({ Description: 'Typed later' })
      await route.continue()
    })
    await tab.fill({ Location: 'Brno' })
    await tab.click('Edit Project')
    await tab.see('Project successfuly updated')
    expect(await tab.field('Description').inputValue()).toBe('Typed later')
  })

  it("keeps a description's line breaks", async () => {
    const { id, name, project } = await addProject(servers.root)
    const { reservations } = servers.root
    const description = twoLines
    await project.projects.edit({ name, description })
    const device = await addDevice(project, 'BOILERS', undefined, { description })
    await reservations.add({ identificator: 9, owner: 'A', project: 'B', description })
    const texts = { shortUserDesc: description, longUserDesc: description }
    await project.definitions.updateAlarms({ rows: [{ id: 1, ...texts }] })
    const tab = await openAt(`/project/edit/${id}`)
    async function extend(label) {
      await tab.field(label).press('Control+End')
      await tab.field(label).press('!')
    }
    const extended = `${twoLines}!`

    await extend('Description')
    await tab.click('Edit Project')
    await tab.see('Project successfuly updated')
    expect((await project.projects.info()).description).toBe(extended)

    await tab.go(`/project/edit/${id}/device/${device.id}`)
    await extend('Description')
    await tab.click('Edit device')
    await tab.see('Device successfuly updated')
    expect((await project.devices.get(device)).description).toBe(extended)

    await tab.go(`/project/alarms/${id}`)
    await tab.click('Properties of BOILERS.BOILER.FAULT')
    await extend('Short description')
    await extend('Long description')
    await tab.click('Apply')
    await tab.click('Confirm alarms list')
    await tab.see('Alarms list successfully saved')
    expect(await project.definitions.listAlarms()).toMatchObject([
      { shortUserDesc: extended, longUserDesc: extended },
    ])

    await tab.go('/admin/idents?reservations=open')
    await tab.click('Edit')
    await extend('Description')
    await tab.click('Save')
    await expect.poll(() => reservations.list()).toMatchObject([{ description: extended }])
  })
})
