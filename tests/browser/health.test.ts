import { expect, it, onTestFinished } from 'vitest'
import { addGradedPlant } from '../support/graded-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser("a project's health", (open) => {
  const servers = useServers()

  it('stands on My Projects and on its page, and leads to each mend', async () => {
    const { projectId, project, send, idOf } = await addGradedPlant(servers.server, servers.root)
    await send('EAST', { 'HALL.GAS': 1 })
    await idOf('EAST.HALL.GAS')
    const elements = { textBox: [{ variable: 'EAST.WELL.LEVL' }] }
    const { id } = await project.displays.add({ name: 'Wells', elements })
    await project.projects.setStatus({ status: 3 })
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    const link = (name: RegExp) => page.getByRole('link', { name })

    await tab.go('/projects')
    await link(/Critical.*Alarms: 1 \(1 unacknowledged\)/).waitFor()
    await link(/Faults in the set-up: 4/).click()
    await tab.click('Change the status')
    expect(await page.evaluate(() => document.activeElement?.id)).toBe('new-status')
    await tab.click('Show all 5')
    expect(await tab.axe()).toEqual([])
    await link(/Edit the display/).click()
    await page.waitForURL(new RegExp(`/project/${projectId}/display/edit/${id}$`))
  })

  it('is not in order with a shelved alarm, nor where the set-up cannot be checked', async () => {
    const { projectId, project, send, idOf } = await addGradedPlant(servers.server, servers.root)
    await send('EAST', { 'HALL.GAS': 1 })
    await project.alarms.shelve({
      alarmIds: [await idOf('EAST.HALL.GAS')],
      minutes: 60,
    })
    const without = ['overview.checklist']
    const older = await startProxy(servers.server.url, { onlySpecified: false, without })
    onTestFinished(older.close)
    const tab = await open(older.url, { as: firstAdmin })
    await tab.go(`/project/edit/${projectId}`)
    await tab.see('Shelved: 1')
    await tab.see('Set-up not checked')
  })

  it('is left out on a server with only the 81 calls', async () => {
    const tab = await open(servers.proxy.url, { as: firstAdmin })
    await tab.go('/projects')
    await tab.see('Database')
    expect(await tab.page.getByText('Health').count()).toBe(0)
  })
})
