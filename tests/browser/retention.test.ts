import { expect, it } from 'vitest'
import { addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser("a project's retention in the console", (open) => {
  const servers = useServers()

  it("refuses a slip, shows what a shorter time deletes, and keeps another admin's field", async () => {
    const { id, project } = await addProject(servers.root)
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    await tab.go(`/project/edit/${id}?retention=open`)
    const field = page.getByLabel('Trend samples, days')
    expect(await field.getAttribute('placeholder')).toBe("The server's: 400")
    await field.fill('3.650')
    await field.press('Enter')
    await tab.see('Give a whole number from 0 to 36500, or nothing.')

    await field.fill('30')
    await project.retention.set({ historyDays: 0 })
    await field.press('Enter')
    await tab.see('trendDays: 400 → 30')
    await tab.see('No trend sample is older than 30 days yet.')
    expect((await project.retention.get()).trendDays).toBeNull()
    await page.getByRole('dialog').getByRole('button', { name: 'Change', exact: true }).click()
    await tab.see('The retention was changed.')
    expect(await project.retention.get()).toMatchObject({ trendDays: 30, historyDays: 0 })
  })
})
