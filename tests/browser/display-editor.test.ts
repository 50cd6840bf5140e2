import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { box, middleOf, openEditor } from './support/editor.ts'
import { describeInBrowser, tablet } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

describeInBrowser('the display editor', (open) => {
  const servers = useServers()
  let project: VelinClient
  let projectId = 0

  beforeAll(async () => {
    ;({ project, id: projectId } = await addProject(servers.root))
    await addDevice(project, 'K1')
    await addDevice(project, 'K2', 'name;type;description\nPUMP.RUN;BOOL;Čerpadlo běží\n')
  })

  const editing = (elements, { url = servers.server.url, ...options } = {}) =>
    openEditor(open(url, { as: firstAdmin, ...options }), { project, projectId, elements })

  it('moves, resizes and aligns by mouse, and keeps the keys that it does not know', async () => {
    const tab = await editing({
      textBox: [box('A', 40, 40, { own: [1] }), box('B', 240, 200)],
      note: 'x',
    })
    await tab.drag(await middleOf(tab.element('A')), 37, 18)
    await tab.drag(await middleOf(tab.canvas.locator('[data-x="1"][data-y="1"]')), 30, 15)
    const corner = await tab.canvas.locator('[data-canvas]').boundingBox()
    await tab.drag({ x: corner.x + 10, y: corner.y + 10 }, 400, 300)
    await tab.button('Arrange').click()
    await tab.page.getByRole('menuitem', { name: 'Align left edges' }).click()
    expect(await tab.axe()).toEqual([])
    expect(await tab.save()).toEqual({
      textBox: [box('A', 80, 56, { own: [1], width: 128, height: 48 }), box('B', 80, 200)],
      note: 'x',
    })
  })

  it('refuses new values that are out of bounds, and lets stored ones pass', async () => {
    const tab = await editing({ textBox: [box('A', 40, 40), box('B', 200, 1e9)] })
    await tab.field('Width').fill('0')
    await tab.press('Control+s')
    await tab.see('Give a number from 1 to 100000')
    await tab.field('Width').fill('640')
    await tab.element('A').click()
    await tab.field('Tooltip').fill('x'.repeat(1001))
    await tab.page.getByRole('tab', { name: 'Display' }).click()
    await tab.press('Control+s')
    await tab.see('Give at most 1000 characters')
    await tab.field('Tooltip').fill('Short')
    expect((await tab.save()).textBox).toMatchObject([{ toolTipText: 'Short' }, { positionY: 1e9 }])
  })

  it("does not guess a command's fixed value", async () => {
    const tab = await editing({ command: [box('Go', 40, 40, { value: 1 })] })
    await tab.element('Go').click()
    await tab.field('Value').fill('1,500')
    await tab.see('This can be read two ways. Type 1500 or 1.5.')
    await tab.field('Value').fill('1500')
    expect((await tab.save()).command).toMatchObject([{ value: 1500 }])
  })

  it.each(['Value', 'Width'])('saves nothing while its %s can be read two ways', async (label) => {
    const tab = await editing({ command: [box('Go', 40, 40, { value: 1 })] })
    await tab.element('Go').click()
    await tab.field('Tooltip').fill('Changed')
    await tab.field(label).fill('1,500')
    await tab.click('Save display')
    await expect.poll(() => tab.field(label).evaluate((it) => it.matches(':focus'))).toBe(true)
    expect((await tab.stored()).elements.command[0].toolTipText).toBeUndefined()
  })

  it('drags by the right distance when zoomed, and Escape takes a drag back', async () => {
    const tab = await editing({ textBox: [box('A', 280, 184)] })
    for (let step = 0; step < 3; step++) await tab.button('Zoom in').click()
    await tab.see('200 %')
    await tab.drag(await middleOf(tab.element('A')), 64, 32)
    await tab.page.mouse.down()
    await tab.page.mouse.move(500, 400)
    await tab.press('Escape')
    await tab.page.mouse.up()
    expect(await tab.save()).toEqual({ textBox: [box('A', 312, 200)] })
  })

  it('does everything by keyboard', async () => {
    const tab = await editing({ textBox: [box('A', 40, 40)] })
    await tab.canvas.focus()
    await tab.press('n', 'ArrowRight', 'Alt+ArrowDown', 'Shift+ArrowRight')
    await tab.press('Control+c', 'Control+v', 'Enter')
    await expect.poll(() => tab.page.locator('textarea:focus').count()).toBe(1)
    await tab.press('Control+a', 'B', 'Escape', 'Shift+P', '4')
    await tab.press('g', 'Delete', 'Control+z', 'Control+z', 'Control+z', 'Control+y')
    expect(await tab.save()).toEqual({
      textBox: [box('A', 48, 41, { width: 104 }), box('B', 64, 41, { width: 104 })],
    })
    await tab.press('?')
    await tab.see('Select the next element')
    expect(await tab.axe()).toEqual([])
  })

  it('selects several elements and drags them by touch on a tablet', async () => {
    const elements = { textBox: [box('A', 40, 40), box('B', 200, 120), box('C', 400, 40)] }
    const tab = await editing(elements, { viewport: tablet, hasTouch: true })
    await tab.button('Select several').tap()
    await tab.element('A').tap()
    await tab.element('B').tap()
    const from = await middleOf(tab.element('B'))
    const screen = await tab.page.context().newCDPSession(tab.page)
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints })
    await touch('touchStart', from)
    await touch('touchMove', { x: from.x + 20, y: from.y + 40 })
    await touch('touchMove', { x: from.x + 40, y: from.y + 80 })
    await touch('touchEnd')
    await tab.see('2 elements · 80, 120 · 256 × 112')
    expect((await tab.save()).textBox).toEqual([
      box('A', 80, 120),
      box('B', 240, 200),
      box('C', 400, 40),
    ])
  })

  it('flags a missing variable, and finds another by its description without accents', async () => {
    const tab = await editing({ textBox: [box('A', 40, 40, { variable: 'K1.BOILER.GONE' })] })
    await tab.button('1 missing variable').click()
    await tab.see('The project has no such variable.')
    expect(await tab.element('A').getAttribute('data-doubt')).toBe('missing')
    await tab.page.getByRole('combobox', { name: 'Variable' }).fill('bezi cerpadlo')
    await tab.see('1 variable found.')
    expect(await tab.axe()).toEqual([])
    await tab.press('ArrowDown', 'Enter')
    await tab.field('Words for values').fill('0 = Off\n1=On')
    await tab.field('Fill').fill('#102030')
    await expect.poll(() => tab.element('A').getAttribute('data-doubt')).toBeNull()
    expect((await tab.save()).textBox).toEqual([
      box('A', 40, 40, {
        variable: 'K2.PUMP.RUN',
        states: { 0: 'Off', 1: 'On' },
        backColor: '#102030',
      }),
    ])
  })

  it("sets a command's range and a graph's trends, and one property on several elements", async () => {
    const tab = await editing({})
    await tab.button('Add a command').click()
    await tab.field('Writes').selectOption('range')
    await tab.field('Minimum').fill('-3,5')
    await tab.page.keyboard.press('ArrowUp')
    await tab.button('Add a graph').click()
    await tab.page.getByRole('combobox', { name: 'Or add trends one by one' }).click()
    await tab.page.getByRole('option', { name: /K1.BOILER.FLOW_TEMP/ }).click()
    await tab.page.getByRole('tab', { name: 'Elements' }).click()
    await tab.button('Select 2 elements').click()
    await tab.page.getByRole('tab', { name: 'Properties' }).click()
    await tab.field('Size in points').fill('18')
    const { command, graph } = await tab.save()
    expect(command).toMatchObject([{ min: -2.5, max: 100, fontSize: 18 }])
    expect(command[0]).not.toHaveProperty('value')
    expect(graph).toMatchObject([{ variables: ['K1.BOILER.FLOW_TEMP'], fontSize: 18 }])
  })

  it('names the line of an error in the raw JSON, and applies it once it is right', async () => {
    const tab = await editing({})
    await tab.button('Raw JSON').click()
    const text = tab.page.getByRole('textbox', { name: 'Raw JSON' })
    await text.fill('{"name": "Raw",\n"elements": {"textBox": [{"width": "wide"}]}}')
    await tab.button('Apply').click()
    await tab.see(/^Line 2: .*width/)
    await text.fill('{"name": "Raw", "elements": {"textBox": [{"text": "Typed"}]}}')
    await tab.button('Apply').click()
    expect(await tab.save()).toEqual({ textBox: [{ text: 'Typed' }] })
    expect((await tab.stored()).name).toBe('Raw')
  })

  it('sends nothing without a change, and asks before changes are left behind', async () => {
    const tab = await editing({ textBox: [box('A', 40, 40)] })
    const { version } = await tab.stored()
    await tab.button('Save display').click()
    await tab.see('No changes detected')
    await tab.field('Title').fill('Typed')
    await tab.see('Unsaved changes')
    await tab.page.getByRole('link', { name: 'Show' }).click()
    await tab.button('Stay').click()
    expect(await tab.field('Title').inputValue()).toBe('Typed')
    expect((await tab.stored()).version).toBe(version)
  })

  it.each(serverKinds)(
    "shows both versions of a stale save on %s, and loses neither's work",
    async (kind) => {
      const tab = await editing({ textBox: [box('A', 40, 40)] }, { url: servers.urlOf(kind) })
      await tab.field('Title').fill('Mine')
      await tab.drag(await middleOf(tab.element('A')), 40, 0)
      const elements = { textBox: [box('A', 40, 40), box('Theirs', 8, 200)] }
      await project.displays.edit({ id: tab.id, title: 'Their title', height: 480, elements })
      await tab.button('Save display').click()
      await tab.see('Their title')
      expect(await tab.axe()).toEqual([])
      expect((await tab.stored()).title).toBe('Their title')
      await tab.button('Save mine').click()
      await tab.see('Display successfully edited')
      expect(await tab.stored()).toMatchObject({
        title: 'Mine',
        height: 480,
        elements: { textBox: [box('A', 80, 40), box('Theirs', 8, 200)] },
      })
    },
  )

  it('is not in conflict with a change of the order, and keeps that order', async () => {
    const tab = await editing({})
    await tab.field('Title').fill('Mine')
    await project.displays.reorder({ displays: [{ id: tab.id, order: 77 }] })
    await tab.save()
    expect(await tab.stored()).toMatchObject({ title: 'Mine', order: 77 })
  })
})
