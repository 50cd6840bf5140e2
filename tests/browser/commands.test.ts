import { expect, it, onTestFinished } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { operatedPlant, showSpeed, writtenTo } from './support/operated-plant.ts'
import { useServers } from './support/servers.ts'

const sendButton = (page) => page.getByRole('button', { name: 'Send' })

describeInBrowser('a command in the runner', (open) => {
  const servers = useServers()

  it('is sent from each of ten windows of one browser, which all stay live', async () => {
    const { id, first, signIn } = await operatedPlant(servers)
    const { url } = servers.server
    const tab = await signIn(open, url, { as: firstAdmin })
    const windowAt = async (address) => {
      const page = await tab.page.context().newPage()
      await page.goto(address)
      return page
    }
    const [runners, consoles] = [[tab.page], []]
    while (runners.length < 7) runners.push(await windowAt(tab.page.url()))
    const shown = `${url}/#/project/${id}/display/show/${first.displayId}`
    while (consoles.length < 3) consoles.push(await windowAt(shown))
    await showSpeed(first.device, 900, ...runners, ...consoles)
    for (const page of runners) {
      await page.getByRole('button', { name: 'Stop' }).click()
      await sendButton(page).click()
      await page.getByText(/^Confirmed/).waitFor()
    }
    expect(writtenTo(first.device)).toEqual(runners.map(() => 0))
    await showSpeed(first.device, 300, ...runners, ...consoles)
  })

  it('works behind a proxy that passes no WebSocket', async () => {
    const { first, signIn } = await operatedPlant(servers)
    const proxy = await startProxy(servers.server.url, { onlySpecified: false, sockets: false })
    onTestFinished(proxy.close)
    const tab = await signIn(open, proxy.url)
    await tab.click('Stop')
    await tab.click('Send')
    await tab.see(/^Confirmed/)
    expect(writtenTo(first.device)).toEqual([0])
  })

  it('never reaches the device once it has been held up for five seconds', async () => {
    const { first, signIn } = await operatedPlant(servers)
    const tab = await signIn(open)
    tab.allow(409)
    await tab.page.route('**/runner/commands', (route) => setTimeout(() => route.continue(), 5100))
    await tab.click('Stop')
    await tab.click('Send')
    await tab.see('The command was over 5 s old. Nothing was sent.')
    expect(writtenTo(first.device)).toEqual([])
  })

  it('guesses no number, checks the step, and shows the value as it will be sent', async () => {
    const { first, signIn } = await operatedPlant(servers)
    const tab = await signIn(open)
    const { page } = tab
    const dialog = page.getByRole('dialog')
    async function expectRefused(typed, reason) {
      await tab.fill({ 'New value': '' })
      await page.keyboard.type(typed)
      await tab.see(reason)
      expect(await sendButton(page).isDisabled()).toBe(true)
      await page.keyboard.press('Enter')
    }
    await tab.click('Set speed')
    await tab.see('1,200 rpm', dialog)
    await expectRefused('1,500', 'This can be read two ways. Type 1500 or 1.5.')
    await expectRefused('1e3', 'This is not a number.')
    await expectRefused('1.5', 'The device takes only steps of 1 rpm.')
    await expectRefused('40000', 'The device cannot hold this value.')
    await tab.fill({ 'New value': '1500' })
    await tab.see('1,500 rpm', dialog)
    await tab.click('Send')
    await tab.see(/^Confirmed/)
    await dialog.getByText('Close').click()
    await tab.click('Set pressure')
    await expectRefused('4.25', 'The device takes only steps of 0.1 bar.')
    expect(writtenTo(first.device)).toEqual([1500])
  })

  it('is locked in an open dialog when the connection or the right goes', async () => {
    const { project, user, signIn } = await operatedPlant(servers)
    const proxy = await startProxy(servers.server.url, { onlySpecified: false })
    onTestFinished(proxy.close)
    const tab = await signIn(open, proxy.url)
    tab.allow(403, /net::ERR_/)
    const isLocked = () => sendButton(tab.page).isDisabled()
    await tab.click('Stop')
    await expect.poll(isLocked).toBe(false)
    proxy.interfere = () => 'drop'
    await tab.see('The connection is lost, so nothing can be sent.')
    expect(await isLocked()).toBe(true)
    expect(await tab.axe()).toEqual([])
    proxy.interfere = undefined
    await expect.poll(isLocked).toBe(false)
    await project.members.setRights({ userId: user.id, level: 3 })
    await tab.see('You may no longer send commands.')
    expect(await isLocked()).toBe(true)
  })

  it('never lands on a twin that has taken the place of the open display', async () => {
    const { project, first, signIn } = await operatedPlant(servers)
    const tab = await signIn(open)
    tab.allow(404)
    const change = async (fields) =>
      project.displays.edit({ ...(await project.displays.get({ id: first.displayId })), ...fields })
    await change({ active: false })
    await tab.see('This display is not available')
    expect(await tab.page.getByRole('button', { name: 'Stop' }).count()).toBe(0)
    expect(await tab.axe()).toEqual([])
    await change({ active: true, order: 99 })
    await tab.click('Stop')
    await tab.see('P1.PUMP.SPEED')
  })
})
