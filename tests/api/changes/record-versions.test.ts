import { deflateRawSync, gunzipSync, gzipSync, inflateRawSync } from 'node:zlib'
import { etalonOf, kindEntries, outcomeOf } from '@velin/sdk/internal'
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { readSettings } from '../../../packages/server/src/platform/settings/read-settings.ts'
import { applyFolder } from '../../../packages/server/src/projects/folder/apply.ts'
import { listHistory } from '../../../packages/server/src/projects/history/entries.ts'
import { undo } from '../../../packages/server/src/projects/history/undo.ts'
import { indexedProject } from '../../../packages/server/src/projects/project-index.ts'
import { openServices } from '../../../packages/server/src/projects/services.ts'
import { describeOnBoth } from '../../support/engines.ts'
import { actionsOf, addPlant, exported, filesOf, latestRevision, planOf } from './folders.ts'

const backUp = async (client) => Buffer.from(await (await client.backups.download()).arrayBuffer())
const sending = (bytes) => ({ content: new Blob([bytes]).stream() })

/** A backup in which the JSON of every device, now and in history, is rewritten. */
function withDevices(backup, rewrite) {
  const rewriteCell = (cell) => {
    if (typeof cell === 'string') return rewrite(cell)
    if (!cell?.base64) return cell
    const json = inflateRawSync(Buffer.from(cell.base64, 'base64')).toString()
    return { base64: deflateRawSync(rewrite(json)).toString('base64') }
  }
  const lines = gunzipSync(backup).toString().trimEnd().split('\n')
  const rewritten = lines
    .map((line) => JSON.parse(line))
    .map((row) => (Array.isArray(row) && row.includes('device') ? row.map(rewriteCell) : row))
  return gzipSync(rewritten.map((row) => `${JSON.stringify(row)}\n`).join(''))
}

describeOnBoth('the versions of records', ({ start }) => {
  let server
  let client
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  async function plantWithAnEdit() {
    const plant = await addPlant(client)
    await plant.project.devices.edit({ ...plant.device, port: 5000, location: 'Hall' })
    return plant
  }

  /** The server's own code, run here as a release with these upgrades would run it. */
  async function laterRelease(projectId, upgrades) {
    const { databaseUrl = '' } = server.options
    const services = await openServices(readSettings({ data: server.data, databaseUrl }, {}))
    for (const kind in upgrades) {
      vi.spyOn(kindEntries[kind], 'upgrades', 'get').mockReturnValue(upgrades[kind])
    }
    onTestFinished(async () => {
      vi.restoreAllMocks()
      await services.close()
    })
    const actor = { id: 1, username: 'root', superAdmin: true }
    const change = (work) => services.projects.change(projectId, { actor, action: 'Edit' }, work)
    const job = { services, projectId, actor, lastMessages: async () => new Map() }
    return { services, job, change, project: await services.projects.open(projectId) }
  }

  it('reads a field that rows and history were stored without as its default', async () => {
    const { project, device } = await plantWithAnEdit()
    const [folder, devices] = [await exported(project), await project.devices.list()]
    const history = await project.history.list()
    const older = (json) => json.replace('"$version":1,', '').replace('"timeout":300,', '')
    await client.backups.restore(sending(withDevices(await backUp(client), older)))

    expect(await project.devices.list()).toEqual(devices)
    expect(await project.history.list()).toEqual(history)
    expect(actionsOf(await planOf(project, folder, { overwrite: true }))).toEqual([])
    await project.devices.edit(devices[0])
    expect(await latestRevision(project)).toBe(history[0].revision)

    await project.devices.edit({ ...devices[0], timeout: 60 })
    const { plan } = await project.history.planUndo({ revision: history[0].revision })
    await project.history.undo({ revision: history[0].revision, expect: plan.fingerprint })
    expect(await project.devices.get(device)).toMatchObject({ location: '', timeout: 60 })
    await project.history.undo({})
    expect(await project.devices.get(device)).toMatchObject({ location: '', timeout: 300 })
  })

  it('refuses a record of a newer release, and a backup or an archive that holds one', async () => {
    const { projectId, project, display } = await plantWithAnEdit()
    const later = await laterRelease(projectId, { display: [(old) => old] })
    await later.change(async (open) =>
      open.save('display', { ...(await open.get('display', display.id)), title: 'New' }),
    )

    const refusal = { code: 'unavailable', message: expect.stringContaining('display, version 2') }
    await expect(project.displays.list()).rejects.toMatchObject(refusal)
    await expect(project.displays.get(display)).rejects.toMatchObject(refusal)
    await expect(project.displays.remove(display)).rejects.toMatchObject(refusal)
    await expect(project.history.list()).rejects.toMatchObject(refusal)
    await expect(project.history.undo({})).rejects.toMatchObject(refusal)
    expect(await project.devices.list()).toHaveLength(2)

    await expect(client.backups.restore(sending(await backUp(client)))).rejects.toThrow(
      'newer Velin',
    )
    await client.projects.remove({ id: projectId })
    await expect(client.archives.restore({ id: projectId })).rejects.toThrow('newer Velin')
    expect(await client.archives.list()).toHaveLength(1)
  })

  it('upgrades every read of an old record, and never one twice', async () => {
    const { projectId, device, display, ...plant } = await plantWithAnEdit()
    const folder = await exported(plant.project)
    const { services, job, change, project } = await laterRelease(projectId, {
      project: [(old) => ({ ...old, location: `${old.location}!` })],
      display: [(old) => ({ ...old, title: `${old.title}!` })],
      device: [
        (old) => ({ ...old, location: `Old ${old.location}` }),
        (old) => ({ ...old, variables: old.variables.slice(1) }),
      ],
    })

    const record = await project.get('device', device.id)
    expect(record).toMatchObject({ location: 'Old Hall', variables: [{ name: 'K1.FAULT' }, {}] })
    expect(await project.named('device', 'boiler')).toEqual(record)
    const head = await project.head('device', device.id)
    expect(head).toMatchObject({ variableCount: 2, etalon: etalonOf(record.variables) })
    expect((await project.list('device'))[0]).toEqual(head)
    expect((await project.digests('device'))[0].digest.variables).toEqual([record.variables[0]])
    expect(await project.versioned('display', display.id)).toMatchObject({
      title: '!',
      version: (await project.head('display', display.id)).version,
    })
    expect(indexedProject(await services.projects.row(projectId)).location).toBe('!')
    const [edit] = await listHistory(project, {})
    expect(edit.differences[0].fields).toMatchObject([{ before: 'Old ', after: 'Old Hall' }])

    await change((open) => open.save('device', record))
    expect((await project.revision()).number).toBe(edit.revision)

    const { plan } = await undo(job, { dryRun: true })
    await undo(job, { expect: plan.fingerprint })
    expect(await project.list('device')).toMatchObject([
      { location: 'Old ', variableCount: 2 },
      { location: 'Old ', variableCount: 0 },
    ])

    // The folder's base is of the old version, and what it is compared with of the new.
    await undo(job, { revision: edit.revision + 1 })
    const input = { files: filesOf(folder, 'latin1'), dryRun: true }
    const applied = await outcomeOf(applyFolder(job, input, new AbortController().signal))
    expect(applied.plan).toMatchObject({ kept: [], conflicts: [] })
  })
})
