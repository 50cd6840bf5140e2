import { readFileSync } from 'node:fs'
import { commandAnswers, datagramKinds, decodeDatagram } from '@velin/sdk'
import { expect, it, onTestFinished } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const comext = `name;type;description;alarm;event;trend;divider;phUnit
BOILER.TEMP;INT;Flow temperature;;;yes;10;°C
BOILER.FAULT;BOOL;Burner fault;yes;yes;;;
PUMP.SETPOINT;INT;Setpoint;;;;10;bar
`
const boilerDisplay = {
  name: 'Boiler',
  elements: {
    textBox: [
      { positionX: 20, positionY: 20, text: 'Flow', variable: 'K1.BOILER.TEMP' },
      { positionX: 20, positionY: 70, text: 'Burner', variable: 'K1.BOILER.FAULT' },
    ],
    command: [
      { positionY: 120, text: 'Set pressure', variable: 'K1.PUMP.SETPOINT', min: 1, max: 5 },
      { positionY: 180, text: 'Reset', variable: 'K1.BOILER.FAULT', value: 0 },
    ],
    graph: [{ positionX: 300, variables: ['K1.BOILER.TEMP'] }],
  },
}
const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true }
const chosen = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

const commandsOf = (device) =>
  device.received
    .map((bytes) => decodeDatagram(bytes, Object.values(datagramKinds)))
    .map(({ kind, offset, payload }) => ({ kind, at: offset, bytes: [...payload] }))

describeInBrowser('the runner', (open) => {
  const servers = useServers()
  let identificators = 7000

  const startDevice = () => fakeDevice(servers.server, { identificator: ++identificators, comext })

  async function signedIn(user, { url = servers.server.url, ...options } = {}) {
    const tab = await open(url, options)
    await tab.page.goto(`${url}/runner`)
    await tab.fill({ Username: user.username, Password: user.password })
    await tab.click('Sign in')
    return tab
  }

  /** Reports until the value shows, as a new device's first datagram may come before it is known. */
  async function showValue(tab, device, temperature, fault = 0) {
    const shown = tab.page.getByText(`${temperature / 10} °C`, { exact: true })
    const reportAndCount = async () => {
      await device.send({ 'BOILER.TEMP': temperature, 'BOILER.FAULT': fault })
      return shown.count()
    }
    await expect.poll(reportAndCount, { interval: 300 }).toBeGreaterThan(0)
  }

  async function plantWithUser(level, fields = {}) {
    const { id, project } = await addProject(servers.root)
    const device = await startDevice()
    const { identificator, port } = device
    await addDevice(project, 'K1', comext, {
      identificator,
      port,
      ipAddress: '127.0.0.1',
      ...fields,
    })
    await project.displays.add(boilerDisplay)
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(servers.root, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level })
    return { id, project, device, user }
  }

  it("goes the whole way, from an admin's upload to a command that the device receives", async () => {
    const { id, project } = await addProject(servers.root)
    const user = await addAccount(servers.root, 'users')
    const device = await startDevice()
    await project.projects.setStatus({ status: 1 })

    const admin = await open(servers.server.url, { as: firstAdmin })
    await admin.go(`/device/add/${id}`)
    await admin.page.locator('input[type=file]').setInputFiles(chosen('K1.COMEXT', comext))
    const { identificator, port } = device
    await admin.fill({
      Identificator: `${identificator}`,
      Port: `${port}`,
      'Static IP': '127.0.0.1',
    })
    await admin.click('Add device')
    await admin.click('Skip')
    await admin.click('Add multiple displays')
    const displayFile = chosen('boiler.json', JSON.stringify(boilerDisplay))
    await admin.page.getByRole('dialog').locator('input[type=file]').setInputFiles(displayFile)
    await admin.click('Upload')
    await admin.see('Listed displays where succesfully uploaded: Boiler')
    await admin.page.keyboard.press('Escape')
    await admin.go(`/project/edit/${id}?users=open`)
    const users = admin.page.getByRole('region', { name: 'Users' })
    await admin.fill({ Username: user.username }, users)
    await admin.click('Add user', users)
    for (const level of [1, 2]) {
      await admin.click('Raise rights', users)
      await admin.click(`Change admin rights to: ${level}`)
      await admin.see('Rights change successful')
    }

    const tab = await signedIn(user)
    await showValue(tab, device, 715)
    await tab.see('No active alarms')
    await device.send({ 'BOILER.FAULT': 1 })
    const banner = tab.page.getByRole('region', { name: 'Alarm banner' })
    await tab.see('Burner fault', banner)
    await tab.page.locator('[data-alarm=unacknowledged]', { hasText: 'Burner' }).waitFor()
    expect(await tab.axe()).toEqual([])
    await tab.click('Acknowledge K1.BOILER.FAULT', banner)
    await tab.see(/^Acknowledged/, banner)
    expect(await project.alarms.list()).toMatchObject([{ acknowledgedBy: user.username }])

    await tab.click('Set pressure')
    await tab.fill({ 'New value': '5.5' })
    await tab.see('The value is outside the range.')
    expect(await tab.page.getByRole('button', { name: 'Send' }).isDisabled()).toBe(true)
    await tab.fill({ 'New value': '4,2' })
    expect(commandsOf(device)).toEqual([])
    await tab.click('Send')
    await tab.see(/^Confirmed/)
    expect(commandsOf(device)).toEqual([{ kind: datagramKinds.write, at: 3, bytes: [0, 42] }])
    expect(await tab.axe()).toEqual([])
  })

  it.each(['drop', 504])(
    'does not call a command failed when its answer is lost: %s',
    async (fate) => {
      const { device, user } = await plantWithUser(1)
      const proxy = await startProxy(servers.server.url, { onlySpecified: false })
      onTestFinished(proxy.close)
      const tab = await signedIn(user, { url: proxy.url })
      tab.allow(504, /net::ERR_/)
      await showValue(tab, device, 500)
      proxy.interfere = ({ url }) => (url.endsWith('/runner/commands') ? fate : undefined)
      await tab.click('Reset')
      await tab.click('Send')
      await tab.see(/may or may not have been carried out/)
    },
  )

  it('tells a refused command from an unanswered one, sends each once, and saves to flash', async () => {
    const { device, user } = await plantWithUser(1, { type: ['saveToFlash'] })
    const tab = await signedIn(user)
    await showValue(tab, device, 500)
    for (const [answer, outcome] of [
      [commandAnswers.notNow, /^Refused/],
      [undefined, /^No answer/],
    ]) {
      device.answer = answer
      await tab.click('Reset')
      await tab.page.getByRole('button', { name: 'Send' }).dblclick()
      await tab.see(outcome)
      await tab.page.getByRole('dialog').getByText('Close').click()
    }
    device.answer = commandAnswers.done
    await tab.click('Save to flash')
    await tab.page.getByRole('menuitem', { name: 'K1' }).click()
    await tab.click('Send')
    await tab.see(/^Confirmed/)
    const { write, saveToFlash } = datagramKinds
    expect(commandsOf(device).map(({ kind }) => kind)).toEqual([write, write, saveToFlash])
  })

  it('follows a change of rights, extraConf and status without a reload', async () => {
    const { project, device, user } = await plantWithUser(0)
    const tab = await signedIn(user)
    // A request may be under way at the moment when its right is taken away.
    tab.allow(403)
    await showValue(tab, device, 500)
    const count = (role, name) => tab.page.getByRole(role, { name, exact: true }).count()
    expect([await count('button', 'Reset'), await count('link', 'Alarms')]).toEqual([0, 0])
    await project.members.setRights({ userId: user.id, level: 2 })
    await expect.poll(() => count('button', 'Reset')).toBe(1)
    await expect.poll(() => count('link', 'Alarms')).toBe(1)
    await project.members.setExtraConf({ userId: user.id, extraConf: 'K1=PUMP' })
    await tab.page.getByText('Burner').waitFor({ state: 'detached' })
    await project.projects.setStatus({ status: 3 })
    await tab.see('The project cannot be opened')
    await tab.click('Your projects')
    await tab.see('Not in service')
    expect(await tab.axe()).toEqual([])
  })

  it('marks every value and locks commands while the connection is lost, then recovers', async () => {
    const { device, user } = await plantWithUser(2)
    const proxy = await startProxy(servers.server.url, { onlySpecified: false })
    onTestFinished(proxy.close)
    const tab = await signedIn(user, { url: proxy.url })
    tab.allow(/net::ERR_/)
    await showValue(tab, device, 500)
    await tab.page.getByRole('img', { name: 'Graph: K1.BOILER.TEMP' }).waitFor()
    proxy.interfere = () => 'drop'
    proxy.dropConnections()
    await tab.see('The connection is lost')
    await tab.see('Alarms are not being received')
    expect(await tab.page.locator('[data-kind=textBox][data-doubt=stale]').count()).toBe(2)
    expect(await tab.page.getByRole('button', { name: 'Reset' }).count()).toBe(0)
    expect(await tab.axe()).toEqual([])
    proxy.interfere = undefined
    await showValue(tab, device, 610)
    expect(await tab.page.locator('[data-doubt]').count()).toBe(0)
  })

  it("marks a silent device's values as stale, in the console's view too", async () => {
    const { id, project, device, user } = await plantWithUser(0, { timeout: 2 })
    const tab = await signedIn(user)
    await showValue(tab, device, 500)
    await tab.see('Stale values: 3')
    const [display] = await project.displays.list()
    const admin = await open(servers.server.url, { as: firstAdmin })
    await admin.go(`/project/${id}/display/show/${display.id}`)
    await admin.page.locator('[data-doubt=stale]', { hasText: '50 °C' }).hover()
    await admin.see(/^Stale: this is the last known value/)
    await showValue(admin, device, 620)
  })

  it('shelves alarms, lists events, and draws and exports a preset', async () => {
    const { project, device, user } = await plantWithUser(3)
    const [trend] = await project.definitions.listTrends()
    const preset = await project.presets.add({ name: 'Temperatures' })
    await project.presets.addTrend({ presetId: preset.id, trendId: trend.id })
    const tab = await signedIn(user)
    const pages = tab.page.getByRole('navigation', { name: 'Pages' })
    await showValue(tab, device, 500)
    await device.send({ 'BOILER.FAULT': 1 })
    await tab.click('Alarms', pages)
    await tab.click('Shelve K1.BOILER.FAULT')
    await tab.click('Shelve')
    await tab.see('No active alarms')
    expect(await project.alarms.list()).toMatchObject([{ state: 'shelved' }])
    expect(await tab.axe()).toEqual([])
    await tab.click('Events', pages)
    await tab.see('Burner fault', tab.page.getByRole('table', { name: 'Event history' }))
    await tab.click('Trends', pages)
    await tab.page.getByRole('img', { name: 'Temperatures' }).waitFor()
    expect(await tab.axe()).toEqual([])
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.click('Export CSV'),
    ])
    expect(download.suggestedFilename()).toBe('Temperatures.csv')
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/time/i)
  })

  it("fits a phone, lists the active displays in order, and loads none of the admin's code", async () => {
    const { project, device, user } = await plantWithUser(2)
    await project.displays.add({ name: 'Hidden', active: false })
    await project.displays.add({ name: 'second', title: 'Before it', order: -1 })
    const tab = await signedIn(user, { ...phone, colorScheme: 'dark' })
    const displays = tab.page.getByRole('navigation', { name: 'Displays' })
    await expect
      .poll(() => displays.getByRole('link').allTextContents())
      .toEqual(['Before it', 'Boiler'])
    await tab.click('Boiler')
    await showValue(tab, device, 500)
    await tab.see('50 °C', tab.page.getByRole('list', { name: 'Values' }))
    expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(390)
    expect(await tab.axe()).toEqual([])
    await tab.click('Reset')
    await tab.click('Send')
    await tab.see(/^Confirmed/)

    const scripts = await tab.page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').map(({ name }) => name)
      const read = async (url) => (await fetch(url)).text()
      return (await Promise.all(urls.filter((url) => url.endsWith('.js')).map(read))).join()
    })
    expect(scripts).toContain('velin.runnerToken')
    expect(scripts).not.toMatch(/\/admin\/logs|Manage Admins|Raw JSON/)
  })

  it('refuses a wrong password, and signs out after a change of it', async () => {
    const { user } = await plantWithUser(0)
    const tab = await signedIn({ ...user, password: 'wrong' })
    tab.allow(401)
    await tab.page.getByRole('alert').waitFor()
    expect(await tab.axe()).toEqual([])
    await tab.fill({ Password: user.password })
    await tab.click('Sign in')
    await tab.see('Burner')
    await tab.click('Account', tab.page.getByRole('banner'))
    await tab.page.getByRole('menuitem', { name: 'Change password' }).click()
    await tab.fill({
      'Old password': user.password,
      'New password': 'žluťoučký',
      'Confirm new password': 'žluťoučký',
    })
    await tab.click('Save')
    await tab.see('Password successfuly changed')
    await tab.fill({ Username: user.username, Password: 'žluťoučký' })
    await tab.click('Sign in')
    await tab.see('Burner')
    await tab.click('CZ: Česky', tab.page.getByRole('banner'))
    await tab.click('Účet', tab.page.getByRole('banner'))
    await tab.page.getByRole('menuitem', { name: 'Odhlásit se' }).click()
    await tab.see('Uživatelské jméno')
  })

  it('shows an admin what a user gets, and lets them change nothing', async () => {
    const { id, project, device, user } = await plantWithUser(2)
    await project.members.setExtraConf({ userId: user.id, extraConf: 'K1=BOILER' })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.page.goto(`${servers.server.url}/runner/#/view-as/${id}/${user.id}`)
    await tab.see(new RegExp(`^This is what ${user.username} sees`))
    await showValue(tab, device, 500, 1)
    await tab.see('Burner fault')
    expect(await tab.page.getByText(/^(Set pressure|Acknowledge)$/).count()).toBe(0)
    await tab.click('Reset')
    expect(await tab.page.getByRole('button', { name: 'Send' }).isDisabled()).toBe(true)
    expect(await tab.axe()).toEqual([])
  })
})
