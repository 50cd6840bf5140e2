import { expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('importing samples', (open) => {
  const servers = useServers()

  it('shows what a file would add, and skips refused values only on purpose', async () => {
    const { id, project } = await addProject(servers.root)
    await addDevice(project, 'K1')
    const date = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10)
    const text = `time;TT1\n${date} 10:00;61,5\n${date} 10:01;warm\n`
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/trends/${id}`)
    await tab.click('Import samples')
    const file = { name: 'past.csv', mimeType: 'text/csv', buffer: Buffer.from(text) }
    await tab.page.getByLabel('A CSV file of samples').setInputFiles(file)
    await tab.see(/past.csv:2:2: The project has no variable "TT1".*\(see "Other names"\)/)

    await tab.fill({ 'Other names': 'TT1=K1.BOILER.FLOW_TEMP' })
    await tab.click('Check again')
    await tab.see('Refused: 1 value')
    expect(await tab.page.getByRole('button', { name: 'Add 1 sample' }).isDisabled()).toBe(true)
    expect(await tab.axe()).toEqual([])
    await tab.page.getByLabel('Leave the refused values out').check()
    await tab.click('Add 1 sample')
    await tab.see('Added 1 sample.')
    const [series] = await project.trends.read({ from: new Date(date) })
    expect(series?.values).toEqual([61.5])
  })
})
