import { expect, it } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const stored = `name;type;alarm;divider;sendMsg;address
K1.TEMP;INT;;10;;
K1.FAULT;BOOL;yes;;yes;
K1.LEVEL;INT;;;;
MAIN.Power;INT;yes;;;hr:20
`
const changed = `name;type;divider;sendMsg
K1.TEMP;DINT;100;
K1.FAULT;BOOL;;no
MAIN.Power;INT;;
`

describeInBrowser('Upload new files', (open) => {
  const servers = useServers()

  async function choosing(name: string, text: string) {
    const { id, project } = await addProject(servers.root)
    const device = await addDevice(project, 'PLANT1', stored, { smsUsers: ['+420111'] })
    const elements = { textBox: [{ variable: 'PLANT1.K1.LEVEL' }] }
    await project.displays.add({ name: 'Hall', elements })
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/edit/${id}/device/${device.id}?files=open`)
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) }
    const choose = () => tab.page.locator('input[type=file]').setInputFiles(file)
    await choose()
    async function upload() {
      await tab.click('Upload files')
      await tab.click('Upload files', tab.page.getByRole('dialog'))
    }
    const variables = () => project.definitions.listVariables({ deviceId: device.id })
    return { ...tab, project, choose, upload, variables }
  }

  it('shows every setting, type and binding that changes, and stores only what it showed', async () => {
    const tab = await choosing('PLANT1.COMEXT', changed)
    await expect
      .poll(() => tab.rows('PLANT1'))
      .toEqual([
        ['K1.LEVEL', '{ type: "INT" }', '–'],
        ['K1.TEMP divider', '10', '100'],
        ['K1.TEMP type', '"INT"', '"DINT"'],
        ['K1.FAULT sendMsg', 'true', 'false'],
      ])
    await tab.see('Hall: PLANT1.K1.LEVEL')
    await tab.see('PLANT1.K1.FAULT: +420111')
    expect(await tab.axe()).toEqual([])

    const deviceVariables = [{ variable: 'PLANT1.MAIN.Power', divider: 5 }]
    await tab.project.definitions.updateVariables({ deviceVariables })
    tab.allow(409)
    await tab.upload()
    await tab.see('The project has changed since this plan was made, so nothing was stored.')
    await expect.poll(() => tab.rows('PLANT1')).toContainEqual(['MAIN.Power divider', '5', '1'])
    expect(await tab.variables()).toHaveLength(4)

    await tab.upload()
    await tab.see('The new files are in use')
    expect(await tab.variables()).toMatchObject([{ divider: 100 }, { sendMsg: false }, {}])
  })

  it("takes a maker's list, in which a new namesake does not take over an alarm", async () => {
    const list = 'Address;Name;Data type\n10;Power;int16\n20;Power;int16\n'
    const tab = await choosing('Meter registers.csv', list)
    await tab.see('Alarms that go silent')
    expect(await tab.axe()).toEqual([])
    await tab.upload()
    await tab.see('The new files are in use')
    expect(await tab.variables()).toMatchObject([
      { variable: 'PLANT1.MAIN.Power_10', alarm: false },
      { variable: 'PLANT1.MAIN.Power', address: 'hr:20', alarm: true },
    ])
  })

  it('says what an older server cannot show, and still uploads', async () => {
    const tab = await choosing('PLANT1.COMEXT', changed)
    const capabilities = await servers.root.capabilities()
    const features = capabilities.features.filter((name) => name !== 'changes.replaceDeviceFiles')
    const json = { ...capabilities, features }
    await tab.page.route('**/v1/capabilities', (route) => route.fulfill({ json }))
    await tab.page.reload()
    await tab.choose()
    await tab.see('This older server does not show the settings and types that change.')
    await tab.click('Upload files')
    await tab.see('The new files are in use')
    expect(await tab.variables()).toHaveLength(3)
  })

  it('stores nothing unseen when the plan could not be fetched', async () => {
    const tab = await choosing('PLANT1.COMEXT', stored)
    await tab.see('Nothing. The device already is as these files say.')
    tab.allow(500)
    await tab.page.route('**/files', (route) => route.fulfill({ status: 500, body: 'It broke.' }))
    await tab.page.getByLabel(/^Compare/).uncheck()
    await tab.see('It broke.')
    await tab.page.unrouteAll()
    await tab.click('Upload files')
    await tab.see('What these files would change')
    expect(await tab.page.getByText('The new files are in use').count()).toBe(0)
  })

  it('is not left without a question while a list is being imported', async () => {
    const tab = await choosing('tags.csv', 'Name,Type,Address\nPower,INT,40021\n')
    await tab.page.getByRole('link', { name: 'Changelog' }).click()
    await tab.click('Stay')
    expect(tab.route()).toContain('/device/')
  })
})
