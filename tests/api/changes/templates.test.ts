import type { Variable, VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addProject } from '../../support/seed.ts'

const level = (above: number): Variable => ({
  name: 'WELL.LEVEL',
  type: 'REAL',
  description: 'Level of {device} at {location}',
  alarm: true,
  above,
})
const run: Variable = { name: 'P1.RUN', type: 'BOOL', event: true }
const temp: Variable = { name: 'PLC.TEMP', type: 'INT', trend: true }

/** A project with a template and three of its instances, and short ways to change and read it. */
async function addStations(client: VelinClient) {
  const { project } = await addProject(client)
  const { templates } = project
  const [id = 0] = (await templates.add({ name: 'STATION', variables: [level(4), run] })).ids
  const add = (...names: string[]) =>
    templates.addDevices({
      id,
      devices: names.map((shortname) => ({ shortname, identificator: 'auto', port: 1 })),
    })
  const [first = 0, second = 0] = (await add('PS01', 'PS02', 'PS03')).ids
  const latest = async () => (await project.history.list({ limit: 1 }))[0]?.revision ?? 0
  return {
    project,
    id,
    first,
    second,
    add,
    latest,
    edit: (...variables: Variable[]) => templates.edit({ id, variables, yes: true }),
    undo: (revision: number | null) => project.history.undo({ revision: revision ?? 0 }),
    async set(variable: string, settings: object) {
      await project.devices.confirmVariables({ deviceVariables: [{ variable, ...settings }] })
      return latest()
    },
    limits: async () => (await project.definitions.listAlarms()).map(({ above }) => above),
    overrides: async () =>
      (await templates.instances({})).flatMap(({ shortname, overrides }) =>
        overrides.map(({ part, field, after }) => `${shortname}.${part} ${field} ${after}`),
      ),
  }
}

describeOnBoth('templates', (engine) => {
  let client: VelinClient
  beforeAll(async () => {
    client = (await (await engine.start()).signIn()).client
  })

  it('change all instances in one revision, and keep overrides and Codes', async () => {
    const { project, edit, set, limits, overrides, latest } = await addStations(client)
    const codes = (await project.definitions.listAlarms()).map(({ id }) => id)
    const revision = await set('PS02.WELL.LEVEL', { above: 5 })
    expect((await edit(level(5), run)).revision).toBe(revision + 1)
    await edit(level(6), run, temp)
    expect(await limits()).toEqual([6, 5, 6])
    expect(await overrides()).toEqual(['PS02.WELL.LEVEL above 5'])
    expect((await project.definitions.listAlarms()).map(({ id }) => id)).toEqual(codes)
    expect(await project.templates.list()).toMatchObject([{ instanceCount: 3, differingCount: 1 }])

    const saved = await latest()
    await project.definitions.updateAlarms({ rows: await project.definitions.listAlarms() })
    for (const device of await project.devices.list()) await project.devices.edit(device)
    expect(await latest()).toBe(saved)
  })

  it('fill texts again when a field changes, and when that is undone', async () => {
    const { project, first, edit, undo, latest, overrides } = await addStations(client)
    const text = async () => (await project.definitions.listAlarms())[0]?.longUserDesc
    await project.devices.edit({ id: first, port: 1, location: 'Quay' })
    const moved = await latest()
    expect(await text()).toBe('Level of PS01 at Quay')
    await edit({ ...level(4), description: '({location})' }, run)
    await undo(moved)
    expect([await text(), await overrides()]).toEqual(['()', []])
  })

  it('refuse what would be wrong in an instance, naming it, and store nothing', async () => {
    const { project, id, first, edit, set, latest } = await addStations(client)
    const revision = await set('PS02.WELL.LEVEL', { below: 3 })
    await expect(edit(level(2), run)).rejects.toThrow('PS02.WELL.LEVEL would be wrong')
    await expect(edit({ ...run, address: '{label.n}' })).rejects.toThrow('PS03 has no label n')
    await expect(edit({ ...run, address: '{devcie}' })).rejects.toThrow('P1.RUN address: {devcie}')
    await expect(edit(run, run)).rejects.toThrow('Another variable has this name')
    await expect(edit()).rejects.toThrow('no variables')
    await expect(project.templates.remove({ ids: [id] })).rejects.toThrow('PS01, PS02, PS03')
    await expect(project.templates.edit({ id, version: 'old' })).rejects.toMatchObject({
      code: 'stale',
    })
    const typo = project.devices.edit({ id: first, port: 1, template: 'STATON' })
    await expect(typo).rejects.toThrow('STATON')
    expect(await latest()).toBe(revision)
  })

  it('ask before an alarm goes, and say which override goes with it', async () => {
    const { project, id, set, undo, overrides } = await addStations(client)
    await set('PS02.WELL.LEVEL', { above: 5 })
    const { plan, applied } = await project.templates.edit({ id, variables: [run] })
    expect(applied).toBe(false)
    expect(plan.warnings).toContainEqual(expect.stringMatching(/PS02.WELL.LEVEL .* above/))
    const stored = await project.templates.edit({ id, variables: [run], expect: plan.fingerprint })
    await undo(stored.revision)
    expect(await overrides()).toEqual(['PS02.WELL.LEVEL above 5'])
  })

  it('are undone beside later instances, overrides and changes', async () => {
    const { project, second, add, edit, set, undo, limits, overrides } = await addStations(client)
    const { revision } = await edit(level(6), run)
    await add('PS04')
    await set('PS01.WELL.LEVEL', { above: 9 })
    await project.devices.remove({ id: second })
    await edit(level(6), run, temp)
    await undo(revision)
    expect(await limits()).toEqual([9, 4, 4])
    expect(await overrides()).toEqual(['PS01.WELL.LEVEL above 9'])
    expect(await project.definitions.listTrends()).toHaveLength(3)
  })

  it('give what an undo brings back the values that they have now', async () => {
    const { project, first, second, add, edit, set, undo, latest, limits, overrides } =
      await addStations(client)
    const overridden = await set('PS03.WELL.LEVEL', { above: 9 })
    await project.devices.remove({ id: first })
    const removed = await latest()
    await project.devices.edit({ id: second, port: 1, template: '' })
    const left = await latest()
    const added = (await add('PS04')).revision
    await edit(level(6), run, temp)
    for (const revision of [overridden, removed, left, added]) await undo(revision)
    expect([await limits(), await overrides()]).toEqual([[6, 6, 6], []])
    expect(await project.definitions.listTrends()).toHaveLength(3)
  })

  it('undo an override whose variable has since been renamed', async () => {
    const { project, set, undo, overrides } = await addStations(client)
    const revision = await set('PS01.WELL.LEVEL', { above: 9 })
    const variables = [{ template: 'STATION', from: 'WELL.LEVEL', to: 'WELL.DEPTH' }]
    const renamed = await project.renames.apply({ variables, yes: true })
    await set('PS02.WELL.DEPTH', { above: 8 })
    await undo(revision)
    expect(await overrides()).toEqual(['PS02.WELL.DEPTH above 8'])
    await undo(renamed.revision)
    expect(await overrides()).toEqual(['PS02.WELL.LEVEL above 8'])
  })

  it('refuse an undo of an override that was changed again', async () => {
    const { set, undo } = await addStations(client)
    const revision = await set('PS01.WELL.LEVEL', { above: 9 })
    await set('PS01.WELL.LEVEL', { above: 8 })
    await expect(undo(revision)).rejects.toMatchObject({ code: 'conflict' })
  })

  it('take back one override, or all, and refuse one that is not there', async () => {
    const { project, first, set, overrides } = await addStations(client)
    await set('PS01.WELL.LEVEL', { above: 9, delay: 5 })
    const reset = (choice: object) =>
      project.templates.reset({ overrides: [{ deviceId: first, ...choice }] })
    await expect(reset({ variable: 'P1.RUN' })).rejects.toThrow('PS01.P1.RUN has no override')
    await reset({ variable: 'well.level', field: 'above' })
    expect(await overrides()).toEqual(['PS01.WELL.LEVEL delay 5'])
    await reset({})
    expect(await overrides()).toEqual([])
  })

  it('are left, extracted, renamed and switched with no loss', async () => {
    const { project, id, first, set, undo, limits, overrides } = await addStations(client)
    const { templates } = project
    await set('PS01.WELL.LEVEL', { above: 9 })
    const state = async () => [
      await project.definitions.listAlarms(),
      (await project.devices.list()).map(({ etalon }) => etalon),
    ]
    const before = await state()
    await templates.remove({ ids: [id], detach: true })
    expect(await templates.instances({})).toEqual([])
    const deviceIds = (await project.devices.list()).map((device) => device.id)
    await undo((await templates.extract({ name: 'GONE', deviceIds })).revision)
    const [made = 0] = (await templates.extract({ name: 'MADE', deviceIds })).ids
    await templates.edit({ id: made, name: 'PUMPING' })
    expect(await state()).toEqual(before)
    expect(await templates.get({ id: made })).toMatchObject({
      variables: [{ description: 'Level of {device} at ', above: 4 }, run],
      instances: deviceIds.map(() => ({ template: 'PUMPING' })),
    })

    await templates.add({ name: 'OTHER', variables: [level(7), temp] })
    for (const deviceId of deviceIds.slice(0, 2)) {
      await project.devices.edit({ id: deviceId, port: 1, template: 'other' })
    }
    expect(await project.devices.get({ id: first })).toMatchObject({ template: 'OTHER' })
    expect([await limits(), await overrides()]).toEqual([[9, 7, 4], ['PS01.WELL.LEVEL above 9']])
  })
})
