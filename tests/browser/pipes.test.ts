import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { openEditor } from './support/editor.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const symbol = (elementId, name, positionX, positionY) => ({
  elementId,
  symbol: name,
  positionX,
  positionY,
  width: 64,
  height: 64,
})

describeInBrowser('pipes in the browser', (open) => {
  const servers = useServers()
  let project: VelinClient
  let projectId = 0

  beforeAll(async () => {
    ;({ project, id: projectId } = await addProject(servers.root))
  })

  const editing = (elements) =>
    openEditor(open(servers.server.url, { as: firstAdmin }), { project, projectId, elements })

  it('draws a pipe from a port, leads it another way, branches off it and frees an end', async () => {
    const tab = await editing({
      symbol: [symbol('pump', 'pump', 64, 64), symbol('valve', 'valve', 400, 224)],
    })
    const part = (selector) => tab.canvas.locator(selector)
    await part('[data-key=pump]').hover()
    await tab.carry(part('[data-port=right]'), 402, 254)
    await tab.carry(part('[data-segment=upright]'), 201, 180)
    expect(await tab.axe()).toEqual([])

    await tab.button('Add a pipe').click()
    const [from, to] = [await tab.at(301, 258), await tab.at(302, 361)]
    await tab.drag(from, to.x - from.x, to.y - from.y)
    const [main, branch] = (await tab.save()).pipe
    expect(main).toEqual({
      from: { element: 'pump', side: 'right' },
      to: { element: 'valve', side: 'left' },
      via: [
        { x: 200, y: 96 },
        { x: 200, y: 256 },
      ],
    })
    const { elementId } = (await tab.stored()).elements.pipe[0]
    expect(branch).toEqual({ from: { element: elementId, x: 304, y: 256 }, to: { x: 304, y: 360 } })

    // The box around a route takes no press: only its stroke does.
    const [beside, onIt] = [await tab.at(300, 130), await tab.at(200, 130)]
    await tab.page.mouse.click(beside.x, beside.y)
    await part('[data-selection]').waitFor({ state: 'detached' })
    await tab.page.mouse.click(onIt.x, onIt.y)
    await tab.carry(part('[data-end=to]'), 561, 63)
    await part('[data-end=to]:not([data-attached])').waitFor()
    await tab.press('Control+z')
    await part('[data-end=to][data-attached]').waitFor()
  })

  it('joins, reverses and frees from the keyboard', async () => {
    const tab = await editing({
      symbol: [symbol('a', 'valve', 64, 64), symbol('b', 'valve', 320, 64)],
    })
    await tab.canvas.focus()
    await tab.press('Control+a', 'j', 'x')
    await tab.field('Start').selectOption('Top')
    await tab.field('End').selectOption('Not attached')
    expect((await tab.save()).pipe).toEqual([
      { from: { element: 'b', side: 'top' }, to: { x: 128, y: 96, side: 'right' } },
    ])
  })
})
