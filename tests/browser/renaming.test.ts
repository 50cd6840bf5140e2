import { expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('renaming in the console', (open) => {
  const servers = useServers()

  it('renames a device and a variable after their plans', async () => {
    const { id, project } = await addProject(servers.root)
    const file = 'name;type;alarm\nTANK.LVL;INT;yes\n'
    const well = await addDevice(project, 'WELL', file)
    await addDevice(project, 'PUMP', file)
    const elements = { textBox: [{ variable: 'WELL.TANK.LVL' }] }
    const display = await project.displays.add({ name: 'Hall', elements })
    const tab = await open(servers.urlOf('Velin'), { as: firstAdmin })

    tab.allow(409)
    await tab.go(`/project/edit/${id}/device/${well.id}`)
    await tab.click('Rename')
    await tab.fill({ 'New name': 'pump' })
    await tab.click('Show what changes')
    await tab.see('Another device is called pump.')
    await tab.fill({ 'New name': 'MILL' })
    await tab.click('Show what changes')
    await tab.see(/MILL.TANK.LVL/)
    // Escape calls the plan off, and leaves the dialog under it.
    await tab.page.keyboard.press('Escape')
    await tab.click('Show what changes')
    await tab.see(/MILL.TANK.LVL/)
    await tab.click('Rename')
    await tab.see('WELL is now MILL.')
    await tab.fill({ Location: 'Lane' })
    await tab.click('Edit device')
    await expect.poll(() => project.devices.get(well)).toMatchObject({ location: 'Lane' })

    await tab.go(`/project/${id}/device/${well.id}/comfile`)
    await tab.click('Rename MILL.TANK.LVL')
    await tab.fill({ 'New name': 'TANK.LEVEL' })
    await tab.click('Show what changes')
    await tab.click('Rename')
    await tab.see('TANK.LVL is now TANK.LEVEL.')
    expect((await project.displays.get(display)).elements.textBox).toMatchObject([
      { variable: 'MILL.TANK.LEVEL' },
    ])

    tab.allow(/ERR_CONNECTION_RESET/)
    await tab.click('Rename MILL.TANK.LEVEL')
    await tab.fill({ 'New name': 'TANK.DEPTH' })
    await tab.click('Show what changes')
    await tab.see('Rename TANK.LEVEL to TANK.DEPTH?')
    await tab.page.route('**/v1/rename', async (route) => {
      await route.fetch()
      await route.abort('connectionreset')
    })
    await tab.click('Rename')
    await tab.see(/It may have been saved all the same/)
    await tab.see('DEPTH')
  })
})
