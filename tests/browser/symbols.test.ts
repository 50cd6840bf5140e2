import { expect, it } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { openEditor } from './support/editor.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const comext = `name;type;description;divider;phUnit;min;max
P1.RUN;BOOL;Pump runs;;;;
P1.FAULT;BOOL;Pump fault;;;;
TANK.LEVEL;INT;Level;10;m;0;4
`

const station = {
  symbol: [
    {
      symbol: 'pump',
      positionX: 40,
      positionY: 40,
      variable: 'K1.P1.RUN',
      faultWhen: 'K1.P1.FAULT',
    },
    { symbol: 'tank', positionX: 200, positionY: 40, rotation: 90, variable: 'K1.TANK.LEVEL' },
    { symbol: 'pmup', positionX: 400, positionY: 40 },
  ],
  label: [{ text: 'Navy', positionY: 200, frontColor: '#0f2f5a' }],
}

describeInBrowser('symbols', (open) => {
  const servers = useServers()

  it('are found, turned and corrected in the editor', async () => {
    const { project, id: projectId } = await addProject(servers.root)
    const elements = { symbol: [{ symbol: 'vlave', positionX: 40, positionY: 40 }] }
    const tab = await openEditor(open(servers.server.url, { as: firstAdmin }), {
      project,
      projectId,
      elements,
    })
    await tab.element('vlave').click()
    await tab.see('There is no symbol "vlave". Did you mean Valve?')
    await tab.field('Symbol').selectOption('Valve')
    await tab.button('Flip left to right').click()
    await tab.page.getByLabel('Search the palette').fill('vodojem')
    await tab.carry(tab.button('Tank'), 320, 200)
    await tab.button('Turn right').click()
    expect(await tab.axe()).toEqual([])
    expect((await tab.save()).symbol).toMatchObject([
      { symbol: 'valve', flipped: true },
      { symbol: 'tank', rotation: 90, positionX: 240, positionY: 136, width: 160, height: 128 },
    ])
  })

  it('show a device, in light and dark, and no state once the connection is lost', async () => {
    const { project, id: projectId } = await addProject(servers.root)
    const device = await fakeDevice(servers.server, { comext })
    device.identificator = (await addDevice(project, 'K1', comext)).identificator
    const auto = await project.displays.add({
      name: 'Auto',
      elements: { ...station, scheme: 'auto' },
    })
    const fixed = await project.displays.add({ name: 'Fixed', elements: station })
    const tab = await open(servers.server.url, { as: firstAdmin, colorScheme: 'dark' })
    const { page } = tab
    const styleOf = (selector: string, name: 'color' | 'backgroundColor') =>
      page.locator(selector).evaluate((drawn, key) => getComputedStyle(drawn)[key], name)
    const pump = page.locator('[data-symbol=pump]')
    async function report(run: number, fault: number): Promise<string | null> {
      await device.send({ 'P1.RUN': run, 'P1.FAULT': fault, 'TANK.LEVEL': 30 })
      return pump.textContent()
    }

    await tab.go(`/project/${projectId}/display/show/${fixed.id}`)
    expect(await styleOf('[data-canvas]', 'backgroundColor')).toBe('rgb(226, 229, 233)')
    expect(await styleOf('[data-kind=label]', 'color')).toBe('rgb(15, 47, 90)')
    await tab.go(`/project/${projectId}/display/show/${auto.id}`)
    await expect.poll(() => styleOf('[data-canvas]', 'backgroundColor')).toBe('rgb(28, 33, 39)')
    expect(await styleOf('[data-kind=label]', 'color')).not.toBe('rgb(15, 47, 90)')

    await expect.poll(() => report(0, 1)).toBe(' Pump, stopped, fault')
    await expect.poll(() => report(1, 0)).toBe(' Pump, running')
    expect(await page.locator('[data-level]').getAttribute('data-level')).toBe('0.75')
    await page.getByRole('img', { name: 'There is no symbol "pmup"' }).waitFor()
    expect(await tab.axe()).toEqual([])

    tab.allow(/ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY/)
    await servers.server.stop()
    await expect.poll(() => pump.textContent()).toMatch(/^ Pump, state unknown \(Stale/)
    expect(await page.locator('[data-level]').count()).toBe(0)
  })
})
