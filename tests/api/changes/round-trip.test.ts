import {
  escapeFileName,
  nameKey,
  type Variable,
  type VelinClient,
  writeComext,
  writeCsv,
} from '@velin/sdk'
import fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { repetitions } from '../../support/repetitions.ts'
import { addAccount, addProject, jpeg } from '../../support/seed.ts'
import {
  actionsOf,
  apply,
  contentOf,
  exported,
  type Folder,
  nextIdentificator,
  planOf,
  withoutBaseline,
} from './folders.ts'

// Names come from small pools, so that two random projects share much and refer to each other's things.
const shortnames = ['KOTEL', 'Čerpadlo', 'aux', '007']
const variableNames = ['K1.TEMP', 'K1.FAULT', 'K2.Žár', 'MAIN.010']
const displayNames = ['Hall', 'a/b;c|d', '12', '#1', 'Přehled 100%']
const presetNames = ['Heat', '2024', 'a/b']
const imageNames = ['a.jpg', 'sub/b?.JPEG']
const usernames = ['ann', 'bob']

const text = fc.constantFrom(
  '',
  'plain',
  '=1+1',
  '+420',
  ' padded ',
  'a;"b"\nc',
  '°C ž',
  '007',
  "'x",
)
const numbers = fc.subarray(['+420111', '+420222', '00333'])
const fullName = fc
  .tuple(fc.constantFrom(...shortnames), fc.constantFrom(...variableNames))
  .map((parts) => parts.join('.'))

function named<T extends object>(names: string[], rest: fc.Arbitrary<T>, minLength = 0) {
  const one = fc
    .tuple(fc.constantFrom(...names), rest)
    .map(([name, fields]) => ({ name, ...fields }))
  return fc.uniqueArray(one, {
    minLength,
    maxLength: names.length,
    selector: ({ name }) => nameKey(name),
  })
}

const variable = fc.record(
  {
    type: fc.constantFrom('BOOL', 'INT', 'STRING[8]'),
    description: text,
    alarm: fc.boolean(),
    trend: fc.boolean(),
    sendMsg: fc.boolean(),
    smsNumbers: numbers,
    longUserDesc: text,
    divider: fc.constantFrom(1, -10, 0.125),
    above: fc.constantFrom(null, 0, 1.5),
  },
  { requiredKeys: ['type', 'trend'] },
)

const element = fc.record(
  { text, variable: fullName, custom: fc.constant([{ a: 1 }]) },
  { requiredKeys: [] },
)

const model = fc.record({
  location: text,
  devices: named(
    shortnames,
    fc.record({
      description: text,
      smsUsers: numbers,
      variables: named(variableNames, variable, 1),
    }),
  ),
  displays: named(
    displayNames,
    fc.record({
      title: text,
      order: fc.integer({ min: 0, max: 3 }),
      background: fc.constantFrom('', ...imageNames),
      elements: fc.record({
        textBox: fc.array(element, { maxLength: 3 }),
        graph: fc.array(fc.record({ preset: fc.constantFrom(...presetNames) }), { maxLength: 1 }),
      }),
    }),
  ),
  images: named(imageNames, fc.record({ fill: fc.nat(2) })),
  presets: named(presetNames, fc.record({ trends: fc.uniqueArray(fullName, { maxLength: 8 }) })),
  smsSets: fc.array(
    numbers.filter((list) => list.length > 0),
    { maxLength: 3 },
  ),
  activeSet: fc.nat(3),
  extraConfs: fc.array(fc.constantFrom('', 'KOTEL=K1|aux', '||Hall;12', 'aux||a/b%3Bc%7Cd;%231'), {
    minLength: usernames.length,
    maxLength: usernames.length,
  }),
})
type Model = typeof model extends fc.Arbitrary<infer T> ? T : never

const raw = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString('latin1')

function folderOf(project: Model, identificators: number[]): Folder {
  const { location, presets, devices } = project
  const smsSets = project.smsSets.map((phoneNumbers, at) => ({
    phoneNumbers,
    active: at === project.activeSet,
  }))
  const users = usernames.map((username, at) => ({ username, extraConf: project.extraConfs[at] }))
  const members = [{ username: 'root', role: 'admin' }, ...users]
  const rows = devices.map(({ name, description, smsUsers }) => {
    return [name, identificators[shortnames.indexOf(name)], 1, description, smsUsers.join(';')]
  })
  return Object.fromEntries([
    [
      'project.json',
      raw(JSON.stringify({ formatVersion: 1, name: 'P', location, presets, smsSets, members })),
    ],
    [
      'devices/devices.csv',
      raw(writeCsv([['shortname', 'identificator', 'port', 'description', 'smsUsers'], ...rows])),
    ],
    ...devices.map(({ name, variables }) => [
      `devices/${escapeFileName(name)}.COMEXT`,
      raw(writeComext(variables as Variable[])),
    ]),
    ...project.displays.map((display, at) => [`displays/${at}.json`, raw(JSON.stringify(display))]),
    ...project.images.map(({ name, fill }) => [`backgrounds/${name}`, raw(jpeg(fill))]),
  ])
}

describeOnBoth('random projects and edits', ({ name, start }) => {
  const numRuns = repetitions(name === 'SQLite' ? { few: 8, many: 25 } : { few: 3, many: 6 })
  const clients: VelinClient[] = []
  beforeAll(async () => {
    for (const server of [await start(), await start()]) {
      const { client } = await server.signIn()
      for (const username of usernames) await addAccount(client, 'users', username)
      clients.push(client)
    }
  })

  it('leave an empty plan after apply, the same export elsewhere, and the old export after undo', async () => {
    const [here, there] = clients as [VelinClient, VelinClient]
    const property = fc.asyncProperty(model, model, fc.boolean(), async (first, second, prune) => {
      const identificators = shortnames.map(nextIdentificator)
      const { project } = await addProject(here)
      await apply(project, folderOf(first, identificators))
      const original = await exported(project)
      expect(actionsOf(await planOf(project, withoutBaseline(original), { prune: true }))).toEqual(
        [],
      )

      // Undo never grants access, so the edit leaves the members as they are.
      const edited = folderOf({ ...second, extraConfs: [] }, identificators)
      const baseline = Object.entries(original).filter(([path]) => path.startsWith('.velin/'))
      const folder = { ...Object.fromEntries(baseline), ...edited }
      const plan = await planOf(project, folder, { prune })
      const { applied, revision } = await apply(project, folder, {
        prune,
        expect: plan.fingerprint,
      })
      expect(applied).toBe(true)
      expect(actionsOf(await planOf(project, folder, { prune }))).toEqual([])
      expect(actionsOf(await planOf(project, edited, { prune }))).toEqual([])

      const copy = (await addProject(there)).project
      const changed = await contentOf(project)
      await apply(copy, { ...changed })
      expect(await contentOf(copy)).toEqual(changed)

      if (revision !== null) await project.history.undo()
      expect(await contentOf(project)).toEqual(withoutBaseline(original))
    })
    await fc.assert(property, { seed: 20_261_225, numRuns, endOnFailure: true })
  }, 300_000)
})
