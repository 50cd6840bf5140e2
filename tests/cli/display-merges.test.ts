import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { elementsOf, itemsOf, patchItem } from '@velin/sdk/internal'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch.ts'
import { addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

const place = { positionX: 8, positionY: 8 }
const first = {
  symbol: [{ symbol: 'pump', text: 'P1', ...place }],
  textBox: [
    { text: 'Panel', ...place },
    { text: 'Level', ...place },
  ],
}

/** A folder with one display that has no ids, and an admin who edits it as the console does. */
async function plant() {
  const { id: projectId, project } = await addProject((await server.signIn()).client)
  const file = structuredClone(first)
  const textOf = () => JSON.stringify({ name: 'Plant', elements: file })
  const cwd = scratchFolder({
    'project.json': JSON.stringify({ formatVersion: 1, name: `Plant ${projectId}` }),
    'displays/Plant.JSON': textOf(),
  })
  const path = join(cwd, 'displays/Plant.JSON')
  const velin = velinFor(server, { project: projectId })
  await velin.ok('apply . --yes', { cwd })
  const [{ id }] = await project.displays.list()
  const stored = async () => (await project.displays.get({ id })).elements
  async function inConsole(change) {
    const elements = await stored()
    await project.displays.edit({ id, elements: elementsOf(change(itemsOf(elements)), elements) })
  }
  return {
    project,
    stored,
    inConsole,
    run: (line: string) => velin.run(line, { cwd }),
    ok: (line: string) => velin.ok(line, { cwd }),
    inFile(change) {
      change(file)
      writeFileSync(path, textOf())
    },
    order: async () => itemsOf(await stored()).map(({ element }) => element.text),
  }
}

const setting = (text, patch) => (items) =>
  items.map((item) => (item.element.text === text ? patchItem(item, patch) : item))

describe('a display that is edited in a folder and in the console', () => {
  test("keeps the console's fields and order through one apply after another", async () => {
    const { ok, stored, inFile, inConsole, order } = await plant()
    await inConsole(setting('P1', { text: 'Pump 1', rotation: 90 }))
    await inConsole(([pump, panel, level]) => [panel, pump, level])
    for (const positionX of [16, 24, 32]) {
      inFile(({ symbol }) => Object.assign(symbol[0], { positionX }))
      const stdout = await ok('apply . --yes')
      expect(stdout).toContain(`symbol[0] pump "Pump 1" positionX`)
      expect((await stored()).symbol).toMatchObject([{ text: 'Pump 1', rotation: 90, positionX }])
      expect(await order()).toEqual(['Panel', 'Pump 1', 'Level'])
    }
  })

  test('stops an apply at a clash, and names the element', async () => {
    const { run, ok, stored, inFile, inConsole } = await plant()
    await inConsole(setting('Level', { positionY: 80, border: true }))
    inFile(({ textBox }) => Object.assign(textBox[1], { positionX: 40 }))
    const { exitCode, stdout } = await run('apply . --yes')
    expect(exitCode).not.toBe(0)
    expect(stdout).toContain('textBox[1] "Level" positionY: 80 on the server, 8 in the folder')
    await ok('apply . --yes --force')
    const [, level] = (await stored()).textBox
    expect(level).toMatchObject({ positionX: 40, positionY: 8, border: true })
  })

  test('is unchanged by a file that lacks only its ids', async () => {
    const { ok, project, inFile, inConsole } = await plant()
    await inConsole(setting('Level', { border: true }))
    inFile(({ textBox }) => Object.assign(textBox[1], { border: true }))
    const before = await project.history.list()
    await ok('display upload displays/Plant.JSON')
    await ok('apply . --yes')
    expect(await project.history.list()).toEqual(before)
  })

  test('has an older change undone beside later ones, unless they touch it', async () => {
    const { run, ok, project, stored, inConsole } = await plant()
    for (const patch of [{ backColor: 'red' }, { fontSize: 9 }, { fontSize: 20 }]) {
      await inConsole(setting('Panel', patch))
    }
    const [, resized, recoloured] = await project.history.list()
    await ok(`undo ${recoloured.revision} --yes`)
    const [{ elementId: _id, ...panel }] = (await stored()).textBox
    expect(panel).toEqual({ ...first.textBox[0], fontSize: 20 })
    expect((await run(`undo ${resized.revision} --yes`)).stderr).toContain('changed again')
  })
})
