import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { blinks, openBeside } from '../support/alarm-past.ts'
import { addMarkedPlant } from '../support/marked-plant.ts'
import { startProxy } from '../support/proxy.ts'
import { addAccount } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser, type Tab } from './support/index.ts'
import { useServers } from './support/servers.ts'

const minute = 60_000
const hour = 60 * minute
const tank = 'EAST.TANK.FULL'

const legendOf = ({ page }: Tab) =>
  page.locator('button[title*=ST\\.][aria-pressed]').allTextContents()

async function pick({ page }: Tab, search: string, option: string | RegExp): Promise<void> {
  await page.getByPlaceholder('Find a trend').fill(search)
  await page.getByRole('option', { name: option }).click()
  await page.keyboard.press('Escape')
}

describeInBrowser('the page of trends', (open) => {
  const servers = useServers()
  let services: Awaited<ReturnType<typeof openBeside>>
  beforeAll(async () => {
    services = await openBeside(servers.server)
  })
  afterAll(() => services.close())

  async function addPlant() {
    const plant = await addMarkedPlant(servers.root, services)
    const start = Math.floor(Date.now() / minute) * minute - 3 * hour
    await plant.record(tank, [
      [start - 24 * hour, 0],
      [start, 1],
    ])
    await plant.play([
      [start, tank, 'raise'],
      [start + hour, tank, 'return'],
      ...blinks('WEST.TANK.FULL', start, 1, minute),
    ])
    return plant
  }

  it('draws trends with no preset, compares, marks, and saves them as a preset', async () => {
    const { projectId, project } = await addPlant()
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    await tab.go(`/project/${projectId}/live/trends?range=8h`)
    await pick(tab, 'east full', /Tank full/)
    await page.getByLabel('Compare with').selectOption('A day earlier')
    expect(tab.route()).toContain(`trend=${tank}&compare=day`)
    await tab.see(/Times are in Europe\/Prague, and the project is in UTC\. Dashed: /)
    await expect
      .poll(() => legendOf(tab))
      .toEqual([
        expect.stringMatching(/^EAST · Tank full –/),
        expect.stringMatching(/\(earlier\) –/),
      ])

    await page.getByRole('button', { name: /: 1 raised, High$/ }).focus()
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('Enter')
    const details = page.getByRole('region', { name: 'What the mark stands for' })
    await tab.see('Returned', details)
    await page.getByRole('button', { name: /: 2 changes of configuration$/ }).click()
    await tab.see(/EAST.TANK.FULL trend: /, details)
    expect(await details.innerText()).not.toMatch(/PUMP|WEST/)
    expect(await details.getByRole('link').last().getAttribute('href')).toContain(
      `/history/${projectId}/`,
    )
    expect(await tab.axe()).toEqual([])

    await pick(tab, 'pump', 'Add all 2')
    const adding = page.waitForResponse('**/preset/Night?*')
    await tab.click('Save as a preset')
    await tab.fill({ Name: 'Night' })
    await tab.click('Save', page.getByRole('dialog'))
    await expect.poll(() => tab.route()).toContain('preset=')
    const [preset] = await project.presets.list()
    // The one call, and so the one revision, made it whole.
    expect(await (await adding).text()).toContain('WEST.PUMP.FAULT')
    expect(preset.trends.map(({ fullVariable }) => fullVariable).sort()).toEqual([
      'EAST.PUMP.FAULT',
      tank,
      'WEST.PUMP.FAULT',
    ])
  })

  it('leads a user from an alarm to its chart, and offers only what they may see', async () => {
    const { projectId, project } = await addPlant()
    await project.projects.setStatus({ status: 1 })
    const { id: userId, username, password } = await addAccount(servers.root, 'users')
    await project.members.addUser({ username, selector: 'district=EAST' })
    await project.members.setRights({ userId, level: 3 })
    const tab = await open(servers.server.url)
    const { page } = tab
    await page.goto(`${servers.server.url}/runner/#/project/${projectId}/alarms`)
    await tab.fill({ Username: username, Password: password })
    await tab.click('Sign in')
    await page.getByRole('link', { name: `Chart of ${tank}` }).click()
    await page.getByRole('button', { name: /: 1 raised, High$/ }).waitFor()
    expect(await page.getByText(/configuration|Save as/).count()).toBe(0)
    await page.getByPlaceholder('Find a trend').fill('pump')
    await expect
      .poll(() => page.getByRole('listbox').getByRole('option').allTextContents())
      .toEqual(['EAST.PUMP.FAULT · Pump fault'])
    await page.goto(`${page.url()}&trend=WEST.TANK.FULL`)
    await tab.see(/^No trend: WEST.TANK.FULL/)
    await page.goto(`${page.url()}&compare=month`)
    await tab.see(/not understood, and is left out: compare=month$/)
  })

  it('gives up a read that nobody waits for, and does without marks on an older server', async () => {
    const { projectId } = await addPlant()
    const older = await startProxy(servers.server.url, {
      onlySpecified: false,
      without: ['trends.marks'],
    })
    onTestFinished(() => older.close())
    const tab = await open(older.url, { as: firstAdmin })
    const { page } = tab
    await tab.go(`/project/${projectId}/live/trends?trend=${tank}&range=8h`)
    await expect.poll(() => legendOf(tab)).toHaveLength(1)
    expect(await page.getByLabel('Marks').count()).toBe(0)
    expect(older.requests.join()).not.toContain('/marks')

    await page.route('**/v1/trends?*', () => {})
    for (const leave of ['5 y', 'Alarm history']) {
      const asked = page.waitForRequest('**/v1/trends?*')
      await page.getByText(leave === '5 y' ? '1 y' : '30 d', { exact: true }).click()
      const request = await asked
      const failed = page.waitForEvent('requestfailed', (one) => one === request)
      await page.getByText(leave, { exact: true }).click()
      expect((await failed).failure()?.errorText).toBe('net::ERR_ABORTED')
    }
  })
})
