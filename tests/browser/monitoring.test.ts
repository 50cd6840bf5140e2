import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { lacksPymodbus, startPymodbus } from '../modbus/pymodbus.ts'
import { fakeDevice } from '../support/device.ts'
import { startMailServer } from '../support/gateways.ts'
import { startProxy } from '../support/proxy.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin, startServer } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const comext = `name;type;description;alarm;event;trend;divider;phUnit;sendEmail;mailAddresses
BOILER.FLOW_TEMP;INT;Flow temperature;;;yes;10;°C;;
BOILER.FAULT;BOOL;Burner fault;yes;yes;;;;yes;duty@example.com
`

describeInBrowser('monitoring', (open) => {
  const servers = useServers()

  async function openPlant(fields = {}, url = servers.server.url) {
    const { id, project } = await addProject(servers.root)
    const device = await addDevice(project, 'PLANT1', comext, fields)
    const controller = await fakeDevice(servers.server, { ...device, comext })
    const tab = await open(url, { as: firstAdmin })
    const { page } = tab

    /** Sends until the server has it, since a new device takes a moment to be known. */
    async function send(temperature, fault = 0) {
      await expect
        .poll(async () => {
          await controller.send({ 'BOILER.FLOW_TEMP': temperature, 'BOILER.FAULT': fault })
          return (await project.values.list()).map(({ value }) => value)
        })
        .toEqual([temperature / 10, fault])
    }
    const press = (name) => page.getByRole('button', { name, exact: true }).last().click()
    async function manage(item) {
      await press('Manage')
      await page.getByRole('menuitem', { name: item }).click()
    }
    async function exported(ask = () => press('Export CSV')) {
      const [download] = await Promise.all([page.waitForEvent('download'), ask()])
      return readFileSync(await download.path(), 'utf8')
    }
    return {
      ...tab,
      ...{ id, project, device, controller, send, press, manage, exported },
      devicePage: `/project/edit/${id}/device/${device.id}`,
      temperature: async () => (await tab.rows('Live values'))[0]?.[1],
      openTab: (name) => page.getByRole('main').getByRole('link', { name }).click(),
    }
  }

  it('shows values live, as stale while the connection is down, and live again after', async () => {
    const proxy = await startProxy(servers.server.url, { onlySpecified: false })
    const tab = await openPlant({}, proxy.url)
    tab.allow(503, /net::ERR_/)
    await tab.go(tab.devicePage)
    await expect.poll(tab.temperature).toBe('Not heard')
    await tab.send(524)
    await expect.poll(tab.temperature).toBe('52.4 °C')
    await tab.see('Online')

    proxy.interfere = ({ url }) => (url.includes('/stream') ? 503 : undefined)
    proxy.dropConnections()
    await expect.poll(tab.temperature).toBe('52.4 °CStale')
    await tab.see('Connection lost')
    await tab.send(600)
    proxy.interfere = undefined
    await expect.poll(tab.temperature).toBe('60 °C')
    await proxy.close()
  })

  it('commissions a device: its refusal, its silence, a key, a reset and time out of service', async () => {
    const tab = await openPlant({ timeout: 1 })
    const { page, project, device } = tab
    await tab.send(100)
    await tab.controller.send({}, { etalon: 0xabc })
    await tab.go(tab.devicePage)
    await tab.see('Last refusal: code -2')
    await tab.see('0x00000ABC')
    await tab.see('Silent')
    await expect.poll(tab.temperature).toBe('10 °CStale')
    expect(await tab.axe()).toEqual([])

    await tab.manage('Make a key')
    await tab.press('Make a key')
    tab.controller.key = await page.getByText(/^[0-9a-f]{64}$/).innerText()
    await tab.see('Has to sign')
    await tab.send(200)
    await tab.manage('Reset the sequence')
    await tab.press('Reset the sequence')
    await tab.see('The sequence was reset')

    await tab.manage('Take out of service')
    await page.getByLabel('Reason').fill('New burner')
    await tab.press('Take out of service')
    await tab.see('Out of service')
    expect((await project.deviceStatus.get(device)).outOfService?.reason).toBe('New burner')
    await tab.manage('Return to service')
    await tab.see('Silent')
  })

  it('follows an alarm from its raising to the histories and its notification', async () => {
    const tab = await openPlant()
    const { page } = tab
    const states = async () => (await tab.rows('Active alarms')).map((row) => row[2])
    await tab.send(100)
    await tab.go(`/project/${tab.id}/live`)
    await tab.see('No alarm is active.')
    await tab.send(100, 1)
    await expect.poll(states).toEqual(['Unacknowledged'])
    expect(await tab.axe()).toEqual([])
    await tab.press('Acknowledge PLANT1.BOILER.FAULT')
    await expect.poll(states).toEqual(['Acknowledgedroot'])
    await tab.press('Shelve PLANT1.BOILER.FAULT')
    await page.getByLabel('Reason').fill('Sensor')
    await tab.press('Shelve')
    await expect
      .poll(states)
      .toEqual([expect.stringMatching(/^ShelvedOnuntil .* · root · Sensor$/)])
    await tab.press('Unshelve PLANT1.BOILER.FAULT')
    await tab.see(/^1 alarm unshelved/)
    await tab.see('It is still on. Unshelving by hand notifies nobody and starts no policy.')

    await tab.openTab('Alarm history')
    await expect
      .poll(async () => (await tab.rows('Alarm history')).map((row) => row[1]))
      .toEqual(['Unshelved', 'Shelved', 'Acknowledged', 'Raised'])
    expect(await tab.exported()).toContain('PLANT1.BOILER.FAULT')
    await tab.openTab('Event history')
    await expect.poll(async () => (await tab.rows('Event history'))[0]?.[2]).toBe('0 → 1')

    await tab.openTab('Notifications')
    await tab.see(/The project is New or Suspended/)
    await tab.see('duty@example.com')
    await tab.see('Not sent')
    await tab.press('Send a test')
    await page.getByLabel('Recipient').fill('me@example.com')
    await tab.press('Send')
    await tab.see(/^Not sent/, page.getByRole('dialog'))
    expect(await tab.axe()).toEqual([])
  })

  it('delivers a test message, and lists it as sent', async () => {
    const mail = await startMailServer()
    onTestFinished(mail.stop)
    const server = await startServer({ env: { VELIN_SMTP_URL: mail.url } })
    const { id, project } = await addProject((await server.signIn()).client)
    await project.projects.setStatus({ status: 1 })
    const tab = await open(server.url, { as: firstAdmin })
    onTestFinished(() => server.stop())
    await tab.go(`/project/${id}/live`)
    await tab.click('Notifications')
    await tab.click('Send a test')
    await tab.fill({ Recipient: 'me@example.com' })
    await tab.click('Send')
    await tab.see('The test was sent to me@example.com')
    expect(mail.mails.map(({ recipients }) => recipients)).toEqual([['me@example.com']])
    await tab.page.keyboard.press('Escape')
    await tab.see('Sent', tab.row('me@example.com'))
  })

  it("shows a history between any two times, in the browser's zone", async () => {
    const tab = await openPlant()
    const events = () => tab.rows('Event history')
    await tab.send(100)
    await tab.send(100, 1)
    await tab.go(`/project/${tab.id}/live`)
    await tab.openTab('Event history')
    await expect.poll(events).toHaveLength(1)
    await tab.press('Other')
    const range = tab.page.getByRole('dialog')
    await tab.fill({ From: '2020-07-01T12:00', To: '2020-07-01T11:00' }, range)
    await tab.press('Show')
    await tab.see('The end has to come after the start')
    await tab.fill({ To: '2020-07-01T13:00' }, range)
    await tab.press('Show')
    await expect.poll(events).toEqual([])
    expect(Object.fromEntries(new URLSearchParams(tab.route().split('?')[1]))).toEqual({
      from: '2020-07-01T10:00:00.000Z',
      to: '2020-07-01T11:00:00.000Z',
    })
  })

  it('asks before new files change the etalon of a device that has been heard', async () => {
    const tab = await openPlant()
    const etalon = async () => (await tab.project.devices.get(tab.device)).etalon
    const before = await etalon()
    await tab.send(100)
    await expect
      .poll(async () => (await tab.project.devices.get(tab.device)).lastMessage)
      .toBeTruthy()
    await tab.go(tab.devicePage)
    await tab.press('Upload new files')
    const buffer = Buffer.from(comext.replace(';INT;', ';DINT;'))
    await tab.page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 'PLANT1.COMEXT', mimeType: 'text/plain', buffer })
    await tab.see('Etalons that change on devices already heard')
    const question = tab.page.getByRole('dialog', { name: 'Upload, with these consequences?' })
    await tab.press('Upload files')
    await tab.click('Cancel', question)
    await question.waitFor({ state: 'hidden' })
    expect(await etalon()).toBe(before)
    await tab.press('Upload files')
    await tab.click('Upload files', question)
    await tab.see('The new files are in use')
    expect(await etalon()).not.toBe(before)
  })

  it("draws a preset's chart, zooms it and exports it", async () => {
    const tab = await openPlant()
    const { page, project } = tab
    await project.presets.add({ name: 'Empty' })
    const preset = await project.presets.add({ name: 'Flow' })
    await project.presets.addTrend({ presetId: preset.id, trendId: 1 })
    await tab.send(524)
    await expect
      .poll(async () => (await project.trends.read())[0].values, { timeout: 70_000 })
      .toContain(52.4)
    await tab.go(`/project/presets/${tab.id}`)
    await page.getByRole('link', { name: 'Chart of Flow' }).click()
    await tab.see('52.4 °C')
    expect(await tab.axe()).toEqual([])
    expect(await tab.exported()).toContain('52.4')
    await tab.press('Form of the file')
    const european = page.getByRole('menuitem', { name: /European spreadsheet/ })
    expect(await tab.exported(() => european.click())).toContain(';52,4;°C;UTC+00:00')
    await page.reload()
    await tab.see('52.4 °C')
    expect(await tab.exported(() => tab.press('Export CSV (European)'))).toContain(';52,4;')

    const { x, y, width } = await page.locator('.u-over').boundingBox()
    await page.mouse.move(x + width / 4, y + 50)
    await page.mouse.down()
    await page.mouse.move(x + width / 2, y + 50, { steps: 2 })
    await page.mouse.up()
    await tab.see('Nothing was recorded in this time range.')
    const address = new URLSearchParams(tab.route().split('?')[1])
    const hours = (Date.parse(address.get('to')) - Date.parse(address.get('from'))) / 3_600_000
    expect(hours).toBeCloseTo(0.25, 1)
  })

  it.skipIf(lacksPymodbus('A test read'))(
    'reads a polled device once, and shows its values',
    async () => {
      const port = await startPymodbus({ 1: [['hr', 0, '16bit_int', -215]] })
      const polling = { host: '127.0.0.1', port, unit: 1, interval: 3600, wordOrder: 'big' }
      const { id, project } = await addProject(servers.root)
      const file = 'name;type;address;divider;phUnit\nTEMP;INT;hr:0;10;°C\nGONE;INT;hr:999;;'
      const device = await addDevice(project, 'METER', file, { polling })
      const tab = await open(servers.server.url, { as: firstAdmin })
      await tab.go(`/project/edit/${id}/device/${device.id}`)
      await tab.click('Test read')
      await tab.see(/^Variables read: 1 of 2/)
      expect(await tab.rows('Test read')).toEqual([
        ['MAIN.TEMP', 'hr:0', '-21.5 °C', ''],
        ['MAIN.GONE', 'hr:999', expect.stringContaining('illegal data address'), ''],
      ])
      await tab.click('Show Details', tab.page.getByRole('dialog').getByRole('row').nth(1))
      await expect
        .poll(() => tab.rows('Registers of METER.MAIN.TEMP'))
        .toEqual([
          ['Registers', 'FF29', 'not read'],
          ['ABCD', 'in force-21.5 °C', ''],
          ['CDAB', '-21.5 °C', ''],
          ['BADC', '1,075.1 °C', ''],
          ['DCBA', '1,075.1 °C', ''],
        ])
      expect(await tab.axe()).toEqual([])

      const capabilities = await servers.root.capabilities()
      const features = capabilities.features.filter((name) => name !== 'polling.inspect')
      const json = { ...capabilities, features }
      await tab.page.route('**/v1/capabilities', (route) => route.fulfill({ json }))
      await tab.page.reload()
      await tab.click('Test read')
      await tab.see(/^This server is an older version of Velin, so it cannot show registers/)
    },
  )

  it('gives the cause when a polled device cannot be read', async () => {
    const notModbus = await startProxy(servers.server.url)
    const port = Number(new URL(notModbus.url).port)
    const polling = { host: '127.0.0.1', port, unit: 1, interval: 3600, wordOrder: 'big' }
    const { id, project } = await addProject(servers.root)
    const device = await addDevice(project, 'METER', 'name;type;address\nA;INT;hr:0', { polling })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/edit/${id}/device/${device.id}`)
    await tab.page.getByRole('button', { name: 'Test read' }).click()
    await tab.page.getByRole('dialog').getByRole('alert').getByText(`127.0.0.1:${port}`).waitFor()
    await notModbus.close()
  })

  it('says plainly that a server with only the 81 calls has no monitoring', async () => {
    const tab = await openPlant({}, servers.proxy.url)
    await tab.go(`/project/${tab.id}/live`)
    await tab.see("This server cannot do that: it answers only the specification's calls.")
  })
})
