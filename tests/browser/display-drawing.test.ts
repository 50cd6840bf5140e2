import { defaultDisplayFields, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { box, editorIn, middleOf, openEditor } from './support/editor.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const station = 'name;type\nP1.RUN;BOOL\nP1.FAULT;BOOL\nP2.RUN;BOOL\nP2.FAULT;BOOL\n'

describeInBrowser('drawing in the display editor', (open) => {
  const servers = useServers()
  let project: VelinClient
  let projectId = 0

  beforeAll(async () => {
    ;({ project, id: projectId } = await addProject(servers.root))
    await addDevice(project, 'PS1', station)
  })

  const editing = (elements, { url = servers.server.url, ...options } = {}) =>
    openEditor(open(url, { as: firstAdmin, ...options }), { project, projectId, elements })
  const variable = (tab, name) => tab.page.getByRole('button', { name: new RegExp(`^${name}`) })

  it('brings symbols from the palette by a Czech word, by a drag and by a finger', async () => {
    const tab = await editing({}, { hasTouch: true })
    await tab.canvas.focus()
    await tab.press('/')
    await tab.page.keyboard.type('cerpadlo')
    await tab.press('Enter')
    await tab.see('Pump · 288, 168 · 64 × 64')
    await tab.page.getByLabel('Search the palette').fill('valve')
    await tab.press('ArrowDown', 'ArrowRight', 'ArrowLeft')
    expect(await tab.page.locator('button:focus').getAttribute('aria-label')).toBe('Valve')
    // Its top edge is nearer to the pump's than its centre is, but the centre counts.
    await tab.carry(tab.button('Valve'), 480, 195)

    const [from, to] = [await middleOf(tab.button('Check valve')), await tab.at(96, 80)]
    const screen = await tab.page.context().newCDPSession(tab.page)
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints })
    await touch('touchStart', from)
    await touch('touchMove', { x: from.x + 60, y: from.y })
    await touch('touchMove', to)
    await touch('touchEnd')
    await tab.see(/^Check valve ·/)
    expect(await tab.axe()).toEqual([])
    expect((await tab.save()).symbol).toMatchObject([
      { symbol: 'pump' },
      { symbol: 'valve', positionX: 456, positionY: 176 },
      { symbol: 'checkValve', positionX: 72 },
    ])
  })

  it('makes a pump of a dropped variable, and binds its copy to the other pump', async () => {
    const tab = await editing({})
    await tab.page.getByRole('tab', { name: 'Variables' }).click()
    await tab.carry(variable(tab, 'PS1.P1.RUN'), 160, 96)
    await tab.see('Pump P1 · 128, 64 · 64 × 64')
    await tab.press('Control+d')
    await tab.drag(await tab.at(176, 112), -16, 144)
    await tab.carry(variable(tab, 'PS1.P2.RUN'), 160, 256)
    await tab.see('Bound to PS1.P2.RUN.')
    await tab.element('P1').dblclick()
    await tab.page.keyboard.type('Duty')
    expect((await tab.save()).symbol).toMatchObject([
      { text: 'Duty', variable: 'PS1.P1.RUN', faultWhen: 'PS1.P1.FAULT' },
      { text: 'P2', variable: 'PS1.P2.RUN', faultWhen: 'PS1.P2.FAULT', positionX: 128 },
    ])
  })

  it('moves a group as one, and leaves what is locked alone', async () => {
    const panel = box('Panel', 8, 8, { width: 400, height: 300 })
    const tab = await editing({
      rectangle: [panel],
      textBox: [box('X', 40, 80), box('Y', 40, 160)],
    })
    await tab.element('Panel').click()
    await tab.press('Shift+L')
    await tab.drag(await tab.at(24, 64), 200, 200)
    await tab.press('Control+g', 'Escape')
    await tab.drag(await middleOf(tab.element('X')), 80, 0)
    await tab.see('2 elements · 120, 80 · 96 × 112 · in a group')
    await tab.element('Y').click()
    await tab.press('ArrowDown')
    await tab.page.getByRole('tab', { name: 'Elements' }).click()
    await tab.page.getByRole('button', { name: /^Panel/ }).click()
    await tab.button('Delete').click()
    await tab.see('1 locked element left alone.')
    expect(await tab.axe()).toEqual([])
    const { rectangle, textBox } = await tab.save()
    const { group } = textBox[0]
    expect(rectangle).toEqual([{ ...panel, locked: true }])
    expect(textBox).toEqual([box('X', 120, 80, { group }), box('Y', 120, 168, { group })])
  })

  it('drags one element and all of a crowded display, and lists only the rows in view', async () => {
    const crowd = Array.from({ length: 1000 }, (_, n) => box(`n${n}`, 8, 8))
    const tab = await editing({ label: crowd, textBox: [box('Lone', 200, 120)] })
    await tab.drag(await tab.at(240, 136), 80, 0)
    await tab.press('Control+a')
    await tab.drag(await tab.at(320, 136), 0, 80)
    await tab.see('1,001 elements · 8, 88 · 368 × 144')
    expect(await tab.canvas.locator('[data-key]').count()).toBe(1001)
    await tab.page.getByRole('tab', { name: 'Elements' }).click()
    await tab.button('Lock n999').waitFor()
    expect(await tab.page.getByRole('tabpanel').locator('[aria-pressed]').count()).toBeLessThan(99)
  })

  it('previews a pattern as any device, tells what one lacks, and offers no command', async () => {
    const { project: own, id: ownId } = await addProject(servers.root, 'Stations')
    const files = { A1: station, A2: station, B2: station.replace('P2.FAULT;BOOL\n', '') }
    const deviceIds = []
    for (const [name, file] of Object.entries(files)) {
      deviceIds.push((await addDevice(own, name, file)).id)
    }
    await own.templates.extract({ name: 'STATION', deviceIds, yes: true })
    const command = [box('Start {device}', 8, 8, { variable: '{device}.P1.RUN', value: 1 })]
    const pattern = { ...defaultDisplayFields, name: '{device}', elements: { command } }
    await own.patterns.saveDisplay({ ...pattern, forEach: 'STATION', yes: true })
    const [{ id }] = (await own.patterns.list()).displays
    const tab = editorIn(await open(servers.server.url, { as: firstAdmin }))
    await tab.go(`/project/${ownId}/display/pattern/${id}`)
    await tab.page.getByRole('tab', { name: 'Variables' }).click()
    await tab.page.getByRole('button', { name: /^\{device\}.P2.RUN/ }).click()
    await expect.poll(() => tab.field('Has a fault when').inputValue()).toBe('{device}.P2.FAULT')
    await tab.press('e')
    const preview = tab.page.getByRole('region', { name: 'Preview', exact: true })
    await tab.see('Start A1', preview)
    await tab.see('Live', preview)
    expect(await preview.locator('button[data-key]').count()).toBe(0)
    await preview.getByRole('combobox', { name: 'Preview as' }).fill('b2')
    await tab.page.getByRole('option', { name: /^B2/ }).click()
    await tab.see('This display would be broken for B2')
    await tab.see('1 missing variable: B2.P2.FAULT')
    expect(await tab.axe()).toEqual([])
  })

  it('offers an older server only what it can draw, and says so', async () => {
    const tab = await editing({}, { url: servers.urlOf('only the 81 calls') })
    await tab.see('This server has no symbols, pipes, gauges, links or expressions.')
    await tab.canvas.press('q')
    await tab.page.keyboard.type('p2 run')
    await variable(tab, 'PS1.P2.RUN').waitFor()
    await tab.press('Enter')
    await tab.see(/^Text box /)
    await tab.press('y')
    expect(Object.keys(await tab.save())).toEqual(['textBox'])
  })
})
