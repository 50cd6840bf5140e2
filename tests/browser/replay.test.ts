import { expect, it, onTestFinished } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { storeSamples } from '../support/samples.ts'
import { addProject, textFile } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const hour = 3_600_000
const stationFile = `name;type;description;alarm;above;trend;period;divider;phUnit
WELL.LEVEL;INT;Level;yes;4.5;yes;60;10;m
P1.FAULT;BOOL;Pump fault;yes;;;;;
`

describeInBrowser('a limit that is being typed', (open) => {
  const servers = useServers()

  /** In 30 days, PS1 to PS3 each reach 4.6 seven times and 4.8 three times. PS4 has no samples. */
  async function addStations() {
    const { id: projectId, project } = await addProject(servers.root)
    const files = [textFile('STATION.COMEXT', stationFile)]
    const [id] = (await project.templates.upload({ files })).ids
    const devices = [1, 2, 3, 4].map((at) => ({
      shortname: `PS${at}`,
      identificator: 'auto',
      port: 5000,
    }))
    const { ids } = await project.templates.addDevices({ id, devices })
    const now = Math.floor(Date.now() / hour) * hour
    const rawAt = (age) => (age % 240 === 100 ? 48 : age % 100 === 50 ? 46 : 30)
    const samples = Array.from({ length: 720 }, (_, age) => [now - age * hour, rawAt(age)])
    for (const trend of await project.definitions.listTrends()) {
      if (trend.fullVariable.startsWith('PS4')) continue
      storeSamples(servers.server, { projectId, code: trend.id }, samples)
    }
    return { projectId, project, ids, template: `/project/templates/${projectId}/${id}` }
  }

  async function openProperties(route, variable, url = servers.server.url) {
    const tab = await open(url, { as: firstAdmin })
    await tab.go(route)
    await tab.click(`Properties of ${variable}`)
    return tab
  }

  const panelOf = ({ page }) => page.getByRole('region', { name: 'The last 30 days' })

  it('is drawn on the trend, and is never answered for by the one before', async () => {
    const { projectId } = await addStations()
    const tab = await openProperties(`/project/alarms/${projectId}`, 'PS1.WELL.LEVEL')
    const { page } = tab
    await tab.see("Today's settings: 10 alarms")
    await tab.fill({ Above: '4.7' })
    await tab.see(
      /above 4.7 would have raised 3 alarms in 30 days; today's 4.5 gives 10\. This sees/,
    )
    await tab.see('As typed: 3 alarms')
    const spans = (band) => page.getByText(band).locator('path').getAttribute('d')
    expect((await spans("Today's settings: 10 alarms")).match(/M/g)).toHaveLength(10)
    expect((await spans('As typed: 3 alarms')).match(/M/g)).toHaveLength(3)
    expect(await tab.axe()).toEqual([])

    await page.route('**/alarms/replay', () => undefined, { times: 1 })
    const asked = page.waitForRequest('**/alarms/replay')
    await tab.fill({ Above: '4' })
    const held = await asked
    expect(await panelOf(tab).textContent()).not.toMatch(/\d alarms/)
    const aborted = page.waitForEvent('requestfailed', (request) => request === held)
    await tab.fill({ Above: '4.9' })
    await aborted
    await tab.see('As typed: 0 alarms')
  })

  it('gives no count for a typo, crossed limits, a lost server, or where there are no samples', async () => {
    const { projectId } = await addStations()
    const tab = await openProperties(`/project/alarms/${projectId}`, 'PS1.WELL.LEVEL')
    await tab.see('As typed: 10 alarms')
    await tab.fill({ Above: '4.7x' })
    await tab.see('Not replayed while a number cannot be read.')
    await tab.see('As typed: not replayed')
    await tab.fill({ Above: '4.7', Below: '5' })
    await tab.see(/^Not replayed\. \w/)

    tab.allow(/ERR_CONNECTION_REFUSED/)
    await tab.page.route('**/alarms/replay', (route) => route.abort('connectionrefused'))
    await tab.fill({ Below: '' })
    await tab.see('Not replayed', panelOf(tab).getByRole('alert'))
    await tab.page.unroute('**/alarms/replay')
    await tab.see('As typed: 3 alarms')
    await tab.click('Apply')

    // An unconfirmed limit is not today's.
    await tab.click('Properties of PS1.WELL.LEVEL')
    await tab.see(/above 4.7 would have raised 3 .* today's 4.5 gives 10/)
    await tab.click('Cancel')
    for (const [variable, why] of [
      ['PS4.WELL.LEVEL', /no samples with a value/],
      ['PS1.P1.FAULT', /no trend/],
    ]) {
      await tab.click(`Properties of ${variable}`)
      await tab.see(why)
      expect(await panelOf(tab).textContent()).not.toMatch(/\d alarms/)
      await tab.click('Cancel')
    }
  })

  it("is tried on those of a template's devices that it would reach", async () => {
    const { project, template } = await addStations()
    const deviceVariables = [{ variable: 'PS1.WELL.LEVEL', above: 2 }]
    await project.definitions.updateVariables({ deviceVariables })
    const tab = await openProperties(template, 'STATION.WELL.LEVEL')
    await tab.fill({ Above: '4.7' })
    await tab.see(/would have raised 6 alarms in 30 days; today's 4.5 gives 20\..*PS4.WELL.LEVEL/)
    await tab.see(/^Left out, .*: PS1\.$/)
    await tab.page.getByRole('img', { name: /^PS2.WELL.LEVEL in the last 30 days/ }).waitFor()
    await tab.see('As typed: 3 alarms')
  })

  it('is not sent to an older server', async () => {
    const { projectId } = await addStations()
    const without = ['alarms.replay']
    const older = await startProxy(servers.server.url, { onlySpecified: false, without })
    onTestFinished(() => older.close())
    const tab = await openProperties(`/project/alarms/${projectId}`, 'PS1.WELL.LEVEL', older.url)
    await tab.see('This server cannot replay a limit over the recorded samples.')
    expect(older.requests).not.toContain('POST /api/v1/alarms/replay')
  })
})
