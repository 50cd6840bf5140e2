import { createClient, type Labels, type VelinClient } from '@velin/sdk'
import { beforeAll, describe, expect, it } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { logLines } from '../support/station.ts'
import {
  apply,
  contentOf,
  edit,
  editJson,
  exported,
  latestRevision,
  planOf,
  problemsOf,
} from './changes/folders.ts'

describeOn('SQLite', "a member's selector", ({ start }) => {
  let server: TestServer
  let root: VelinClient
  let eva: Awaited<ReturnType<typeof addAccount>>
  let jan: typeof eva
  let token: string

  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
    ;[eva, jan] = [await addAccount(root, 'users', 'eva'), await addAccount(root, 'users', 'jan')]
    token = (await createClient({ url: server.url }).runner.login(eva)).token
  })

  async function addDistricts() {
    const { id, project } = await addProject(root)
    await project.projects.setStatus({ status: 1 })
    for (const [name, district] of Object.entries({ PS1: 'East', PS2: 'East', PS3: 'West' })) {
      await addDevice(project, name, undefined, { labels: { district } })
    }
    await project.members.addUser({ username: 'eva', selector: 'district=East' })
    await project.members.setRights({ userId: eva.id, level: 2 })
    const { runner } = createClient({ url: server.url, credentials: { token }, project: id })
    const seen = async () => [...new Set(JSON.stringify(await runner.values()).match(/PS\d+/g))]
    async function relabel(name: string, labels: Labels, fields = {}) {
      const device = (await project.devices.list()).find(({ shortname }) => shortname === name)
      if (device) await project.devices.edit({ ...device, labels, ...fields })
    }
    const selector = async () => (await project.members.listUsers())[0]?.selector
    return { project, runner, seen, relabel, selector }
  }

  it('and the extraConf both have to allow a station, as the labels are now', async () => {
    const { project, seen, relabel } = await addDistricts()
    expect(await seen()).toEqual(['PS1', 'PS2'])
    await project.members.setExtraConf({ userId: eva.id, extraConf: 'PS2|PS3' })
    expect(await seen()).toEqual(['PS2'])
    await relabel('PS3', { district: 'east' })
    await relabel('PS2', {})
    expect(await seen()).toEqual(['PS3'])
  })

  it('ends an open stream when a label takes a station away', async () => {
    const { runner, relabel } = await addDistricts()
    const stream = runner.watchValues()[Symbol.asyncIterator]()
    await stream.next()
    await relabel('PS2', { district: 'West' })
    async function drain() {
      while (!(await stream.next()).done);
    }
    await expect(drain()).rejects.toThrow('Your rights have changed')
    expect(logLines(server).filter((line) => line.includes(' ERROR '))).toEqual([])
  })

  it('goes through project.json, whose plan warns of a typo and of who sees what', async () => {
    const { project, selector } = await addDistricts()
    await project.members.addUser({ username: 'jan', selector: 'district=East' })
    const folder = await exported(project)
    expect((await planOf(project, folder)).differences).toEqual([])
    edit(folder, 'devices/devices.csv', 'district=West', 'district=East')
    expect((await planOf(project, folder)).warnings).toContain(
      'The selector district=East of eva, jan: With the new labels, they also see PS3.',
    )
    edit(folder, 'project.json', 'district=East', 'district=Eats')
    expect((await apply(project, folder)).plan.warnings).toContain(
      'The selector district=Eats of eva: No device has district=Eats. Its values are: East.',
    )
    edit(folder, 'project.json', 'district=Eats', 'district=')
    expect(await problemsOf(planOf(project, folder))).toEqual([
      expect.stringMatching(/^project.json:\d+:\d+: The label district needs a value/),
    ])
    edit(folder, 'project.json', '"district="', '""')
    await apply(project, folder)
    expect(await selector()).toBeUndefined()
    expect((await contentOf(project))['project.json']?.match(/selector/g)).toHaveLength(1)
  })

  it('stays when a folder that never had it changes the member', async () => {
    const { project, selector } = await addDistricts()
    const folder = await contentOf(project)
    editJson(folder, 'project.json', ({ members }) => {
      members[0] = { username: 'eva', level: 1 }
    })
    await apply(project, folder)
    editJson(folder, 'project.json', ({ members }) => Object.assign(members[0], { level: 3 }))
    await apply(project, folder)
    expect(await selector()).toBe('district=East')
  })

  it('is set for many in one revision, or for none', async () => {
    const { project } = await addDistricts()
    await project.members.addUser(jan)
    const revision = await latestRevision(project)
    const members = [eva, jan].map(({ id }) => ({
      userId: id,
      level: 3,
      selector: 'district=West',
    }))
    const stranger = [...members, { userId: 999, level: 1 }]
    await expect(project.members.edit({ members: stranger })).rejects.toThrow('999')
    const stale = members.map((member) => ({ ...member, version: 'old' }))
    await expect(project.members.edit({ members: stale })).rejects.toMatchObject({ code: 'stale' })
    expect((await project.members.edit({ members, dryRun: true })).plan.differences).toHaveLength(2)
    expect(await project.members.edit({ members })).toMatchObject({ revision: revision + 1 })
    expect(await project.members.edit({ members })).toMatchObject({ revision: null })
    expect((await root.audit.list({ limit: 1 }))[0]?.detail).toContain('selector district=West')
  })

  it('is never widened by an undo', async () => {
    const { project, selector } = await addDistricts()
    const set = (text: string) =>
      project.members.edit({ members: [{ userId: eva.id, selector: text }] })
    await set('district=East|West')
    await project.history.undo()
    expect(await selector()).toBe('district=East')
    await set('district=East,kind=pump')
    await expect(project.history.undo()).rejects.toThrow('would give access to eva')
  })

  it('is removed by the revert of the commit that gave it, under a source', async () => {
    const { project, selector } = await addDistricts()
    await project.members.edit({ members: [{ userId: eva.id, selector: '' }] })
    const first = await contentOf(project)
    const second = { ...first }
    editJson(second, 'project.json', ({ members }) =>
      Object.assign(members[0], { selector: 'district=West' }),
    )
    for (const folder of [first, second]) await apply(project, folder, { source: 'git' })
    expect(await selector()).toBe('district=West')
    expect((await planOf(project, first)).warnings).toContainEqual(
      expect.stringContaining('eva keeps the selector district=West'),
    )
    await apply(project, first, { source: 'git' })
    expect(await selector()).toBeUndefined()
  })

  describe.each(['undo', 'undo --to'])('%s', (way) => {
    /** Takes the latest revision back. */
    async function back(project: VelinClient) {
      if (way === 'undo') return project.history.undo()
      return project.history.undoTo({ revision: (await latestRevision(project)) - 1 })
    }

    it('leaves a label that would show a station, and takes the rest back', async () => {
      const { project, seen, relabel } = await addDistricts()
      await relabel('PS2', { district: 'West', owner: 'town' }, { location: 'Moved' })
      const { plan } = await back(project)
      expect(plan.warnings.join(' ')).toMatch(/give access to eva.*their labels: PS2/)
      const { labels, location } = (await project.devices.list())[1] ?? {}
      expect([labels, location]).toEqual([{ district: 'West' }, ''])
      expect(await seen()).toEqual(['PS1'])
    })

    it('takes back a label that only showed a station, or whose viewer goes with it', async () => {
      const { project, seen } = await addDistricts()
      const folder = await exported(project)
      edit(folder, 'devices/devices.csv', 'district=West', 'district=East')
      await apply(project, folder)
      const joining = { username: 'jan', selector: 'district=West' }
      await back(project)
      expect(await seen()).toEqual(['PS1', 'PS2'])

      const next = await exported(project)
      edit(next, 'devices/devices.csv', 'district=West', 'district=North')
      editJson(next, 'project.json', ({ members }) => members.push(joining))
      await apply(project, next)
      await back(project)
      expect((await project.devices.list())[2]?.labels).toEqual({ district: 'West' })
    })

    it('takes a rename back, and shows the same stations', async () => {
      const { project, seen } = await addDistricts()
      await project.members.setExtraConf({ userId: eva.id, extraConf: 'PS1|PS3' })
      const swap = [
        { from: 'PS1', to: 'PS2' },
        { from: 'PS2', to: 'PS1' },
      ]
      await project.renames.apply({ devices: swap, yes: true })
      expect(await seen()).toEqual(['PS2'])
      await back(project)
      expect(await seen()).toEqual(['PS1'])
      expect((await project.members.listUsers())[0]?.extraConf).toBe('PS1|PS3')
    })

    it('never moves a variable back into an extraConf', async () => {
      const { project } = await addDistricts()
      await addDevice(project, 'PS4', 'name;type\nA.X;INT\nA.Y;INT\nB.Z;INT\n', {
        labels: { district: 'East' },
      })
      await project.members.setExtraConf({ userId: eva.id, extraConf: 'PS4=A' })
      await project.renames.apply({
        variables: [{ device: 'PS4', from: 'A.Y', to: 'B.Y' }],
        yes: true,
      })
      await expect(back(project)).rejects.toThrow(/eva.*PS4.A.Y|PS4.A.Y.*eva/)
    })
  })

  it('keeps a station from someone whose extraConf names its old name in vain', async () => {
    const { project, seen } = await addDistricts()
    const { revision } = await project.renames.apply({
      devices: [{ from: 'PS1', to: 'PS9' }],
      yes: true,
    })
    await project.members.setExtraConf({ userId: eva.id, extraConf: 'PS1|PS2' })
    await expect(project.history.undo({ revision: revision ?? 0 })).rejects.toThrow('eva')
    await project.history.undoTo({ revision: (revision ?? 0) - 1 })
    expect((await project.devices.list())[0]?.shortname).toBe('PS1')
    expect(await seen()).toEqual(['PS2'])
  })

  it('refuses to undo a change that was only of such a label', async () => {
    const { project, relabel } = await addDistricts()
    await relabel('PS2', { district: 'West' })
    await expect(project.history.undo()).rejects.toThrow('would give access to eva')
  })
})
