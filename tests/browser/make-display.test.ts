import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findDisplay, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { velinFor } from '../cli/support/velin.ts'
import { scratchFolder } from '../support/scratch.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { describeInBrowser } from './support/index.ts'
import { serverKinds, useServers } from './support/servers.ts'

const variables = [
  { name: 'P1.RUN', type: 'BOOL', description: 'Pump 1 running' },
  { name: 'P1.FAULT', type: 'BOOL', description: 'Pump 1 fault', alarm: true },
  { name: 'WELL.LEVEL', type: 'INT', description: 'Level at {longname}', min: 0, max: 6 },
] as const

describeInBrowser('making a display, and finding things', (open) => {
  const servers = useServers()
  let project: VelinClient
  let projectId = 0
  const elementsOf = async (name) =>
    (await project.displays.get(await findDisplay(project, name))).elements

  beforeAll(async () => {
    ;({ project, id: projectId } = await addProject(servers.root))
    const {
      ids: [id],
    } = await project.templates.add({ name: 'STATION', variables: [...variables] })
    const devices = Array.from({ length: 24 }, (_, at) => ({
      shortname: `PS-${at + 1}`,
      longname: `Station ${at + 1}`,
      identificator: 7000 + at,
      port: 5000,
      labels: { district: at < 3 ? 'East' : 'West' },
    }))
    await project.templates.addDevices({ id, devices })
    await addDevice(project, 'ZINC', 'name;type;description\nM1.CHOD;BOOL;Míchadlo v chodu\n')
  })

  it("makes a template's display in the console, and drops a variable of any device on it", async () => {
    const tab = await open(servers.server.url, { as: firstAdmin })
    await tab.go(`/project/edit/${projectId}`)
    await tab.click('Make a display')
    await tab.see('Preview, as PS-1')
    await tab.page.locator('[data-symbol=pump]').waitFor()
    expect(await tab.axe()).toEqual([])
    await tab.click('Add and open in the editor')
    await tab.click('Save', tab.page.getByRole('dialog').filter({ hasText: 'STATION/{device}' }))
    await tab.page.getByRole('tab', { name: 'Variables' }).click()
    const list = tab.page.getByRole('list', { name: 'Variables' })
    const search = tab.page.getByRole('searchbox', { name: 'Search the variables' })
    await tab.see(/^4 variables found/)
    await search.fill('ps-24 fault')
    await list.getByRole('button', { name: /^PS-24.P1.FAULT/ }).waitFor()
    await search.fill('pump running')
    await tab.see(/^1 variable found/)
    expect(await list.getByRole('button').allTextContents()).toEqual([
      expect.stringContaining('{device}.P1.RUN'),
    ])
    await search.fill('michadlo')
    await list.getByRole('button', { name: /^ZINC.M1.CHOD/ }).click()
    await tab.page.locator('[data-canvas] [data-symbol=mixer]').waitFor()
    expect((await elementsOf('PS-24')).symbol).toMatchObject([
      { symbol: 'pump', variable: 'PS-24.P1.RUN', faultWhen: '"PS-24".P1.FAULT' },
      { symbol: 'well', variable: 'PS-24.WELL.LEVEL', text: 'Level' },
    ])
  })

  it('makes an overview on the command line, and overwrites nothing unasked', async () => {
    const velin = velinFor(servers.server, { project: projectId })
    await velin.ok('display make --template STATION --replace')
    const east = 'display make --selector district=East --name East'
    expect(await velin.json(`${east} --dry-run`)).toMatchObject({ applied: false })
    await velin.ok(east)
    const { rectangle } = await elementsOf('East')
    expect(rectangle).toMatchObject([{ opens: 'PS-1' }, { opens: 'PS-2' }, { opens: 'PS-3' }])

    const file = join(scratchFolder(), 'displays/all.json')
    const written = await velin.json(`display make --overview --group-by district --out ${file}`)
    expect(written.notes).toEqual([expect.stringContaining('such as ZINC')])
    expect(JSON.parse(readFileSync(file, 'utf8')).elements.rectangle).toHaveLength(25)
    await velin.ok(`display validate ${file}`)

    const absent = `${file}.not`
    for (const [line, cause] of [
      [east, 'There is already a display "East"'],
      ['display make --template station', 'There is already a display "{device}"'],
      [`display make --device ZINC --out ${file}`, 'is there already'],
      [`display make --overview --value WELL.LEVL --out ${absent}`, '"WELL.LEVL"'],
      ['display make --overview --group-by region', 'the label "region"'],
      ['display make --selector district=East|Wets', 'district=Wets'],
      ['display make --device ZINC --overview', 'Give one of'],
    ]) {
      const { exitCode, stderr } = await velin.run(line)
      expect([exitCode > 0, stderr]).toEqual([true, expect.stringContaining(cause)])
    }
    expect(existsSync(absent)).toBe(false)
  })

  it('jumps to a device of the oldest of many projects, on any server', async () => {
    await Promise.all(Array.from({ length: 25 }, () => addProject(servers.root)))
    for (const kind of serverKinds) {
      const tab = await open(servers.urlOf(kind), { as: firstAdmin })
      await tab.go('/projects')
      await tab.page.keyboard.press('Control+k')
      const field = tab.page.getByRole('dialog').getByRole('combobox')
      await field.fill('zinc')
      await field.press('Enter')
      await tab.page.waitForURL(new RegExp(`/project/edit/${projectId}/device/`))
    }
  })
})
