import { expect, it } from 'vitest'
import { firstAdmin } from '../support/server.ts'
import { addStations } from '../support/stations.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

describeInBrowser('displays and presets for each device', (open) => {
  const servers = useServers()

  it("makes a pattern of one station's display, edits it for all, and resets an edited one", async () => {
    const { id, project } = await addStations(servers.root)
    const box = {
      text: 'PS1 level',
      variable: 'PS1.WELL.LEVEL',
      positionX: 40,
      positionY: 40,
      width: 200,
      height: 40,
    }
    const first = await project.displays.add({ name: 'PS1', elements: { textBox: [box] } })
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    const plan = page.getByRole('dialog', { name: /\?$/ })
    await tab.go(`/project/edit/${id}`)
    await tab.click('Add a pattern')
    await page.getByPlaceholder('An empty display').click()
    await page.getByRole('option', { name: 'PS1' }).click()
    await tab.click('Save')
    await tab.click('Save', plan)
    await tab.see(/Saving changes 3 displays of the template STATION/)
    expect((await project.displays.list())[0]).toMatchObject({ id: first.id, instance: {} })

    await project.displays.edit({ id: first.id, title: 'Mine' })
    await page.getByRole('application').locator('[data-key]').click()
    await page.getByRole('combobox', { name: 'Variable' }).fill('flow')
    await page.getByRole('option', { name: '{device}.WELL.FLOW' }).click()
    expect(await page.getByText('missing variable').count()).toBe(0)
    await tab.click('Save')
    await tab.see(/passes by what was edited by itself: PS1/, plan)
    await tab.click('Save', plan)
    const boundIn = async (at: number) => {
      const display = (await project.displays.list())[at]
      return (await project.displays.get(display)).elements.textBox?.[0]
    }
    await expect
      .poll(() => boundIn(2))
      .toMatchObject({ text: 'PS3 level', variable: 'PS3.WELL.FLOW' })
    await tab.settled()

    await tab.go(`/project/${id}/display/edit/${first.id}`)
    await tab.see(/edited by itself, so changes of the pattern STATION\/\{device\} pass it by/)
    await tab.go(`/project/edit/${id}`)
    await tab.see('Edited, no longer follows')
    await tab.click('Show what does not follow STATION/{device}')
    expect(await tab.axe()).toEqual([])
    await tab.click('Reset PS1 to the pattern')
    await tab.click('Reset', plan)
    await tab.see('They follow the pattern again.')
    expect(await boundIn(0)).toMatchObject({ variable: 'PS1.WELL.FLOW' })
  })

  it("adds a preset for each device, and keeps a colleague's edit of its pattern", async () => {
    const { id, project } = await addStations(servers.root)
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    const plan = page.getByRole('dialog', { name: /\?$/ })
    await tab.go(`/project/presets/${id}`)
    await tab.click('Add a pattern')
    await tab.fill({ Name: 'Levels' })
    await tab.click('Save')
    await tab.see(/the name needs a placeholder/)
    await tab.fill({ Name: '{device} levels' })
    await page.getByRole('combobox', { name: 'Trends' }).click()
    await page.getByRole('option', { name: '{device}.WELL.LEVEL' }).click()
    await page.getByLabel('Name', { exact: true }).press('Enter')
    await tab.click('Save', plan)
    await tab.see(/PS3 levels/)

    await tab.click('Edit the pattern STATION/{device} levels')
    await tab.fill({ Name: '{device} well' })
    const [pattern] = (await project.patterns.list()).presets
    await project.patterns.savePreset({ ...pattern, trends: ['{device}.WELL.FLOW'] })
    tab.allow(409)
    await tab.click('Save')
    await tab.click('Save', plan)
    await tab.see('The pattern is saved.', page.getByRole('dialog', { name: /^Pattern / }))
    expect((await project.presets.list())[1]).toMatchObject({
      name: 'PS2 well',
      trends: [{ fullVariable: 'PS2.WELL.FLOW' }],
    })
  })
})
