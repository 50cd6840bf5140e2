import { openAsBlob, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { contentOf, latestRevision } from '../api/changes/folders.ts'
import { wholeState } from '../api/whole-state.ts'
import { describeOnBoth } from '../support/engines.ts'
import { scratchFolder } from '../support/scratch.ts'

const fixtures = join(import.meta.dirname, 'fixtures')
// The fixtures only get older, and retention would otherwise remove their recordings.
const env = { VELIN_TREND_DAYS: '0', VELIN_HISTORY_DAYS: '0' }

/** A project's configuration, with the ids, Codes and versions that its folder leaves out. */
async function configurationOf(project) {
  const devices = await project.devices.list()
  return {
    folder: await contentOf(project),
    devices: devices.map(({ id, version, etalon }) => ({ id, version, etalon })),
    displays: await project.displays.list(),
    presets: await project.presets.list(),
    alarms: await project.definitions.listAlarms(),
    events: await project.definitions.listEvents(),
  }
}

/** Undoes each revision, newest first, and then each undo. Every state has to come back. */
async function undoAndRedoAll(project) {
  const [users, devices] = [await project.members.listUsers(), await project.devices.list()]
  const history = await project.history.list({ limit: 200 })
  for (const device of devices) await project.devices.edit(device)
  expect(await latestRevision(project)).toBe(history[0].revision)

  const refusals = []
  const undo = (revision) =>
    project.history.undo({ revision }).catch(({ message }) => void refusals.push(message))
  const steps = []
  for (const { revision } of history) {
    const state = await configurationOf(project)
    const undone = await undo(revision)
    if (undone) steps.unshift({ state, revision: undone.revision })
  }
  expect(Object.keys(await contentOf(project))).toEqual(['devices/devices.csv', 'project.json'])

  for (const { state, revision } of steps) {
    const [{ user, extraConf }] = users
    if (!(await undo(revision))) await project.members.addUser({ ...user, extraConf })
    expect(await configurationOf(project)).toEqual(state)
  }
  // These three are refused whichever release has stored them.
  expect(refusals).toEqual([
    expect.stringContaining('cannot go back to the status New'),
    expect.stringContaining('it made the project'),
    expect.stringContaining('that would give access to'),
  ])
}

describeOnBoth('what a release stored', ({ name, start }) => {
  async function expectWhole(server, version) {
    const { client } = await server.signIn()
    const stored = JSON.parse(readFileSync(join(fixtures, version, 'state.json'), 'utf8'))
    expect(await wholeState(client)).toMatchObject(stored)
    await undoAndRedoAll(client.forProject(stored.projects[0].info.id))
    const { id } = await client.archives.restore(stored.archives[0])
    expect(await client.forProject(id).devices.list()).toHaveLength(2)
  }

  it.each(readdirSync(fixtures))('is restored whole from the backup of %s', async (version) => {
    const server = await start({ env })
    const backup = await openAsBlob(join(fixtures, version, 'server.backup'))
    await (await server.signIn()).client.backups.restore({ content: backup.stream() })
    await expectWhole(server, version)
  })

  it('blames no device for a silence in which 0.1.0 may not have run', async () => {
    const server = await start({ env })
    const backup = await openAsBlob(join(fixtures, '0.1.0', 'server.backup'))
    await (await server.signIn()).client.backups.restore({ content: backup.stream() })
    const project = (await server.signIn()).client.forProject(1)
    const kinds = async () =>
      (await project.why.get({ device: 'BOILER' })).findings.map(({ kind }) => kind)
    await expect.poll(kinds).toEqual(['unrecorded'])
  })

  // The backup is of a server of 0.1.0 that has deleted a project with one alarm on.
  it('gives an archived plant its recordings back', async () => {
    const server = await start({ env })
    const backup = await openAsBlob(join(fixtures, '0.1.0', 'archived-plant.backup'))
    await (await server.signIn()).client.backups.restore({ content: backup.stream() })
    const { client } = await server.signIn()
    const { id } = await client.archives.restore((await client.archives.list())[0])
    const project = client.forProject(id)
    expect(await project.values.list()).toMatchObject([{ value: 61.5 }, { value: 1 }])
    expect(await project.alarms.list()).toContainEqual(
      expect.objectContaining({ variable: 'PLANT1.BOILER.FAULT', on: true }),
    )
  })

  it.each(name === 'SQLite' ? readdirSync(fixtures) : [])(
    'opens whole from the data folder of %s',
    async (version) => {
      const folder = join(fixtures, version, 'databases')
      const files = readdirSync(folder).map((file) => [
        `databases/${file.replace(/\.gz$/, '')}`,
        gunzipSync(readFileSync(join(folder, file))),
      ])
      await expectWhole(
        await start({ env, data: scratchFolder(Object.fromEntries(files)) }),
        version,
      )
    },
  )
})
