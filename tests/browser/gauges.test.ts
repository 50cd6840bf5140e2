import { expect, it } from 'vitest'
import { addAccount } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { addStation } from '../support/station.ts'
import { openEditor } from './support/editor.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const levels = Array.from({ length: 60 }, (_, index) => `TANK.L${index}`)
const file = `name;type;alarm;trend;min;max;below;above;phUnit
P1.PRESSURE;INT;yes;yes;0;10;2;8;bar
P1.SPEED;INT;;;0;100;;90;rpm
P1.REMOTE;BOOL;;;;;;;
P1.FLOW;REAL;;;;;;;
${levels.map((name) => `${name};INT;;yes;;;;;`).join('\n')}
`
const pressure = 'PLANT1.P1.PRESSURE'
const speed = 'PLANT1.P1.SPEED'

const elements = {
  dial: [{ positionX: 20, positionY: 20, variable: pressure }],
  bar: [{ positionX: 200, positionY: 20, variable: speed }],
  sparkline: [speed, ...levels.map((name) => `PLANT1.${name}`)].map((variable, index) => ({
    positionX: 320,
    positionY: 20 + Math.min(index, 1) * 64,
    variable,
  })),
  command: [
    { positionY: 240, text: 'Stop', variable: speed, value: 0, visibleWhen: 'PLANT1.P1.REMOTE' },
  ],
  textBox: [{ positionY: 300, text: 'Burst', visibleWhen: 'PLANT1.P1.FLOW > 50' }],
}

describeInBrowser('gauges and expressions', (open) => {
  const servers = useServers()

  async function operate(level: number) {
    const station = await addStation(servers.server, servers.root, file)
    const { project, device } = station
    await project.displays.add({ name: 'Station', width: 640, height: 400, elements })
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(servers.root, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level })
    await station.settle()
    await device.send({ 'P1.PRESSURE': 5, 'P1.SPEED': 120, 'P1.REMOTE': 1 })
    await station.settle()
    const tab = await open(servers.server.url)
    const trendReads: string[] = []
    tab.page.on('request', (request) => {
      if (request.url().includes('/trends')) trendReads.push(request.url())
    })
    await tab.page.goto(`${servers.server.url}/runner`)
    await tab.fill({ Username: user.username, Password: user.password })
    await tab.click('Sign in')
    await tab.see('5 bar')
    const drawn = (kind: string) => tab.page.locator(`[data-kind=${kind}]`).first()
    return { ...station, tab, drawn, trendReads, tooltip: tab.page.getByRole('tooltip') }
  }

  it('draw the limits in force, share a read of trends, and follow their conditions', async () => {
    const { tab, drawn, device, tooltip, trendReads } = await operate(2)
    await tab.see('No trend is recorded')
    expect(new URL(trendReads[0]).searchParams.getAll('variables')).toHaveLength(61)
    expect(await drawn('dial').locator('[data-pointer="0.500"]').count()).toBe(1)
    await drawn('dial').hover()
    await tab.see(/Low\s2 · High\s8/, tooltip)
    await drawn('bar').hover()
    await tab.see('Above the scale', tooltip)
    // Its alarm is switched off.
    expect(await tooltip.textContent()).not.toContain('90')
    expect(await tab.axe()).toEqual([])

    const stop = tab.page.getByRole('button', { name: 'Stop' })
    expect([await stop.count(), await drawn('textBox').count()]).toEqual([1, 0])
    await device.send({ 'P1.REMOTE': 0, 'P1.FLOW': Number.NaN })
    await stop.waitFor({ state: 'detached' })
    expect(await drawn('textBox').getAttribute('data-doubt')).toBe('bad')

    // A phone lists the commands beside the picture.
    await tab.page.setViewportSize({ width: 390, height: 800 })
    await device.send({ 'P1.REMOTE': 1 })
    await tab.see('Stop', tab.page.getByRole('region', { name: 'Commands' }))
    await device.send({ 'P1.REMOTE': 0 })
    await expect.poll(() => stop.count()).toBe(0)
  })

  it('give a user without AET the value and its range, but no limit and no trend', async () => {
    const { tab, drawn, tooltip, trendReads } = await operate(1)
    await tab.see('Trends are not available')
    await drawn('dial').hover()
    await tab.see('Scale 0 to 10', tooltip)
    expect(await tooltip.textContent()).not.toContain('High')
    expect(trendReads).toEqual([])
  })

  it('are set in the editor, which completes names and tells where a mistake is', async () => {
    const { project, projectId } = await addStation(servers.server, servers.root, file)
    const editor = await openEditor(open(servers.server.url, { as: firstAdmin }), {
      project,
      projectId,
      elements: { dial: elements.dial },
    })
    const { page, canvas, button, see } = editor
    const field = (name: string) => page.getByRole('combobox', { name, exact: true })
    await canvas.locator('[data-kind=dial]').click()
    await see('Left empty, it is the variable’s 0 to 10.')
    await field('Visible when').pressSequentially('!remo')
    await page.getByRole('option', { name: /PLANT1.P1.REMOTE/ }).waitFor()
    await page.keyboard.press('Enter')
    await page.keyboard.type(' == 1')
    await button('Add a colour rule').click()
    await field('Colour 1 when').fill(`${speed} > > 5`)
    await see(/^At character 19 /)
    await field('Colour 1 when').fill('PLANT1.P1.SPED > 5')
    await see('At character 1: there is no variable PLANT1.P1.SPED.')
    await field('Colour 1 when').fill(`${speed} > 5`)
    expect((await editor.save()).dial).toMatchObject([
      {
        visibleWhen: '!PLANT1.P1.REMOTE == 1',
        colorWhen: [{ when: `${speed} > 5`, color: '#f2c230' }],
      },
    ])
  })
})
