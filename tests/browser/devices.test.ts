import { describe, expect, it } from 'vitest'
import { addAccount, addDevice, addProject, boilerFile } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

const newLayout = 'name;type;alarm\nBOILER.FLOW_TEMP;INT;\nBOILER.LEAK;BOOL;yes\n'
const registers = `Heat pump HP-9, Modbus map
Address;Name;Data type;Scale;Unit
100;Flow temperature;int16;10;°C
101;Curve;blob;;
102;Run hours;uint32;1;h
`

describeInBrowser('devices', (open) => {
  const servers = useServers()
  let identificator = 100

  async function openAt(route, { kind = 'Velin', as = firstAdmin } = {}) {
    const tab = await open(servers.urlOf(kind), { as })
    await tab.go(route)
    const { page } = tab
    const field = (name) => page.getByLabel(name, { exact: true })
    const choose = (files) =>
      page.locator('input[type=file]').setInputFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(text),
        })),
      )
    async function fill(values) {
      for (const [name, value] of Object.entries(values)) await field(name).fill(String(value))
    }
    const press = (name) => page.getByRole('button', { name, exact: true }).click()
    return { ...tab, field, fill, choose, press }
  }

  async function withDevice() {
    const { id, project } = await addProject(servers.root)
    const device = await addDevice(project, 'PLANT1', boilerFile, { location: 'Cellar' })
    return { id, project, device, page: `/project/edit/${id}/device/${device.id}` }
  }

  describe.each(serverKinds)('against %s', (kind) => {
    it('lets an ordinary admin add a device from a COM and a MAP, and tick its variables', async () => {
      const admin = await addAccount(servers.root, 'admins')
      const { id, project } = await addProject((await servers.server.signIn(admin)).client)
      const tab = await openAt(`/device/add/${id}`, { kind, as: admin })
      await tab.field('Forward UDP').check()
      await tab.fill({ Description: 'x'.repeat(201) })
      await tab.press('Add device')
      await tab.see('Port is required')
      await tab.see('Identificator is required')
      await tab.see('Maximum of 200 characters')
      await tab.see('If forwarding is set, port is required and has to be positive number!')
      await tab.fill({
        Description: '',
        Port: -1,
        Identificator: ++identificator,
        'Forward port': 7000,
      })
      await tab.press('Add device')
      await tab.see('Port has to be positive number')
      await tab.fill({ Port: 5000, 'SMS users': '+420111' })
      await tab.field('saveToFlash').check()
      await tab.press('Add device')
      await tab.see('Select COM, MAP and COMEXT files first')
      expect(await tab.field('Timeout (s)').count()).toBe(kind === 'Velin' ? 1 : 0)

      await tab.choose({ 'WELL.COM': 'name\nPUMP.RUN\nPUMP.FAULT' })
      await tab.see('Select COM, MAP and COMEXT files first: WELL.MAP is missing')
      await tab.choose({ 'well.map': 'name;type\nPUMP.RUN;BOOL\nPUMP.FAULT;BOOL' })
      expect(await tab.axe()).toEqual([])
      await tab.press('Add device')
      await tab.see('WELL was added, with 2 variables.')
      await tab.field('Alarm: WELL.PUMP.FAULT').check()
      await tab.press('Confirm selection')
      await expect.poll(tab.route).toBe(`/project/edit/${id}`)
      expect(await project.devices.list()).toMatchObject([
        {
          identificator,
          port: 5000,
          forwardPort: 7000,
          type: ['saveToFlash'],
          smsUsers: ['+420111'],
        },
      ])
      expect(await project.definitions.listAlarms()).toMatchObject([
        { fullVariable: 'WELL.PUMP.FAULT' },
      ])
    })

    it('edits a device, and uploads new files only when told to', async () => {
      const { project, device, page } = await withDevice()
      const tab = await openAt(page, { kind })
      expect(await tab.field('Shortname').isDisabled()).toBe(true)
      expect(await tab.field('Identificator').isDisabled()).toBe(true)
      await tab.press('Edit device')
      await tab.see('No changes detected')
      await tab.fill({ Longname: 'Kotelna', 'Static IP': '127.0.0.1' })
      await tab.press('Edit device')
      await tab.see('Device successfuly updated')
      const before = await project.devices.get(device)
      expect(before).toMatchObject({ longname: 'Kotelna', ipAddress: '127.0.0.1' })

      await tab.press('Upload new files')
      await tab.press('Upload files')
      await tab.see('Select COM, MAP and COMEXT files first')
      await tab.choose({ 'PLANT1.COMEXT': newLayout })
      await tab.see(kind === 'Velin' ? /^PLANT1: 0xD6006D05 → / : /cannot show what/)
      expect(await tab.axe()).toEqual([])
      expect((await project.devices.get(device)).etalon).toBe(before.etalon)
      await tab.press('Upload files')
      if (kind === 'Velin') await tab.click('Upload files', tab.page.getByRole('dialog'))
      await tab.see('The new files are in use')
      expect(await tab.rows('What the files changed')).toContainEqual([
        'Alarms',
        '+1',
        '−1PLANT1.BOILER.FAULT',
      ])
      expect((await project.devices.get(device)).etalon).not.toBe(before.etalon)
    })

    it("lists, details and removes a project's device", async () => {
      const { id, project } = await withDevice()
      const tab = await openAt(`/project/edit/${id}`, { kind })
      await expect
        .poll(() => tab.rows('Devices'))
        .toEqual([['PLANT1', '', 'Cellar', 'Inactive', '', 'No message yet']])
      await tab.press('Refresh the last message time of PLANT1')
      await tab.page.getByRole('table', { name: 'Devices' }).getByLabel('Show Details').click()
      await tab.see('5000')
      await tab.press('Remove PLANT1 from project')
      await tab.see('Are you sure you want to delete device from the current project?')
      await tab.see('All definitions of alarms, events and trends will be deleted too.')
      await tab.press('Remove device')
      await tab.see('Deleting successful')
      expect(await project.devices.list()).toEqual([])
    })
  })

  it('lists the problems of dropped files and sends nothing, and skips the second step', async () => {
    const { id, project } = await addProject(servers.root)
    const tab = await openAt(`/device/add/${id}`)
    await tab.page.evaluate(`{
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File(['name;type\\nA;INT\\nB;FLOATY\\na;INT'], 'BAD.COMEXT'))
      document.querySelector('h1').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    }`)
    await tab.see('2 problems in the files. Nothing was sent.')
    await tab.see(/^BAD.COMEXT:3:2: .*FLOATY/)
    await tab.fill({ Port: 1, Identificator: ++identificator })
    await tab.press('Add device')
    await tab.see('Select COM, MAP and COMEXT files first')
    expect(await project.devices.list()).toEqual([])

    await tab.choose({ 'PLANT1.COMEXT': boilerFile })
    await tab.see('PLANT1: 2 variables · Etalon 0xD6006D05')
    await tab.press('Add device')
    await tab.press('Skip')
    await expect.poll(tab.route).toBe(`/project/edit/${id}`)
  })

  it("adds a polled device from a maker's register list, once its bad row is skipped", async () => {
    const { id, project } = await addProject(servers.root)
    const tab = await openAt(`/device/add/${id}`)
    await tab.choose({ 'hp 9.csv': registers })
    const addresses = async () => (await tab.rows('Preview')).map((row) => row[3])
    await expect.poll(addresses).toEqual(['hr:100', 'hr:102'])
    const numbering = tab.field('What are the numbers in "Address"?')
    await numbering.selectOption('one-based')
    await expect.poll(addresses).toEqual(['hr:99', 'hr:101'])
    expect(await numbering.inputValue()).toBe('one-based')
    await tab.field('Column of Unit').selectOption('(none)')
    await tab.page.getByRole('tab', { name: '1 bad row' }).click()
    await expect
      .poll(() => tab.rows('Rows that cannot be imported'))
      .toEqual([['4', 'Curve', expect.stringContaining('blob')]])
    expect(await tab.axe()).toEqual([])

    await tab.fill({ Identificator: ++identificator, Port: 502 })
    await tab.press('Add device')
    await tab.see(/^Finish the import first/)
    await tab.field('Go on without the 1 row that cannot be imported').check()
    await tab.page.getByRole('combobox', { name: 'Host' }).fill('127.0.0.1')
    await tab.fill({
      'Modbus port': new URL(servers.proxy.url).port,
      'Interval (s)': 3600,
    })
    await tab.press('Add device')
    await tab.see('HP_9 was added, with 2 variables.')
    const [device] = await project.devices.list()
    expect(device.polling).toMatchObject({ host: '127.0.0.1', unit: 1, interval: 3600 })
    expect(await project.definitions.listVariables({ deviceId: device.id })).toMatchObject([
      { type: 'INT', address: 'hr:99', divider: 10, phUnit: '' },
      { type: 'UDINT', address: 'hr:101' },
    ])
  })

  it('shows both sides of a stale edit, and keeps their other field', async () => {
    const { project, device, page } = await withDevice()
    const tab = await openAt(page)
    tab.allow(409)
    await tab.fill({ Location: 'Roof' })
    await project.devices.edit({ id: device.id, port: 6000, location: 'Yard' })
    await tab.press('Edit device')
    await tab.see('Yard')
    await tab.see('not changed', tab.row('6000'))
    expect(await tab.field('Location').inputValue()).toBe('Roof')
    await tab.press('Save mine')
    await tab.see('Device successfuly updated')
    expect(await project.devices.get(device)).toMatchObject({ location: 'Roof', port: 6000 })
  })

  it('says so when a device cannot be read', async () => {
    const { id } = await addProject(servers.root)
    const tab = await open(servers.server.url, { as: firstAdmin })
    tab.allow(404)
    await tab.go(`/project/edit/${id}/device/99999`)
    await tab.see('Device information error')
  })
})
