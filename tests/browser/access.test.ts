import { createClient } from '@velin/sdk'
import { expect, it } from 'vitest'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('tokens, selectors and imported users', (open) => {
  const servers = useServers()

  async function openDistricts() {
    const { id, project } = await addProject(servers.root)
    await addDevice(project, 'PS1', undefined, { labels: { district: 'East' } })
    await addDevice(project, 'PS2', undefined, { labels: { district: 'West' } })
    const tab = await open(servers.server.url, { as: firstAdmin })
    return { project, tab, route: `/project/edit/${id}?users=open` }
  }

  it('makes a limited token, shows it once and revokes it', async () => {
    const { id, name } = await addProject(servers.root)
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/settings?tokens=open')
    await tab.fill({ 'Token name': 'review' })
    await tab.page.getByLabel('Rights').selectOption('Reads and plans')
    await tab.page.getByLabel('Project', { exact: true }).selectOption(name)
    await tab.click('Make token')
    const token = await tab.page.getByText(/^velin_/).innerText()
    const script = createClient({ url: servers.server.url, credentials: { token }, project: id })
    expect(await script.projects.list()).toMatchObject([{ id }])
    await expect(script.presets.add({ name: 'A' })).rejects.toThrow('read-only')
    expect(await tab.axe()).toEqual([])

    await tab.click('Revoke', tab.row('review'))
    await tab.click('Revoke')
    await tab.see('The token was revoked')
    await expect(script.projects.list()).rejects.toMatchObject({ code: 'unauthenticated' })
  })

  it('says what a selector shows, keeps it beside a stale extraConf, and sets it for many', async () => {
    const { project, tab, route } = await openDistricts()
    const users = [await addAccount(servers.root, 'users'), await addAccount(servers.root, 'users')]
    for (const user of users) await project.members.addUser(user)
    await tab.go(route)
    tab.allow(409)
    await tab.click('Edit extra configuration', tab.row(`${users[0].username}@example.com`))
    const selector = tab.page.getByRole('dialog').getByPlaceholder('Any labels')
    await selector.fill('district=Eats')
    await tab.see('No device has district=Eats. Its values are: East, West.')
    await selector.fill('east')
    await tab.page.getByRole('option', { name: 'district=East' }).click()
    await tab.see('The stations with these labels, now 1: PS1')
    await project.members.setExtraConf({ userId: users[0].id, extraConf: 'PS1' })
    await tab.click('Save')
    await tab.see('User extra configuration successfuly changed.')
    const [first] = await project.members.listUsers()
    expect(first).toMatchObject({ extraConf: 'PS1', selector: 'district=East' })

    await tab.page.getByRole('table', { name: 'Users' }).getByRole('checkbox').first().check()
    await tab.click('Edit access')
    await tab.page.getByLabel('Set the selector').check()
    await tab.fill({ Selector: 'district=West' })
    await tab.click('Show the plan')
    await tab.see(/It chooses none of the stations of their extraConf/)
    await tab.page.getByRole('button', { name: 'Save', exact: true }).click()
    await tab.see('Users whose access was changed: 2')
    const both = await project.members.listUsers()
    expect(both.map((member) => member.selector)).toEqual(['district=West', 'district=West'])
  })

  it('imports a table after showing its plan, and shows the passwords', async () => {
    const { project, tab, route } = await openDistricts()
    await tab.go(route)
    await tab.click('Import users')
    const choose = (text: string) =>
      tab.page
        .getByLabel('A table of users, as CSV or xlsx')
        .setInputFiles({ name: 'users.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })
    const table = 'username;name;email;level;selector\neva;Eva;eva@example.com;2;district=East\n'
    await choose(table.replace(';2;', ';two;'))
    await tab.see(/^users.csv:2:4: level/)
    await choose(table)
    await tab.see('Will be made')
    expect(await project.members.listUsers()).toEqual([])
    await tab.click('Import')
    await tab.see('The table was imported. New accounts: 1.')
    expect(await tab.axe()).toEqual([])
    const password = await tab.page.getByRole('dialog').locator('code').first().innerText()
    await createClient({ url: servers.server.url }).runner.login({ username: 'eva', password })
    expect(await project.members.listUsers()).toMatchObject([{ level: 2 }])
  })
})
