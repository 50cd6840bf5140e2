import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch.ts'
import { addDevice, addProject, boilerFile } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

test('replace-files shows the plan of device upload, and asks no more than it did', async () => {
  const { id, project } = await addProject((await server.signIn()).client)
  await addDevice(project, 'BOILERS')
  const velin = velinFor(server, { project: id })
  const comext = boilerFile.replace(';10;', ';100;').replace(';INT;', ';DINT;')
  const cwd = scratchFolder({ 'BOILERS.COMEXT': comext })
  const words = 'device replace-files BOILERS BOILERS.COMEXT'

  const shown = await velin.ok(`${words} --dry-run`, { cwd })
  expect(shown).toContain('BOILER.FLOW_TEMP divider: 10 → 100')
  expect(shown).toContain('BOILER.FLOW_TEMP type: "INT" → "DINT"')
  expect(shown).toBe(await velin.ok('device upload BOILERS.COMEXT --dry-run', { cwd }))
  expect(await velin.json(words, { cwd })).toMatchObject({
    delAlarms: [],
    plan: { differences: [{ name: 'BOILERS', action: 'change' }] },
  })
  expect(await project.definitions.listTrends()).toMatchObject([{ divider: 100 }])
})
