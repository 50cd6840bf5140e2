import { applyFolder, outcomeOf } from '@velin/sdk'
import { expect, it } from 'vitest'
import { addProject, textFile } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { addStations } from '../support/stations.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const box = (text: string, positionX: number) => ({ text, positionX, positionY: 80, border: true })
const size = { width: 640, height: 240 }
const first = { textBox: [box('Stays', 20), box('Moves', 220), box('Goes', 420)] }
const second = {
  textBox: [box('Stays', 20), { ...box('Moves', 220), positionY: 160 }],
  symbol: [{ symbol: 'pump', positionX: 500, positionY: 150 }],
}

describeInBrowser("a display's difference as a picture", (open) => {
  const servers = useServers()

  it('is drawn in history, in the plan of an undo and before an upload', async () => {
    const { id, project } = await addProject(servers.root)
    const display = await project.displays.add({ name: 'Hall', ...size, elements: first })
    await project.displays.edit({ id: display.id, elements: second })
    const tab = await open(servers.server.url, { as: firstAdmin })
    const { page } = tab
    const marks = (caption: string, within = page.locator('body')) =>
      within
        .getByRole('figure', { name: caption })
        .locator('g[data-change]')
        .evaluateAll((all) => all.map((mark) => mark.getAttribute('data-change')))

    await tab.go(`/project/history/${id}`)
    const latest = page.getByRole('article').first()
    await tab.click('Show it as a picture', latest)
    await expect.poll(() => marks('Before')).toEqual(['removed', 'changed'])
    await expect.poll(() => marks('After')).toEqual(['added', 'changed'])
    expect(await tab.axe()).toEqual([])

    const dialog = page.getByRole('dialog')
    await latest.getByRole('button', { name: /^Undo/ }).click()
    await expect.poll(() => marks('After', dialog)).toEqual(['added', 'changed'])
    await tab.click('Undo', dialog)
    await expect.poll(async () => (await project.displays.get(display)).elements).toEqual(first)

    await tab.go(`/project/edit/${id}`)
    await tab.click('Add multiple displays')
    const buffer = Buffer.from(JSON.stringify({ name: 'hall', elements: second }))
    await dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer })
    await dialog.getByRole('button', { name: /details/i }).click()
    await expect.poll(() => marks('Before', dialog)).toEqual(['removed', 'changed'])
  })

  it('comes with a plan only when asked for, and leaves its fingerprint alone', async () => {
    const { name, project } = await addProject(servers.root)
    const files = Array.from({ length: 22 }, (_, index) =>
      textFile(`displays/${index}.json`, JSON.stringify({ name: `D${index}`, elements: first })),
    )
    files.push(textFile('project.json', JSON.stringify({ formatVersion: 1, name })))
    const plan = async (pictures?: boolean) =>
      (await outcomeOf(applyFolder(project, files, { dryRun: true, pictures }))).plan
    const [plain, drawn] = [await plan(), await plan(true)]
    const picturesOf = ({ differences }) => differences.flatMap(({ picture }) => picture ?? [])
    expect([picturesOf(plain).length, picturesOf(drawn).length]).toEqual([0, 20])
    expect(picturesOf(drawn)[0]).toMatchObject({ before: null, after: { elements: first } })
    expect(drawn.fingerprint).toBe(plain.fingerprint)
  })

  it("comes with a pattern's plan, and stands for its instances", async () => {
    const { project } = await addStations(servers.root)
    const pattern = { forEach: 'STATION', name: '{device}', elements: first }
    const { plan } = await project.patterns.saveDisplay({
      ...pattern,
      dryRun: true,
      pictures: true,
    })
    expect(plan.differences.flatMap(({ picture }) => picture ?? [])).toMatchObject([
      { before: null, after: { elements: first } },
    ])
  })
})
