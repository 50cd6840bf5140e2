import type { DisplayElements, VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { box, editorIn, middleOf, openEditor } from './support/editor.ts'
import { describeInBrowser, type Tab } from './support/index.ts'
import { useServers } from './support/servers.ts'

const clashRows = ({ page }: Tab) =>
  page
    .getByRole('alert')
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)))

const texts = ({ textBox = [] }: DisplayElements) => textBox.map(({ text }) => text)

/** Presses a button whose save reaches the server, while the answer never comes back. */
async function loseAnswer(tab: Tab, button: string): Promise<void> {
  tab.allow(/ERR_CONNECTION_RESET/)
  await tab.page.route('**/api/display/**', async (route) => {
    if (route.request().method() === 'GET') return route.fallback()
    await route.fetch()
    await route.abort('connectionreset')
  })
  await tab.click(button)
  await tab.see(/^The connection to .* failed/)
  await tab.page.unrouteAll()
}

describeInBrowser('two editors of one display', (open) => {
  const servers = useServers()
  let project: VelinClient
  let projectId = 0
  const [panel, a, b] = [box('Ground', 8, 8), box('A', 40, 120), box('B', 240, 200)]

  beforeAll(async () => {
    ;({ project, id: projectId } = await addProject(servers.root))
  })

  const signedIn = () => open(servers.server.url, { as: firstAdmin })

  async function editing() {
    const elements = { textBox: [panel, a, b] }
    const tab = await openEditor(signedIn(), { project, projectId, elements })
    const theySave = (textBox, fields = {}) =>
      project.displays.edit({ id: tab.id, elements: { textBox }, ...fields })
    const move = async (text, by) => tab.drag(await middleOf(tab.element(text)), by, 0)
    return { ...tab, theySave, move }
  }

  it("are merged unasked, and no undo takes back the other's work", async () => {
    const tab = await editing()
    await tab.move('A', 80)
    const theirs = [b, { ...panel, backColor: 'red' }, a, box('New', 400, 320)]
    await tab.theySave(theirs, { name: 'Renamed' })
    expect((await tab.save()).textBox).toEqual(theirs.with(2, { ...a, positionX: 120 }))
    await tab.see('Someone else has saved meanwhile. Their changes to 3 elements are kept.')
    await tab.see('They have renamed it to Renamed.')
    await tab.canvas.focus()
    await tab.press('Control+z', 'Control+z')
    await tab.see('Unsaved changes')
    expect((await tab.save()).textBox).toEqual(theirs)
    expect((await tab.stored()).name).toBe('Renamed')
  })

  it('see every clash, and settle each by itself', async () => {
    const tab = await editing()
    await tab.field('Title').fill('Mine')
    await tab.move('A', 80)
    await tab.move('B', 80)
    await tab.theySave([panel, { ...b, positionY: 304 }], { title: 'Theirs' })
    await tab.click('Save display')
    await expect
      .poll(() => clashRows(tab))
      .toEqual([
        ['Title', 'Mine', 'Theirs'],
        ['Text box "B"', 'X: 320, Y: 200', 'X: 240, Y: 304'],
        ['Text box "A"', 'X: 120', 'Deleted'],
      ])
    expect(await tab.axe()).toEqual([])
    for (const name of ['Title, Yours', '"B", Yours', '"A", On the server']) {
      await tab.page.getByRole('radio', { name }).check()
    }
    expect((await tab.stored()).title).toBe('Theirs')
    await tab.click('Save as chosen')
    await tab.see('Display successfully edited')
    const textBox = [panel, { ...b, positionX: 320 }]
    expect(await tab.stored()).toMatchObject({ title: 'Mine', elements: { textBox } })
  })

  it('keep what the other added after taking theirs and undoing', async () => {
    const tab = await editing()
    await tab.move('B', 80)
    await tab.move('A', 80)
    const theirs = [panel, { ...a, positionX: 8 }, b, box('New', 400, 320)]
    await tab.theySave(theirs)
    await tab.click('Save display')
    await tab.click('Take theirs')
    await tab.see('Your changes are not saved yet.')
    await tab.canvas.focus()
    await tab.press('Control+z')
    await tab.page.getByText('Unsaved changes').waitFor({ state: 'hidden' })
    await tab.press('Control+y')
    expect((await tab.save()).textBox).toEqual(theirs.with(2, { ...b, positionX: 320 }))
  })

  it('double nothing after a lost answer', async () => {
    const tab = await editing()
    await tab.button('Add a text box').click()
    await tab.field('Text').fill('Sent')
    await loseAnswer(tab, 'Save display')
    await tab.theySave([...(await tab.stored()).elements.textBox, box('New', 400, 320)])
    await tab.field('Text').fill('Retyped')
    expect(texts(await tab.save())).toEqual(['Ground', 'A', 'B', 'Retyped', 'New'])
  })

  it('save the work as a new display once it was removed, also after a lost answer', async () => {
    const tab = await editing()
    tab.allow(404)
    await tab.move('A', 80)
    const { name } = await tab.stored()
    await project.displays.remove({ id: tab.id })
    await tab.click('Save display')
    await loseAnswer(tab, 'Save as new')
    await tab.click('Save as new')
    await tab.see(/^It is saved as a new one/)
    const added = await project.displays.get({ id: Number(tab.route().split('/').at(-1)) })
    expect(added).toMatchObject({ name, elements: { textBox: [panel, { positionX: 120 }, b] } })
    await tab.move('B', 80)
    await tab.click('Save display')
    await tab.see('Display successfully edited')
  })

  it('of a pattern are merged too, and can save it anew', async () => {
    const bytes = new TextEncoder().encode('name;type\nP.RUN;BOOL\n')
    await project.templates.upload({ files: [{ name: 'T.COMEXT', bytes }] })
    const pattern = { name: '{device}', forEach: 'T', width: 640, height: 400, yes: true }
    const saved = await project.patterns.saveDisplay({ ...pattern, elements: { textBox: [a] } })
    const [id] = saved.ids
    const tab = editorIn(await signedIn())
    const agree = () => tab.click('Save', tab.page.locator('[aria-modal=true]'))
    tab.allow(404)
    await tab.go(`/project/${projectId}/display/pattern/${id}`)
    await tab.field('Title').fill('Mine')
    await project.patterns.saveDisplay({ ...pattern, id, elements: { textBox: [a, b] } })
    await tab.click('Save')
    await agree()
    await tab.see('Display successfully edited')
    const merged = { title: 'Mine', elements: { textBox: [a, b] } }
    expect(await project.patterns.getDisplay({ id })).toMatchObject(merged)

    await project.patterns.remove({ kind: 'display', id, yes: true })
    await tab.field('Title').fill('Again')
    await tab.click('Save')
    await tab.click('Save as new')
    await agree()
    await tab.see(/^It is saved as a new one/)
    const [again] = (await project.patterns.list()).displays
    expect(await project.patterns.getDisplay(again)).toMatchObject({ ...merged, title: 'Again' })
  })

  it('get a copy with a title of its own, that says what it could not rebind', async () => {
    const { id, project: plant } = await addProject(servers.root)
    for (const device of ['K1', 'K2']) {
      await addDevice(plant, device)
      await plant.displays.add({ name: `${device} detail` })
    }
    const label = (device) => ({
      text: `Boiler ${device}, not K10`,
      opens: `${device} detail`,
      visibleWhen: `${device}.BOILER.FLOW_TEMP > 1`,
    })
    const elements = { label: [label('K1')], graph: [{ preset: 'Heat' }] }
    await plant.displays.add({ name: 'Boiler', title: 'Boiler room', elements })
    const tab = await signedIn()
    await tab.go(`/project/edit/${id}`)
    await tab.click('Copy and rebind', tab.row('Boiler room'))
    await tab.page.getByRole('combobox', { name: 'In place of K1' }).click()
    await tab.page.getByRole('option', { name: 'K2' }).click()
    await tab.see(/^These presets have no counterpart.*: Heat\.$/)
    await tab.click('Create the copy')
    await tab.see('The display Boiler K2 is added.')
    const copy = (await plant.displays.list()).find(({ name }) => name === 'Boiler K2')
    expect(await plant.displays.get(copy)).toMatchObject({
      title: 'Boiler room K2',
      elements: { label: [label('K2')] },
    })
  })
})
