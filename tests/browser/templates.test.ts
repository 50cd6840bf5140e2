import { expect, it } from 'vitest'
import { addDevice, addProject, textFile } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const stationFile = `name;type;description;alarm;above;delay
WELL.LEVEL;INT;Level of {device};yes;4;
P1.FAULT;BOOL;Pump fault;yes;;
`

describeInBrowser('templates in the console', (open) => {
  const servers = useServers()

  /** Five stations of one template, of which PS2 has a limit of its own. */
  async function openStations() {
    const { id, project } = await addProject(servers.root)
    const files = [textFile('STATION.COMEXT', stationFile)]
    const [templateId] = (await project.templates.upload({ files })).ids
    const devices = [1, 2, 3, 4, 5].map((at) => ({
      shortname: `PS${at}`,
      identificator: 'auto',
      port: 5000,
    }))
    const { ids } = await project.templates.addDevices({ id: templateId, devices })
    const setLevel = (shortname, settings) =>
      project.definitions.updateVariables({
        deviceVariables: [{ variable: `${shortname}.WELL.LEVEL`, ...settings }],
      })
    await setLevel('PS2', { above: 5 })
    const tab = await open(servers.urlOf('Velin'), { as: firstAdmin })
    const template = () => project.templates.get({ id: templateId })
    const overrides = async () =>
      (await template()).instances.flatMap(({ shortname, overrides }) =>
        overrides.map(({ field, after }) => `${shortname} ${field} ${after}`),
      )
    async function editLevel(settings) {
      const [level, ...others] = (await template()).variables
      const variables = [{ ...level, ...settings }, ...others]
      await project.templates.edit({ id: templateId, variables, yes: true })
    }
    const page = `/project/templates/${id}/${templateId}`
    return { id, ids, project, tab, page, template, overrides, setLevel, editLevel }
  }

  it('are edited after one gathered plan, together with another admin’s save', async () => {
    const { tab, page, template, overrides, editLevel } = await openStations()
    await tab.go(page)
    await tab.click('Properties of STATION.WELL.LEVEL')
    await tab.fill({ Above: '6', 'Suppress when': '{devise}.P1.FAULT' })
    await tab.click('Apply')
    await tab.see(/\{devise\}/, tab.page.locator('[id$=-error]'))
    await tab.fill({ 'Suppress when': '{device}.P1.FAULT' })
    await tab.click('Apply')
    await editLevel({ delay: 30 })
    await tab.click('Show the plan')
    await tab.see('(all but PS2)')
    expect(await tab.axe()).toEqual([])
    await tab.click('Cancel')
    await tab.see('1 unconfirmed change')
    await tab.click('Name, type and address of WELL.LEVEL')
    await tab.see('Save or discard the changes of WELL.LEVEL first.')
    await tab.click('Rename')
    await tab.fill({ Name: 'PUMPING' })
    await tab.click('Show the plan')
    await tab.click('Save the template')
    await tab.see('The template was saved.')
    await tab.click('Show the plan')
    await tab.click('Save the template')
    await tab.page.getByRole('button', { name: 'Properties of PUMPING.WELL.LEVEL' }).waitFor()
    expect((await template()).variables[0]).toMatchObject({ above: 6, delay: 30 })

    await tab.click('Add variable')
    await tab.fill({ Name: 'PLC.TEMP' })
    await tab.click('Show the plan')
    await tab.click('Save the template')
    await tab.see('TEMP')
    await tab.click('Name, type and address of WELL.LEVEL')
    await tab.fill({ Name: 'WELL.DEPTH' })
    await tab.click('Show the plan')
    await tab.click('Save the template')
    await tab.see('DEPTH')
    await tab.click('Remove P1.FAULT')
    await tab.see(/^5 devices: \{device\}.P1.FAULT \(PS1 … PS5\)/)
    await tab.click('Save the template')
    await expect
      .poll(async () => (await template()).variables.map(({ name }) => name))
      .toEqual(['WELL.DEPTH', 'PLC.TEMP'])
    expect(await overrides()).toEqual(['PS2 above 5'])
  })

  it('mark an override with the template’s value, and take it back', async () => {
    const { id, ids, tab, page, overrides, setLevel, editLevel } = await openStations()
    await setLevel('PS3', { delay: 9 })
    await editLevel({ delay: 9 })
    await tab.go(`${page}/devices?differing=1`)
    expect((await tab.rows('Devices')).map((cells) => cells[1])).toEqual(['PS2', 'PS3'])

    await tab.go(`/project/alarms/${id}`)
    await tab.see('Above: 5 · template: 4')
    await tab.click('Properties of PS2.WELL.LEVEL')
    expect(await tab.axe()).toEqual([])
    await tab.click('Use the template’s: Above')
    await tab.click('Apply')
    await tab.click('Confirm alarms list')
    await expect.poll(overrides).toEqual(['PS3 delay 9'])

    await tab.go(`/project/edit/${id}/device/${ids[2]}`)
    await tab.click('Use the template’s: WELL.LEVEL, Delay')
    await tab.click('Return to the template')
    await expect.poll(overrides).toEqual([])
  })

  it('are made from devices, and give a new device in one step', async () => {
    const { id, project } = await addProject(servers.root)
    for (const name of ['K1', 'K2', 'K3']) await addDevice(project, name)
    const tab = await open(servers.urlOf('Velin'), { as: firstAdmin })
    await tab.go(`/project/templates/${id}`)
    await tab.click('Make from devices')
    await tab.fill({ Name: 'BOILER' })
    await tab.page.getByRole('dialog').getByRole('checkbox').first().check()
    await tab.click('Show the plan')
    await tab.click('Make the template')
    await tab.click('Add a device from BOILER')
    await tab.settled()
    await tab.fill({ Shortname: 'K4', Identificator: '770077', Port: '5000' })
    await tab.click('Add device')
    await tab.see('K4 was added from the template BOILER.')
    expect(await project.templates.list({})).toMatchObject([
      { name: 'BOILER', instanceCount: 4, differingCount: 0 },
    ])
  })
})
