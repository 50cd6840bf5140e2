import { readFileSync } from 'node:fs'
import { planVariableEdit, type VelinClient } from '@velin/sdk'
import { unzipSync, zipSync } from 'fflate'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { addPlant, exported, latestRevision } from '../api/changes/folders.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addProject } from '../support/seed.ts'
import { firstAdmin, startServer, type TestServer } from '../support/server.ts'
import { describeInBrowser, type Tab } from './support/index.ts'

function importZip(tab: Tab, files: Record<string, Uint8Array>): Promise<void> {
  const zip = {
    name: 'plant.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(files)),
  }
  return tab.page.getByLabel('A zip of a project folder').setInputFiles(zip)
}

describeInBrowser('history, export and import', (open) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await startServer()
    client = (await server.signIn()).client
  })
  afterAll(() => server.stop())

  it('narrows by variable, author and time, and tells a typo', async () => {
    const { project, projectId } = await addPlant(client)
    await (await planVariableEdit(project, ['BOILER.K1.TEMP'], { trigger: 2 })).save()
    const tab = await open(server.url, { as: firstAdmin })
    await tab.go(`/project/history/${projectId}`)
    async function enter(label: string, text: string): Promise<void> {
      await tab.page.getByLabel(label, { exact: true }).fill(text)
      await tab.page.getByLabel(label, { exact: true }).press('Enter')
    }
    await enter('Variable', '*.K1.TEMP')
    await expect.poll(() => tab.page.getByRole('article').count()).toBe(2)
    expect(await tab.rows('BOILER')).toEqual([['K1.TEMP trigger', 'rising', 'falling']])
    expect(await tab.axe()).toEqual([])
    await enter('To', '2020-01-01T00:00')
    await tab.see('No change matches.')
    tab.allow(404)
    await enter('Author', 'rot')
    await tab.see(/Did you mean "root"\?/)
  })

  it("shows one device's changes, undoes one after showing it, and explains a refusal", async () => {
    const { project, projectId, device } = await addPlant(client)
    await project.devices.edit({ id: device.id, port: 5000, location: '<b>Cellar</b>' })
    const revision = await latestRevision(project)
    const tab = await open(server.url, { as: firstAdmin })
    await tab.go(`/project/history/${projectId}?device=${device.id}`)
    await expect.poll(() => tab.rows('BOILER')).toEqual([['location', '""', '"<b>Cellar</b>"']])
    expect(await tab.page.getByRole('article').count()).toBe(2)
    expect(await tab.axe()).toEqual([])

    await tab.click(`Undo revision ${revision}`)
    await tab.see('This takes the whole revision back, as a new change:')
    expect((await project.devices.get(device)).location).toBe('<b>Cellar</b>')
    await tab.click('Undo')
    await tab.see(`Undone by revision ${revision + 1}`)
    // The message comes later, and moves the buttons below it from under a click.
    await tab.page
      .getByRole('article', { name: `Revision ${revision}` })
      .getByRole('status')
      .waitFor()
    expect((await project.devices.get(device)).location).toBe('')

    tab.allow(409)
    await tab.click('Undo revision 2')
    await tab.see(/Revision 2 cannot be undone: the display Hall; east depends on/)

    await tab.click('Go back to revision 2')
    await tab.page.getByRole('dialog').getByRole('button', { name: 'Go back to' }).click()
    await tab.see(/^Went back to revision 2/)
    expect(await project.displays.list()).toEqual([])
  })

  it("shows one group's changes, and one policy's", async () => {
    const { id, project } = await addProject(client)
    const group = await project.groups.add({ name: 'East', members: ['+420555000111'] })
    await project.policies.add({ name: 'Grave', steps: [{ after: 0, notify: ['East'] }] })
    await project.groups.edit({ id: group.id, members: ['+420555000222'] })
    const tab = await open(server.url, { as: firstAdmin })
    await tab.go(`/project/history/${id}`)
    const titles = () => tab.page.getByRole('article').getByRole('heading').allTextContents()
    for (const [name, changes] of [
      ['East', ['Edit a group', 'Add a group']],
      ['Grave', ['Add a policy']],
    ] as const) {
      await tab.page.getByRole('combobox', { name: 'Show changes of' }).fill(name)
      await tab.page.getByRole('option', { name }).click()
      await expect.poll(titles).toEqual(changes)
    }
  })

  it('exports a zip, and imports an edited one after its plan and its conflicts', async () => {
    const { project, projectId, device } = await addPlant(client)
    const tab = await open(server.url, { as: firstAdmin })
    await tab.go(`/project/transfer/${projectId}`)
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.click('Download zip'),
    ])
    const files = unzipSync(readFileSync(await download.path()))

    await importZip(tab, { ...files, 'devices/BOILER.COMEXT': Buffer.from('name;type\nX;NO\n') })
    await tab.see(/^devices\/BOILER.COMEXT:2:2: /)

    await project.devices.edit({ id: device.id, port: 11 })
    const list = Buffer.from(files['devices/devices.csv'] ?? []).toString()
    const withPort = (port: number) => ({
      ...files,
      'devices/devices.csv': Buffer.from(list.replace(';5000', `;${port}`)),
      'devices/BOILER.COMEXT': Buffer.from('name;type\nK2.SPARE;INT\n'),
    })
    await importZip(tab, withPort(10))
    await tab.see('port: 11 on the server, 10 in the folder')
    await tab.see('Alarms that go silent')
    await tab.see(/^device BOILER: Changed, root, /)
    expect(await tab.page.getByRole('button', { name: 'Apply 1 change' }).isDisabled()).toBe(true)
    expect(await tab.axe()).toEqual([])
    await tab.page.getByLabel('Overwrite what was also changed on the server').check()
    await tab.click('Apply 1 change')
    await tab.see(/^Applied as revision \d+/)
    expect(await project.devices.get(device)).toMatchObject({ port: 10, variableCount: 1 })

    // The zip still has the baseline of the export.
    await importZip(tab, withPort(12))
    await tab.click('Apply 1 change')
    await tab.see(/^Applied as revision \d+/)
    expect(await project.devices.get(device)).toMatchObject({ port: 12 })
  })

  it('imports a folder as the environment that the project is', async () => {
    const { project, projectId } = await addPlant(client)
    const texts = {
      ...(await exported(project)),
      'environments/prod.csv': 'shortname;port\nPUMP;77\n',
    }
    const files = Object.fromEntries(
      Object.entries(texts).map(([name, text]) => [name, Buffer.from(text, 'latin1')]),
    )
    const tab = await open(server.url, { as: firstAdmin })
    tab.allow(409)
    await tab.go(`/project/transfer/${projectId}`)
    await importZip(tab, files)
    await tab.see('There is nothing to change.')
    const environment = tab.page.getByRole('combobox', { name: 'Environment' })
    await environment.click()
    await tab.page.getByRole('option', { name: 'prod' }).click()
    await tab.click('Apply 2 changes')
    await tab.see(/^Applied as revision \d+/)

    await importZip(tab, files)
    await tab.see('There is nothing to change.')
    expect(await environment.inputValue()).toBe('prod')
  })

  it('reads older changes only when asked to', async () => {
    const { id, project } = await addProject(client)
    for (let number = 1; number <= 25; number++)
      await project.presets.add({ name: `Preset ${number}` })
    const tab = await open(server.url, { as: firstAdmin })
    const mentions = (name) => tab.page.getByText(new RegExp(`${name}\\b`)).count()
    await tab.go(`/project/history/${id}`)
    await tab.see('These are the newest 20.')
    expect(await mentions('Preset 6')).toBeGreaterThan(0)
    expect(await mentions('Preset 5')).toBe(0)
    await tab.click('Load older')
    await expect.poll(() => mentions('Preset 5')).toBe(await mentions('Preset 6'))
    expect(await tab.page.getByText('Load older').count()).toBe(0)
  })

  it('imports a folder, and removes what it lacks only when asked to', async () => {
    const { project, projectId } = await addPlant(client)
    const { 'devices/PUMP.COMEXT': _pump, ...rest } = await exported(project)
    const tree = Object.entries(rest).map(([name, text]) => [name, Buffer.from(text, 'latin1')])
    const tab = await open(server.url, { as: firstAdmin })
    await tab.go(`/project/transfer/${projectId}`)
    await tab.page
      .locator('[webkitdirectory]')
      .setInputFiles(scratchFolder(Object.fromEntries(tree)))
    await tab.see('There is nothing to change.')
    await tab.page.getByLabel(/^Remove the devices/).check()
    await tab.click('Apply 1 change')
    await tab.see(/^Applied as revision \d+/)
    expect(await project.devices.list()).toMatchObject([{ shortname: 'BOILER' }])
  })
})
