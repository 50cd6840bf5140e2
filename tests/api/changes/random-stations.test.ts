import { findVariables, planVariableEdit, type VelinClient } from '@velin/sdk'
import fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../../support/engines.ts'
import { repetitions } from '../../support/repetitions.ts'
import { addProject } from '../../support/seed.ts'
import {
  actionsOf,
  apply,
  contentOf,
  latestRevision,
  nextIdentificator,
  planOf,
} from './folders.ts'
import {
  type Commit,
  commit,
  folderOf,
  settingsOf,
  stationNames,
  stationsOf,
  variablesOf,
} from './stations.ts'

const fromGit = { source: 'git', prune: true }

/** An export chooses the name of a display's file itself. */
const filesIn = (folder: object) =>
  Object.keys(folder)
    .map((path) => path.replace(/^displays\/.*/, 'display'))
    .sort()

async function storedSettings(project: VelinClient) {
  const variables = await findVariables(project, ['*'])
  return Object.fromEntries(
    variables.map(({ variable, description, above, divider, alarm }) => [
      variable,
      { description, above, divider, alarm },
    ]),
  )
}

/** What a rename has to keep, by slot: ids, and the Codes of trends. */
async function identities(project: VelinClient, now: Commit): Promise<Record<string, unknown>> {
  const [devices, displays, presets, trends] = await Promise.all([
    project.devices.list(),
    project.displays.list(),
    project.presets.list(),
    project.definitions.listTrends(),
  ])
  const all = {}
  for (const { name, slot } of stationsOf(now)) {
    all[`device ${slot}`] = devices.find(({ shortname }) => shortname === name)?.id
    all[`display ${slot}`] = displays.find((one) => one.name === name)?.id
    all[`preset ${slot}`] = presets.find((one) => one.name === `${name} trends`)?.id
    for (const variable of variablesOf(now)) {
      const trend = trends.find(({ fullVariable }) => fullVariable === `${name}.${variable.name}`)
      all[`trend ${slot} ${variable.slot}`] = trend?.id
    }
  }
  expect(Object.values(all)).not.toContain(undefined)
  expect([devices.length, displays.length, presets.length]).toEqual(
    Array(3).fill(stationsOf(now).length),
  )
  return all
}

function expectKept(before: Record<string, unknown>, after: Record<string, unknown>): void {
  const shared = Object.keys(before).filter((key) => key in after)
  expect(shared.map((key) => [key, after[key]])).toEqual(shared.map((key) => [key, before[key]]))
}

describeOnBoth('random templates, overrides and renames', ({ name, start }) => {
  const numRuns = repetitions(name === 'SQLite' ? { few: 5, many: 60 } : { few: 2, many: 10 })
  const terms = { seed: 20_261_231, numRuns, endOnFailure: true }
  const clients: VelinClient[] = []
  beforeAll(async () => {
    for (const server of [await start(), await start()])
      clients.push((await server.signIn()).client)
  })

  async function begin(first: Commit) {
    const identificators = stationNames.map(nextIdentificator)
    const { project } = await addProject(clients[0], 'P')
    await apply(project, folderOf(first, identificators), fromGit)
    expect(await storedSettings(project)).toEqual(settingsOf(first))
    return { project, identificators }
  }

  it('store their plan, export whole, and go back by an undo or a revert', async () => {
    const property = fc.asyncProperty(
      commit,
      commit,
      fc.boolean(),
      async (first, second, byUndo) => {
        const { project, identificators } = await begin(first)
        const original = await contentOf(project)
        const known = await identities(project, first)

        const folder = folderOf(second, identificators, first)
        const { fingerprint } = await planOf(project, folder, fromGit)
        const { revision } = await apply(project, folder, { ...fromGit, expect: fingerprint })
        expect(await storedSettings(project)).toEqual(settingsOf(second))
        const renamed = await identities(project, second)
        expectKept(known, renamed)
        expect(actionsOf(await planOf(project, folder, fromGit))).toEqual([])
        expect(actionsOf(await planOf(project, folder, { drift: true }))).toEqual([])

        const changed = await contentOf(project)
        expect(filesIn(changed)).toEqual(filesIn(folder))
        expect(actionsOf(await planOf(project, { ...changed }, { drift: true }))).toEqual([])
        const copy = (await addProject(clients[1], 'P')).project
        await apply(copy, { ...changed })
        expect(await contentOf(copy)).toEqual(changed)
        expect(await storedSettings(copy)).toEqual(settingsOf(second))

        if (!byUndo) await apply(project, folderOf(first, identificators), fromGit)
        else if (revision !== null) await project.history.undo()
        expect(await storedSettings(project)).toEqual(settingsOf(first))
        expect(await contentOf(project)).toEqual(original)
        expectKept(byUndo ? known : renamed, await identities(project, first))
      },
    )
    await fc.assert(property, terms)
  }, 600_000)

  it("keep a colleague's override through any commit, and through its undo", async () => {
    const property = fc.asyncProperty(commit, commit, async (first, second) => {
      const { project, identificators } = await begin(first)
      const firstOf = (now: Commit) => `${stationsOf(now)[0].name}.${variablesOf(now)[0].name}`
      const unitOf = async (now: Commit) => (await findVariables(project, [firstOf(now)]))[0].phUnit
      await (await planVariableEdit(project, [firstOf(first)], { phUnit: 'cm' })).save()
      const edited = await contentOf(project)
      const point = await latestRevision(project)

      const folder = folderOf(second, identificators, first)
      expect((await apply(project, folder, fromGit)).plan.conflicts).toEqual([])
      expect(await storedSettings(project)).toEqual(settingsOf(second))
      expect(await unitOf(second)).toBe('cm')
      expect(actionsOf(await planOf(project, folder, fromGit))).toEqual([])

      if ((await latestRevision(project)) > point) await project.history.undo()
      expect(await contentOf(project)).toEqual(edited)
    })
    await fc.assert(property, terms)
  }, 600_000)
})
