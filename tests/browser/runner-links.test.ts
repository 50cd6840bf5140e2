import type { Locator } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import type { FakeDevice } from '../support/device.ts'
import { startProxy } from '../support/proxy.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser, type Tab } from './support/index.ts'
import { linkedPlant } from './support/linked-plant.ts'
import { writtenTo } from './support/operated-plant.ts'
import { useServers } from './support/servers.ts'

const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true }

const linkTo = ({ page }: Tab, title: string): Locator =>
  page.getByRole('link', { name: `Open ${title}`, exact: true })
const pumpOf = ({ page }: Tab): Locator => page.locator('[data-key=pump]')
const panelOf = ({ page }: Tab): Locator => page.getByRole('dialog', { name: 'Pump 1' })

/** Reports until it shows, as a new device's first datagram may come before it is known. */
async function report(device: FakeDevice, values: Record<string, number>, shown: Locator) {
  async function reportAndCount(): Promise<number> {
    await device.send(values)
    return shown.count()
  }
  await expect.poll(reportAndCount, { interval: 300 }).toBeGreaterThan(0)
}

describeInBrowser("the runner's links, panel, switcher and wall", (open) => {
  const servers = useServers()

  it('follows a link that shows its alarm, and operates a pump from its panel', async () => {
    const { id, overviewId, first, second, signIn, routeOf } = await linkedPlant(servers)
    const tab = await signIn(open)
    const fault = linkTo(tab, 'Station Luh').getByRole('img', { name: /^Critical · PS2: Pump f/ })
    await report(second.device, { 'P1.SPEED': 700, 'P1.FAULT': 1 }, fault)
    expect(await linkTo(tab, 'Station Brod').getByRole('img').count()).toBe(0)
    expect(await tab.axe()).toEqual([])

    await tab.page.locator('[data-kind=label]', { hasText: 'Luh' }).dblclick({ force: true })
    await pumpOf(tab).press('Enter')
    expect(tab.route()).toBe(routeOf(second.id))
    const panel = panelOf(tab)
    for (const text of ['700 rpm', /^running$/i, /^Received /, '3,000 rpm', 'Trend'])
      await tab.see(text, panel)
    const commands = panel.getByRole('region', { name: 'Commands' }).getByRole('button')
    expect(await commands.allTextContents()).toEqual(['Start'])
    expect(await tab.axe()).toEqual([])
    await tab.click('Acknowledge PS2.P1.FAULT', panel)
    await tab.see(/^Acknowledged/, panel)
    await tab.click('Start', panel)
    await tab.click('Send')
    await tab.see(/^Confirmed/)
    expect([writtenTo(first.device), writtenTo(second.device)]).toEqual([[], [900]])
    await tab.page.keyboard.press('Escape')

    await second.device.send({ 'P1.FAULT': 0 })
    await tab.click('Boost', panel)
    await second.device.send({ 'P1.FAULT': 1 })
    await tab.see('The display no longer offers this command.')
    expect(await tab.page.getByRole('button', { name: 'Send' }).isDisabled()).toBe(true)
    await tab.page.goBack()
    await fault.waitFor()
    expect(await tab.page.getByRole('dialog').count()).toBe(0)

    const admin = await open(servers.server.url, { as: firstAdmin })
    await admin.go(`/project/${id}/display/show/${overviewId}`)
    await linkTo(admin, 'Station Luh')
      .getByRole('img', { name: /^Critical/ })
      .click()
    await pumpOf(admin).waitFor()
    expect(admin.route()).toBe(`/project/${id}/display/show/${second.id}`)
  })

  it('asks for nothing that a user has no right to, and says when an element goes', async () => {
    const { project, first, user, signIn, routeOf } = await linkedPlant(servers, { level: 0 })
    const proxy = await startProxy(servers.server.url, { onlySpecified: false })
    onTestFinished(proxy.close)
    const asked: string[] = []
    proxy.interfere = ({ url }) => void asked.push(url)
    const tab = await signIn(open, { route: routeOf(first.id), url: proxy.url, ...phone })
    await report(first.device, { 'P1.SPEED': 3500 }, tab.page.getByText('3,500 rpm'))
    await tab.page.getByRole('list', { name: 'Values' }).getByText('Pump 1').tap()
    await tab.see('3,500 rpm', panelOf(tab))
    const parts = await panelOf(tab).getByRole('region').all()
    expect(await Promise.all(parts.map((one) => one.getAttribute('aria-label')))).toEqual([
      'Values',
    ])
    expect(await tab.axe()).toEqual([])

    await project.members.setExtraConf({ userId: user.id, extraConf: 'PS1=P2' })
    await tab.see('This is no longer on the display.', panelOf(tab))
    await tab.click('Close', panelOf(tab))
    await tab.click('Overview', tab.page.getByRole('list', { name: 'Links' }))
    await tab.see('Station Luh', tab.page.getByRole('list', { name: 'Links' }))
    expect(asked.filter((url) => /runner\/(alarms|trends|stamp|display-map)/.test(url))).toEqual([])
  })

  it('finds one of 200 displays, and shows it on a wall through a reload and an outage', async () => {
    const plant = await linkedPlant(servers, { spare: 197 })
    const { overviewId, first, second, signIn, routeOf } = plant
    const proxy = await startProxy(servers.server.url, { onlySpecified: false })
    onTestFinished(proxy.close)
    const tab = await signIn(open, { url: proxy.url })
    const { page } = tab
    const found = page.getByRole('list', { name: 'Find a display' }).getByRole('link')
    await page.keyboard.press('/')
    await tab.see('200 of 200 displays')
    await page.getByPlaceholder('Any label').click()
    await page.getByRole('option', { name: 'region=south' }).click()
    await expect.poll(() => found.allTextContents()).toEqual(['Station LuhPS2 · region=south'])
    await page.keyboard.press('Backspace')
    await tab.fill({ 'Title, name or label': 'brod' })
    await tab.see('1 of 200 displays')
    expect(await tab.axe()).toEqual([])
    await page.keyboard.press('Enter')
    await tab.see('2 of 200')
    expect(tab.route()).toBe(routeOf(first.id))
    await page.keyboard.press('Shift+ArrowRight')
    await tab.see('3 of 200')

    const pages = page.getByRole('navigation', { name: 'Pages' })
    await tab.click('Alarms', pages)
    await tab.click('Displays', pages)
    await tab.click('Full screen')
    await page.reload()
    await tab.see('Station Luh', page.getByRole('banner'))
    expect(tab.route()).toBe(`${routeOf(second.id)}?wall=1`)
    await tab.see('No active alarms')
    expect(await pages.count()).toBe(0)
    await linkTo(tab, 'Overview').first().click()
    await linkTo(tab, 'Station Luh').waitFor()
    expect(tab.route()).toBe(`${routeOf(overviewId)}?wall=1`)

    tab.allow(/net::ERR_/)
    proxy.interfere = () => 'drop'
    proxy.dropConnections()
    await tab.see('The connection is lost')
    await linkTo(tab, 'Station Luh')
      .getByRole('img', { name: /not known/ })
      .waitFor()
    expect(await tab.axe()).toEqual([])
    await tab.click('Leave full screen', page.getByRole('banner'))
    await pages.waitFor()
  })
})
