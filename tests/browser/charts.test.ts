import { expect, it, onTestFinished } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { storeSamples } from '../support/samples.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const minute = 60_000
const hour = 60 * minute
const comext = 'name;type;description;trend;phUnit\nTANK.LEAK;REAL;Leak;yes;l/s\n'
const variables = ['K1.TANK.LEAK', 'K2.TANK.LEAK']
const elements = {
  textBox: [{ positionX: 20, positionY: 20, variable: 'K1.TANK.LEAK' }],
  graph: [{ positionX: 20, positionY: 80, width: 600, height: 220, variables, minutes: 480 }],
}
const inPrague = (time, timeStyle) =>
  new Date(time).toLocaleTimeString('en-GB', { timeZone: 'Europe/Prague', timeStyle })

const legendOf = ({ page }) => page.locator('button[title^=K][aria-pressed]').allTextContents()

/** The share of the plot's width, between two shares of it, in which the first line is drawn. */
const drawnShare = ({ page }, from, to) =>
  page.locator('.uplot').evaluate(
    (plot, [from, to]) => {
      const canvas = plot.querySelector('canvas')
      const { offsetLeft, offsetWidth } = plot.querySelector('.u-over')
      const [left, width] = [offsetLeft + offsetWidth * from, Math.floor(offsetWidth * (to - from))]
      const { data } = canvas.getContext('2d').getImageData(left, 0, width, canvas.height)
      const columns = new Set()
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 60 && data[at + 2] - data[at] > 120) columns.add((at / 4) % width)
      }
      return columns.size / width
    },
    [from, to],
  )

async function pointAt({ page }, share) {
  const { x, y, width } = await page.locator('.u-over').boundingBox()
  await page.mouse.move(x + width * share, y + 30)
}

describeInBrowser('charts', (open) => {
  const servers = useServers()

  /** Twins in a preset and on a display. K1 has no sample at the ages for which `isSilent` holds. */
  async function addTwins({ past = 8 * hour, isSilent = (_age) => false, timeout = 300 } = {}) {
    const { id: projectId, project } = await addProject(servers.root)
    const preset = await project.presets.add({ name: 'Leaks' })
    const now = Math.floor(Date.now() / minute) * minute
    const ages = Array.from({ length: past / minute }, (_, index) => index * minute)
    const twins = []
    for (const [index, name] of ['K1', 'K2'].entries()) {
      const device = await addDevice(project, name, comext, { timeout: index ? 300 : timeout })
      const controller = await fakeDevice(servers.server, { ...device, comext })
      const value = [0.0004, 0.0007][index]
      const send = () => controller.send({ 'TANK.LEAK': value })
      const lastMessage = async () => (await project.devices.get(device)).lastMessage
      const heard = ages.filter((age) => index > 0 || !isSilent(age))
      if (heard[0] === 0) await expect.poll(() => send().then(lastMessage)).toBeTruthy()
      const samples = heard.map((age) => [now - age, value])
      storeSamples(servers.server, { projectId, code: index + 1 }, samples)
      await project.presets.addTrend({ presetId: preset.id, trendId: index + 1 })
      twins.push({ send, lastMessage })
    }
    return { projectId, project, now, k1: twins[0] }
  }

  async function openChart({ projectId }, range) {
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/${projectId}/live/trends?range=${range}`)
    return tab
  }

  async function openDisplay({ project }) {
    await project.displays.add({ name: 'Tanks', width: 640, height: 320, elements })
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(servers.root, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level: 3 })
    const tab = await open(servers.server.url)
    await tab.page.goto(`${servers.server.url}/runner`)
    await tab.fill({ Username: user.username, Password: user.password })
    await tab.click('Sign in')
    await tab.page.getByRole('img', { name: /^Graph/ }).waitFor()
    return tab
  }

  async function stopServer(...tabs) {
    for (const tab of tabs) tab.allow(503, /net::ERR_|WebSocket/)
    await servers.server.stop()
    onTestFinished(() => servers.server.restart())
  }

  it.each([
    ['8h', 8],
    ['7d', 168],
  ])('leaves the five silent hours of one twin empty in %s', async (range, hours) => {
    const isSilent = (age) => age > hour && age < 6 * hour
    const tab = await openChart(await addTwins({ past: hours * hour, isSilent }), range)
    const ago = (age) => 1 - age / hours
    await expect.poll(() => drawnShare(tab, 0.05, ago(6.5))).toBe(1)
    expect(await drawnShare(tab, ago(5.5), ago(1.5))).toBe(0)
    expect(await legendOf(tab)).toEqual([
      expect.stringMatching(/^K1 · Leak 0\.0004 l\/s .*\d\d:\d\d$/),
      expect.stringMatching(/^K2 · Leak 0\.0007 l\/s .*\d\d:\d\d$/),
    ])
    await pointAt(tab, ago(4.5))
    await expect
      .poll(() => legendOf(tab))
      .toEqual(['K1 · Leak – no sample', expect.stringContaining('0.0007 l/s')])
    expect(await tab.axe()).toEqual([])
  })

  it("gives no value in a display's graph for a twin that has gone silent", async () => {
    const twins = await addTwins({ isSilent: (age) => age < 2 * hour })
    const tab = await openDisplay(twins)
    const since = inPrague(twins.now - 2 * hour, 'short')
    expect(await legendOf(tab)).toEqual([
      expect.stringMatching(`^K1 · Leak – none since .*${since}$`),
      expect.stringContaining('K2 · Leak 0.0007 l/s'),
    ])
    await expect.poll(() => drawnShare(tab, 0.05, 0.7)).toBe(1)
    expect(await drawnShare(tab, 0.77, 1)).toBe(0)
    await pointAt(tab, 0.9)
    await expect.poll(async () => (await legendOf(tab))[0]).toBe('K1 · Leak – no sample')
  })

  it('gives no value once the timeout is over, though no sample is missing yet', async () => {
    const twins = await addTwins({ timeout: 1 })
    await expect.poll(async () => (await twins.project.values.list())[0].quality).toBe('stale')
    const tab = await openChart(twins, '1h')
    await expect.poll(async () => (await legendOf(tab))[0]).toContain('– none since')
  })

  it('tells when a steady value last came, once the connection is lost', async () => {
    const twins = await addTwins()
    const tab = await openDisplay(twins)
    const box = tab.page.locator('[data-kind=textBox]')
    await tab.see('0.0004 l/s', box)
    const first = await twins.k1.lastMessage()
    const sinceFirst = async () => (await twins.k1.send().then(twins.k1.lastMessage)) - first
    await expect.poll(sinceFirst, { interval: 200 }).toBeGreaterThan(4000)
    await stopServer(tab)
    await tab.page.locator('[data-kind=textBox][data-doubt=stale]').hover()
    const told = /Received \S+ (\S+)/.exec(await tab.page.getByRole('tooltip').innerText())[1]
    const later = [2, 3, 4, 5, 6, 7, 8].map((seconds) => first.getTime() + seconds * 1000)
    expect(later.map((time) => inPrague(time, 'medium'))).toContain(told)
  })

  it('says that it is out of date while the server is down, and heals by itself', async () => {
    // Too few to be packed, after which they could not be replaced below.
    const twins = await addTwins({ past: 2 * hour })
    const [chart, failed] = [await openChart(twins, '1h'), await openChart(twins, '1h')]
    const display = await openDisplay(twins)
    const tabs = [chart, failed, display]
    await stopServer(...tabs)
    await failed.page.getByRole('button', { name: 'Earlier' }).click()
    await failed.see(/^The connection to .* failed/)
    expect(await legendOf(failed)).toEqual([])
    for (const tab of [chart, display]) {
      // Coming back to a tab reads its charts at once, which spares the wait for their interval.
      await tab.page.evaluate('dispatchEvent(new Event("visibilitychange"))')
      await tab.see(/^Out of date: last read/)
    }

    const samples = Array.from({ length: 40 }, (_, age) => [twins.now + (5 - age) * minute, 0.002])
    storeSamples(servers.server, { projectId: twins.projectId, code: 1 }, samples)
    await servers.server.start()
    for (const tab of tabs) {
      await expect.poll(async () => (await legendOf(tab))[0]).toContain('0.002 l/s')
      expect(await tab.page.getByText(/^Out of date/).count()).toBe(0)
    }
  })
})
