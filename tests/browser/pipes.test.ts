import { datagramKinds, decodeDatagram, type VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import { firstAdmin } from '../support/server.ts'
import { editorIn, openEditor } from './support/editor.ts'
import { describeInBrowser } from './support/index.ts'
import { useServers } from './support/servers.ts'

const comext = `name;type;description;phUnit
P1.SPEED;INT;Pump 1 speed;rpm
P1.RUN;BOOL;Pump 1 runs;
WELL.LEVEL;INT;Well level;%
`

const symbol = (elementId, name, positionX, positionY) => ({
  elementId,
  symbol: name,
  positionX,
  positionY,
  width: 64,
  height: 64,
})

describeInBrowser('drawing a plant', (open) => {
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

  it('draws a station from nothing, and an operator follows a link to it and starts its pump', async () => {
    const { id, project } = await addProject(servers.root)
    const device = await fakeDevice(servers.server, { comext })
    const address = { port: device.port, ipAddress: '127.0.0.1' }
    device.identificator = (await addDevice(project, 'PS1', comext, address)).identificator
    const user = await addAccount(servers.root, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level: 1 })
    await project.projects.setStatus({ status: 1 })

    const admin = editorIn(await open(servers.server.url, { as: firstAdmin }))
    const drawn = (selector) => admin.canvas.locator(selector)
    const showTab = (name) => admin.page.getByRole('tab', { name, exact: true }).click()
    const variable = (name) =>
      admin.page.getByRole('list', { name: 'Variables' }).getByRole('button', { name })
    async function create(name, order) {
      await showTab('Display')
      await admin.page.getByRole('textbox', { name: /^Name/ }).fill(name)
      await admin.click('Create display')
      await admin.see('Display successfully added')
      const added = (await project.displays.list()).find((one) => one.name === name)
      await project.displays.edit({ id: added.id, order })
    }

    await admin.go(`/display/add/${id}`)
    await admin.carry(admin.button('Pump'), 520, 320)
    await admin.carry(admin.button('Tank'), 840, 320)
    await admin.carry(admin.button('Add a command'), 520, 480)
    await admin.field('Text').fill('Start')
    await showTab('Variables')
    await admin.carry(variable(/P1.RUN/), 520, 480)
    await admin.see('Bound to PS1.P1.RUN.')
    await admin.carry(variable(/WELL.LEVEL/), 200, 320)
    await drawn('[data-symbol=well]').waitFor()
    await drawn('[data-symbol=pump]').hover()
    await admin.carry(drawn('[data-port=left]'), 200, 320)
    await drawn('[data-symbol=pump]').hover()
    await admin.carry(drawn('[data-port=right]'), 840, 320)
    await admin.carry(variable(/P1.RUN/), 520, 320)
    await admin.see('Bound to PS1.P1.RUN.')
    await create('Station', 2)

    await admin.go(`/project/edit/${id}`)
    await admin.go(`/display/add/${id}`)
    await admin.carry(admin.button('Add a rectangle'), 400, 240)
    await admin.field('Opens the display').click()
    await admin.page.getByRole('option', { name: 'Station' }).click()
    await create('Overview', 1)

    const operator = await open(servers.server.url)
    const { page } = operator
    await page.goto(`${servers.server.url}/runner`)
    await operator.fill({ Username: user.username, Password: user.password })
    await operator.click('Sign in')
    await page.getByRole('link', { name: 'Open Station', exact: true }).click()
    // A new device's first datagram may come before it is known.
    async function pipesWhen(run, flow) {
      await device.send({ 'P1.RUN': run, 'WELL.LEVEL': 64 })
      return page.locator(`[data-flow=${flow}]`).count()
    }
    await expect.poll(() => pipesWhen(0, 'still'), { interval: 300 }).toBe(2)
    await operator.see('64 %')
    await page.locator('[data-symbol=pump]:has([data-state=off])').click()
    await operator.click('Start', page.getByRole('dialog'))
    await operator.click('Send')
    await operator.see(/^Confirmed/)
    const written = device.received.map((bytes) => decodeDatagram(bytes, [datagramKinds.write]))
    expect(written.map(({ offset, payload }) => [offset, ...payload])).toEqual([[2, 1]])
    await expect.poll(() => pipesWhen(1, 'forward'), { interval: 300 }).toBe(2)
    await page.locator('[data-symbol=pump] [data-state=on]').waitFor()
  })
})
