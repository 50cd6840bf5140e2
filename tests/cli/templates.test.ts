import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch.ts'
import { addProject } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

const station = (name: string, above: number): string =>
  `name;type;description;alarm;above\nWELL.LEVEL;REAL;Level of ${name};1;${above}\n`

async function addStations() {
  const { id, project } = await addProject((await server.signIn()).client)
  const velin = velinFor(server, { project: id })
  const cwd = scratchFolder({
    'in/PS01.COMEXT': station('PS01', 4),
    'in/PS02.COMEXT': station('PS02', 5),
    'in/PS03.COMEXT': station('PS03', 4),
    'STATION.COMEXT': station('{device}', 6),
    'bad/STATION.COMEXT': station('{devcie}', 6),
  })
  await velin.ok('device upload in --identificator auto --port 1', { cwd })
  const extracted = await velin.run('template extract STATION PS*')
  const limits = async () => (await project.definitions.listAlarms()).map(({ above }) => above)
  return { velin, cwd, extracted, limits }
}

test('stations become a template, follow its file, and return to it', async () => {
  const { velin, cwd, extracted, limits } = await addStations()
  expect(extracted.stderr).toMatch(/PS02 differs .*WELL.LEVEL above/)
  expect(await velin.ok('template show station')).toContain('"Level of {device}"')

  const refused = await velin.run('template upload bad', { cwd })
  expect(refused).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/COMEXT:2:.*{devcie}/),
  })
  await velin.ok('template upload STATION.COMEXT --dry-run', { cwd })
  expect(await limits()).toEqual([4, 5, 4])
  await velin.ok('template upload STATION.COMEXT', { cwd })
  const added = 'device add PS04 --template station --identificator 4004 --port 1'
  expect(await velin.json(added)).toMatchObject({ shortname: 'PS04', template: 'STATION' })
  expect(await limits()).toEqual([6, 5, 6, 6])
  expect(await velin.ok('device show PS02')).toContain('WELL.LEVEL above: 5 (template: 6)')

  expect((await velin.run('template reset PS* --field abov --yes')).exitCode).toBe(1)
  expect((await velin.run('template reset PS* --field above')).exitCode).toBe(2)
  expect(await limits()).toEqual([6, 5, 6, 6])
  await velin.ok('template reset PS* --variable WELL.* --field above --yes')
  expect(await limits()).toEqual([6, 6, 6, 6])
})

test('a template in use goes only when its devices are detached', async () => {
  const { velin, limits } = await addStations()
  expect((await velin.run('template remove STATION --yes')).stderr).toContain('--detach')
  await velin.ok('template rename STATION PUMPING')
  expect(await velin.json('template list')).toMatchObject([{ name: 'PUMPING', instanceCount: 3 }])
  await velin.ok('template remove PUMPING --detach --yes')
  expect([await velin.json('template list'), await limits()]).toEqual([[], [4, 5, 4]])
})
