import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { addDevice, addProject, jpeg } from '../support/seed.ts'
import { firstAdmin, repository } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

const photo = readFileSync(join(repository, 'examples/plant/backgrounds/overview.jpg'))
const chosen = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })

describeInBrowser('displays', (open) => {
  const servers = useServers()

  async function withProject(kind = serverKinds[0]) {
    const { id, project } = await addProject(servers.root)
    const tab = await open(servers.urlOf(kind), { as: firstAdmin })
    const { page } = tab
    return {
      id,
      project,
      tab,
      page,
      button: (name, within = page) => within.getByRole('button', { name, exact: true }),
      row: (name) => page.getByRole('table', { name: 'Displays' }).getByRole('row', { name }),
      names: async () => (await project.displays.list()).map(({ name }) => name),
    }
  }

  it('get a replaced background while they are shown', async () => {
    const { id, project, tab, page } = await withProject()
    const upload = (fill) =>
      project.backgrounds.upload({ projectId: id, files: [{ name: 'a.jpg', bytes: jpeg(fill) }] })
    const download = () => page.waitForResponse(/backgrounds\/image/)
    await upload(1)
    const display = await project.displays.add({ name: 'Hall', background: 'a.jpg' })
    await Promise.all([download(), tab.go(`/project/${id}/display/show/${display.id}`)])
    const [again] = await Promise.all([download(), upload(2)])
    expect(again.status()).toBe(200)
  })

  const onBothServers = it.each(serverKinds)

  onBothServers('are moved, numbered and removed on %s', async (kind) => {
    const { id, project, tab, page, button, row, names } = await withProject(kind)
    const elements = { textBox: [{ text: 'Kept' }] }
    for (const name of ['One', 'Two', 'Three']) await project.displays.add({ name, elements })
    await tab.go(`/project/edit/${id}`)
    await button('Move up', row('Three')).click()
    await tab.see('The order is saved.')
    expect(await names()).toEqual(['One', 'Three', 'Two'])
    await page.getByLabel('Order of One').fill('0,5')
    expect(await page.getByLabel('Order of One').getAttribute('aria-invalid')).toBe('true')
    await page.getByLabel('Order of One').fill('100000000000000000000')
    await page.keyboard.press('Enter')
    await tab.see('Order of One: Give a whole number from -1000000000 to 1000000000')
    expect(await names()).toEqual(['One', 'Three', 'Two'])
    await page.getByLabel('Order of One').fill('9')
    await page.keyboard.press('Enter')
    const shownNames = async () => (await tab.rows('Displays')).map(([, name]) => name)
    await expect.poll(shownNames).toEqual(['Three', 'Two', 'One'])
    await button('Remove', row('Two')).click()
    await tab.see('Everything will be erased from the database, make sure you have a backup.')
    await button('Remove', page.getByRole('dialog')).click()
    await tab.see('Deleting successful')
    expect(await names()).toEqual(['Three', 'One'])
    const [first] = await project.displays.list()
    expect((await project.displays.get({ id: first.id })).elements).toEqual(elements)
  })

  it('are checked in the browser before several are uploaded', async () => {
    const { id, project, tab, page, button, names } = await withProject()
    await project.displays.add({ name: 'Old' })
    await tab.go(`/project/edit/${id}`)
    await button('Add multiple displays').click()
    const files = page.getByLabel('Display files (.JSON)').and(page.locator('input'))
    await files.setInputFiles([
      chosen('a.json', '{"name": "Old"}'),
      chosen('b.JSON', '{\n"name": }'),
    ])
    await tab.see(/^b\.JSON:2:/)
    await tab.see('Replaces the stored display')
    expect(await button('Upload').isDisabled()).toBe(true)
    expect(await tab.axe()).toEqual([])
    await files.setInputFiles(chosen('b.JSON', '{"name": "New"}'))
    await button('Upload').click()
    await tab.see('Listed displays where succesfully uploaded: Old, New')
    expect(await names()).toEqual(['Old', 'New'])
  })

  it("can be dropped on the project's page", async () => {
    const { id, tab, page, button, names } = await withProject()
    await tab.go(`/project/edit/${id}`)
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer()
      dragged.items.add(new File(['{"name": "Dropped"}'], 'dropped.json'))
      return dragged
    })
    await page.getByRole('region', { name: 'Displays' }).dispatchEvent('drop', { dataTransfer })
    await button('Upload').click()
    await tab.see('Listed displays where succesfully uploaded: Dropped')
    expect(await names()).toEqual(['Dropped'])
  })

  it('are copied and rebound in one step, and flagged for the variables that are missing', async () => {
    const { id, project, tab, page, button, row } = await withProject()
    await addDevice(project, 'K1')
    await addDevice(project, 'K2', 'name;type\nBOILER.FLOW_TEMP;INT\n')
    const textBox = [{ variable: 'K1.BOILER.FLOW_TEMP' }, { variable: 'K1.BOILER.FAULT' }]
    await project.displays.add({ name: 'Boiler 1', elements: { textBox } })
    await tab.go(`/project/edit/${id}`)
    await button('Copy and rebind').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Name').fill('Boiler 2')
    await dialog.getByLabel('In place of K1').click()
    await page.getByRole('option', { name: 'K2' }).click()
    await tab.see('K2.BOILER.FAULT')
    expect(await tab.axe()).toEqual([])
    await button('Create the copy').click()
    await tab.see('1 missing variable', row('Boiler 2'))
    const [, copy] = await project.displays.list()
    expect((await project.displays.get({ id: copy.id })).elements.textBox).toEqual([
      { variable: 'K2.BOILER.FLOW_TEMP' },
      { variable: 'K2.BOILER.FAULT' },
    ])
  })

  onBothServers('are added with a background on %s', async (kind) => {
    const { id, project, tab, page, button } = await withProject(kind)
    await tab.go(`/display/add/${id}`)
    await button('Add a text box').click()
    await button('Create display').click()
    await tab.see('Name is required')
    await page.getByRole('textbox', { name: 'Name' }).fill('Fresh')

    await button('Choose or upload').click()
    const images = page.getByLabel('JPG images')
    await images.setInputFiles(chosen('two.dots.jpg', photo))
    await tab.see(/exactly one dot/)
    await images.setInputFiles([...'abcdef'].map((name) => chosen(`${name}.jpg`, photo)))
    await tab.see('Images where succesfully uploaded.')
    expect(await tab.rows('Background images')).toHaveLength(5)
    expect(await tab.axe()).toEqual([])
    await button('Delete', page.getByRole('row', { name: 'a.jpg' })).click()
    await button('Delete', page.getByRole('dialog', { name: 'Delete the image a.jpg?' })).click()
    await button('Use f.jpg').click()
    const image = () => page.locator('[data-canvas]').evaluate(({ style }) => style.backgroundImage)
    await expect.poll(image).toMatch(kind === 'Velin' ? /blob:/ : /^$/)

    const clicked = Date.now()
    await button('Create display').click()
    await tab.see('Display successfully added')
    await expect.poll(tab.route).toBe(`/project/edit/${id}`)
    expect(Date.now() - clicked).toBeGreaterThanOrEqual(2000)
    expect(await project.displays.list()).toMatchObject([{ name: 'Fresh', background: 'f.jpg' }])
    expect(await project.backgrounds.list()).toHaveLength(5)
  })

  onBothServers('are shown with fonts at 4/3, tooltips and plain text on %s', async (kind) => {
    const { id, project, tab, page } = await withProject(kind)
    const elements = {
      textBox: [
        { text: '<b>Flow</b>', fontSize: 12, toolTipText: '<i>Tip</i>' },
        { positionY: 60, variable: 'GONE.A.B' },
      ],
      command: [{ positionY: 120, text: 'Start' }],
      graph: [{ positionY: 200 }],
    }
    const display = await project.displays.add({ name: 'Shown', background: 'a.b.png', elements })
    await tab.go(`/project/${id}/display/show/${display.id}`)
    const text = page.getByText('<b>Flow</b>')
    expect(await text.evaluate((span) => getComputedStyle(span).fontSize)).toBe('16px')
    await text.hover()
    await tab.see('<i>Tip</i>', page.getByRole('tooltip'))
    await page.locator('[data-doubt=missing]').hover()
    await tab.see('GONE.A.B', page.getByRole('tooltip'))
    await tab.see('Start')
    await tab.see('No trend to draw')
    expect(await tab.axe()).toEqual([])
  })
})
