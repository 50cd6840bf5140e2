import type { Locator } from 'playwright-core'
import { beforeAll, expect, it } from 'vitest'
import { addAccount } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('the table', (open) => {
  const servers = useServers()
  beforeAll(async () => {
    const email = `${'maintenance.'.repeat(7)}department@waterworks.example.com`
    await servers.root.users.register({ username: 'long', name: 'Long', email, password: 'x' })
  })

  /** Whether a finger could reach it without scrolling. */
  const isInSight = (button: Locator) =>
    button.evaluate((element) => {
      const { right, top, height } = element.getBoundingClientRect()
      return element.contains(document.elementFromPoint(right - 6, top + height / 2))
    })

  it.each([768, 360])('keeps Actions in sight beside a long address at %i px', async (width) => {
    const tab = await open(servers.server.url, { as: firstAdmin, viewport: { width, height: 800 } })
    await tab.go('/admin/users')
    for (const name of ['Show Details', 'Delete']) {
      expect(await isInSight(tab.row('long').getByRole('button', { name }))).toBe(true)
    }
    expect(await tab.axe()).toEqual([])
  })

  it('hands the focus of a deleted row to the next, and at last to the table', async () => {
    for (const name of ['leaver1', 'leaver2']) await addAccount(servers.root, 'users', name)
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go('/admin/users?q=leaver')
    const focused = tab.page.locator(':focus')

    await tab.row('leaver1').getByRole('button', { name: 'Delete' }).press('Enter')
    await tab.click('Delete user')
    await tab.row('leaver2').and(focused).waitFor()
    await tab.page.keyboard.press('Tab')
    expect(await tab.row('leaver2').locator(':focus').getAttribute('title')).toBe('Show Details')

    await tab.row('leaver2').getByRole('button', { name: 'Delete' }).press('Enter')
    await tab.click('Delete user')
    await tab.page.getByRole('table', { name: 'Users' }).and(focused).waitFor()
  })
})
