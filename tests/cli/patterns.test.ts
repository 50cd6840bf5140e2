import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addStations } from '../support/stations.ts'
import { velinFor } from './support/index.ts'

let server: TestServer
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.stop())

const station = { forEach: 'STATION', name: '{device}', title: 'Station {device}' }

test('a display for each device is uploaded, edited apart, downloaded and reset', async () => {
  const { id } = await addStations((await server.signIn()).client)
  const velin = velinFor(server, { project: id })
  const folder = scratchFolder()
  writeTree(folder, { 'station.json': JSON.stringify(station) })
  await velin.ok(['display', 'upload', folder])
  const edited = await velin.run('display edit PS2 --name Mill')
  expect(edited.stderr).toContain('"Mill" no longer follows its pattern')
  await velin.ok('display remove PS3 --yes')
  expect(await velin.json('pattern list')).toMatchObject([
    { kind: 'display', instances: 2, edited: ['PS2'], except: ['PS3'] },
  ])

  const saved = join(scratchFolder(), 'saved')
  await velin.ok(['display', 'download', saved])
  expect(readdirSync(saved).sort()).toEqual(['Mill.json', 'station.json'])
  expect((await velin.json(['display', 'upload', saved])).differences).toEqual([])

  expect((await velin.run('pattern reset {device} PS*')).exitCode).toBe(2)
  await velin.ok('pattern reset {device} PS* --yes')
  const names = async () => (await velin.json('display list')).map(({ name }) => name)
  expect(await names()).toEqual(['PS1', 'PS2', 'PS3'])

  await velin.ok('preset add {device} {device}.WELL.LEVEL --for-each STATION')
  const unclear = await velin.run('pattern remove {device} --yes')
  expect(unclear.stderr).toContain("'STATION/{device}' --kind preset")
  await velin.ok('pattern edit {device} --kind preset --trend {device}.WELL.FLOW')
  expect(await velin.ok('preset show PS3')).toContain('PS3.WELL.FLOW')
  await velin.ok('pattern remove {device} --kind display --yes')
  expect(await names()).toEqual([])
})
