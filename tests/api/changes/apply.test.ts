import type { VelinClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { addAccount, addDevice, addProject } from '../../support/seed.ts'
import type { TestServer } from '../../support/server.ts'
import {
  actionsOf,
  addPlant,
  apply,
  consequencesOf,
  contentOf,
  edit,
  editJson,
  exported,
  latestRevision,
  nextIdentificator,
  planOf,
  problemsOf,
  withoutBaseline,
} from './folders.ts'

const boilerFile = 'devices/BOILER.COMEXT'
const displayFile = 'displays/Hall; east.json'

describeOnBoth('project folders', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    client = (await server.signIn()).client
  })

  it('gives the same bytes on another server, with every reference pointing at the right thing', async () => {
    const source = await addPlant(client, 'operator')
    await addDevice(source.project, 'CON')
    await source.project.displays.add({ name: 'a/b: "c"?', elements: { graph: [{ preset: 999 }] } })
    const folder = await exported(source.project)
    expect(Object.keys(withoutBaseline(folder)).sort()).toEqual([
      'backgrounds/hall.jpg',
      'devices/%43ON.COMEXT',
      boilerFile,
      'devices/PUMP.COMEXT',
      'devices/devices.csv',
      displayFile,
      'displays/a%2Fb%3A %22c%22%3F.json',
      'project.json',
    ])
    expect(folder['project.json']).toContain('"BOILER=K1||Hall%3B east"')
    expect(await exported(source.project)).toEqual(folder)

    const other = (await (await start()).signIn()).client
    await (await addProject(other)).project.displays.add({ name: 'Takes an id' })
    const { project } = await addProject(other)
    const { plan } = await apply(project, folder)
    expect(plan.warnings).toEqual(['The user "operator" has no account here, and is skipped.'])
    await addAccount(other, 'users', 'operator')
    expect(actionsOf((await apply(project, folder)).plan)).toEqual(['add member operator'])

    expect(await contentOf(project)).toEqual(withoutBaseline(folder))
    const hall = (await project.displays.list()).find(({ name }) => name === 'Hall; east')
    expect(await project.members.listUsers()).toMatchObject([
      { extraConf: `BOILER=K1||${hall?.id}` },
    ])
    expect(await project.presets.list()).toMatchObject([
      { trends: [{ fullVariable: 'BOILER.K1.TEMP' }] },
    ])
  })

  it('reads back whatever the direct calls have accepted', async () => {
    const { project, device, display } = await addPlant(client)
    const odd = { longname: ' =x\r\n# ', smsUsers: ['call Jan', '1e5'], forwardPort: -1 }
    await project.devices.edit({ id: device.id, port: 0, ...odd })
    const settings = { smsNumbers: ['0420 1'], mailAddresses: ['nobody'], userDescription: '\t' }
    const numbers = { period: 1.5, divider: 1e-7, above: 1e21, below: 1.234, delay: 0.001 }
    await project.definitions.updateVariables({
      deviceVariables: [{ variable: 'BOILER.K1.FAULT', ...settings, ...numbers }],
    })
    const elements = {
      textBox: [{ frontColor: 'no colour', fontBold: 1, text: null }],
      command: null,
    }
    await project.displays.edit({
      id: display.id,
      title: ' x ',
      background: '../x',
      elements,
    } as never)
    expect(actionsOf(await planOf(project, await contentOf(project)))).toEqual([])
  })

  it('plans field by field, changes nothing, and then stores exactly that', async () => {
    const { project } = await addPlant(client)
    const folder = await exported(project)
    const revision = await latestRevision(project)
    expect(actionsOf(await planOf(project, withoutBaseline(folder), { prune: true }))).toEqual([])
    edit(folder, boilerFile, 'Burner fault', 'No flame')
    editJson(folder, displayFile, (display) => display.elements.textBox.unshift({ text: 'Title' }))
    editJson(folder, 'project.json', (file) => Object.assign(file.smsSets[0], { active: false }))

    const plan = await planOf(project, folder)
    expect(
      plan.differences.map(({ name, fields }) => [name, ...fields.map(Object.values)]),
    ).toEqual([
      ['+420111;+420222', ['change', '', 'active', true, false]],
      ['BOILER', ['change', 'K1.FAULT', 'description', 'Burner fault', 'No flame']],
      ['Hall; east', ['add', 'textBox[0]', '', null, { text: 'Title' }]],
    ])
    expect(consequencesOf(plan)).toEqual(['recipientsLost BOILER.K1.FAULT +420111, +420222'])
    expect((await apply(project, folder, { yes: false })).applied).toBe(false)
    expect(await latestRevision(project)).toBe(revision)

    const done = await apply(project, folder, { yes: false, expect: plan.fingerprint })
    expect(done).toMatchObject({ revision: revision + 1, plan: { differences: plan.differences } })
    expect(actionsOf(await planOf(project, folder))).toEqual([])
  })

  it('removes what the folder lacks only with prune, and shows what that breaks', async () => {
    const { project, user } = await addPlant(client)
    const folder = await exported(project)
    delete folder[boilerFile]
    delete folder['backgrounds/hall.jpg']
    const { plan } = await apply(project, folder)
    expect(plan.left.map(({ name }) => name)).toEqual(['BOILER', 'hall.jpg'])
    expect(actionsOf(plan)).toEqual([])

    const pruned = (await apply(project, folder, { prune: true })).plan
    expect(actionsOf(pruned)).toEqual([
      'remove device BOILER',
      'change preset Heat',
      'remove background hall.jpg',
    ])
    expect(consequencesOf(pruned)).toEqual(
      expect.arrayContaining([
        'alarmSilenced BOILER.K1.FAULT',
        'bindingBroken Hall; east BOILER.K1.TEMP',
        'bindingBroken Hall; east hall.jpg',
        'presetTrendLost Heat BOILER.K1.TEMP',
        `extraConfDangling ${user.username} BOILER`,
      ]),
    )
    expect(actionsOf(await planOf(project, folder, { prune: true }))).toEqual([])
  })

  it("lets a renamed device take over its old self's identificator", async () => {
    const { project, pump } = await addPlant(client)
    const { 'devices/PUMP.COMEXT': text = '', ...folder } = await exported(project)
    folder['devices/WELL.COMEXT'] = text
    edit(folder, 'devices/devices.csv', 'PUMP', 'WELL')
    expect(await problemsOf(apply(project, folder))).toEqual([
      expect.stringMatching(/belongs to PUMP\. To rename/),
    ])
    await apply(project, folder, { prune: true })
    expect((await project.devices.list())[1]).toMatchObject({
      shortname: 'WELL',
      identificator: pump.identificator,
    })
  })

  it('stops at a field that changed on both sides, and keeps changes to others even when forced', async () => {
    const { project, projectId, device, pump } = await addPlant(client)
    const eva = await addAccount(client, 'admins')
    await project.members.addAdmin(eva)
    const hers = (await server.signIn(eva)).client.forProject(projectId)
    const folder = await exported(project)
    edit(folder, 'devices/devices.csv', /(BOILER;\d+);5000/, '$1;10')
    await hers.devices.edit({ id: device.id, port: 11 })
    const revision = await latestRevision(project)
    await project.devices.edit({ id: device.id, port: 11, location: 'Cellar' })
    await hers.devices.edit({ id: pump.id, port: 12 })
    await addDevice(hers, 'HERS')

    const stopped = await apply(project, folder, { prune: true })
    expect(stopped.applied).toBe(false)
    expect(stopped.plan.conflicts).toEqual([
      {
        kind: 'device',
        name: 'BOILER',
        action: 'change',
        revision,
        author: eva.username,
        time: expect.any(Date),
        fields: [{ action: 'change', part: '', field: 'port', before: 11, after: 10 }],
        omitted: 0,
      },
    ])
    const forced = await apply(project, folder, { prune: true, force: true })
    expect(forced.plan.kept.map(({ name }) => name)).toEqual(['HERS', 'BOILER', 'PUMP'])
    expect((await project.devices.list()).map(({ port }) => port)).toEqual([10, 12, 5000])

    // The folder still has not seen her changes, so they stay safe.
    expect(actionsOf(await planOf(project, folder, { prune: true }))).toEqual([])
    edit(folder, 'devices/devices.csv', /(PUMP;\d+);5000/, '$1;13')
    expect((await planOf(project, folder)).conflicts).toMatchObject([{ name: 'PUMP' }])
    expect(actionsOf(await planOf(project, folder, { prune: true, overwrite: true }))).toEqual([
      'change device BOILER',
      'remove device HERS',
      'change device PUMP',
    ])
  })

  it('takes a file that was only saved in another way as unedited', async () => {
    const { project, device } = await addPlant(client)
    const folder = await exported(project)
    edit(folder, boilerFile, /\n/g, '\r\n')
    await project.devices.edit({ id: device.id, port: 11 })
    expect(await planOf(project, folder)).toMatchObject({
      differences: [],
      kept: [{ name: 'BOILER' }],
    })
  })

  it('neither brings back what was deleted on the server nor loses a renamed display', async () => {
    const { project, pump, display, user } = await addPlant(client)
    const folder = await exported(project)
    await project.devices.remove(pump)
    await project.displays.edit({ id: display.id, name: 'Renamed' })
    editJson(folder, 'project.json', ({ members }) => {
      members.find(({ role }: { role: string }) => role === 'user').level = 2
    })
    const { plan } = await apply(project, folder, { prune: true })
    expect(actionsOf(plan)).toEqual([`change member ${user.username}`])
    expect(await project.members.listUsers()).toMatchObject([
      { level: 2, extraConf: `BOILER=K1||${display.id}` },
    ])

    edit(folder, 'devices/PUMP.COMEXT', 'P1.RUN', 'P1.ON')
    expect((await planOf(project, folder)).conflicts).toMatchObject([
      { name: 'PUMP', action: 'remove' },
    ])
  })

  it("switches off the active SMS set in favour of the folder's", async () => {
    const { project } = await addPlant(client)
    const folder = await exported(project)
    editJson(folder, 'project.json', (file) => {
      file.smsSets = [{ phoneNumbers: ['+420111'], active: true }]
    })
    expect(consequencesOf((await apply(project, folder)).plan)).toEqual([
      'recipientsLost BOILER.K1.FAULT +420222',
    ])
    expect((await project.smsSets.list()).map(({ active }) => active)).toEqual([false, true])

    // A device that comes with the change never had the old recipients.
    editJson(folder, 'project.json', (file) => Object.assign(file.smsSets[0], { active: false }))
    folder['devices/NEW.COMEXT'] = folder[boilerFile] ?? ''
    folder['devices/devices.csv'] += `NEW;${nextIdentificator()};1\n`
    expect(consequencesOf(await planOf(project, folder))).toEqual([
      'recipientsLost BOILER.K1.FAULT +420111',
    ])
  })

  it("never lets a number in a folder's extraConf become another display's id", async () => {
    const { project, display } = await addPlant(client)
    const folder = await exported(project)
    edit(folder, 'project.json', 'Hall%3B east', String(display.id))
    await apply(project, folder)
    expect(await project.members.listUsers()).toMatchObject([
      { extraConf: `BOILER=K1||#${display.id}` },
    ])
  })

  it('lets only a super admin prune an admin', async () => {
    const { project, projectId } = await addPlant(client)
    const eva = await addAccount(client, 'admins')
    await project.members.addAdmin(eva)
    const hers = (await server.signIn(eva)).client.forProject(projectId)
    const folder = await exported(project)
    editJson(folder, 'project.json', (file) => Object.assign(file, { members: [] }))
    await expect(apply(hers, folder, { prune: true })).rejects.toMatchObject({
      code: 'forbidden',
      message: expect.stringMatching(
        /^For deleting admin from project contact SUPERADMIN.*: root\./,
      ),
    })
    expect(await project.members.listUsers()).toHaveLength(1)
  })

  it("reports all of a folder's problems together, and stores nothing", async () => {
    const { project } = await addPlant(client)
    const before = await exported(project)
    const folder = { ...before }
    edit(folder, 'project.json', '"level": 0', '"level": 11')
    edit(folder, boilerFile, 'BOOL', 'BOLD')
    edit(folder, 'devices/PUMP.COMEXT', 'P1.RUN', 'P1.ON')
    edit(folder, displayFile, '"title"', 'title')
    expect(await problemsOf(apply(project, folder))).toEqual([
      expect.stringMatching(/^project.json:\d+:\d+: The rights level is from 0 to 10/),
      expect.stringMatching(/^devices\/BOILER.COMEXT:3:2: /),
      expect.stringMatching(/^displays\/Hall; east.json:3:3: /),
    ])
    expect(await exported(project)).toEqual(before)
  })
})
