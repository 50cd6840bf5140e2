import type { VelinClient } from '@velin/sdk'
import fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { describeOn } from '../../support/engines.ts'
import { repetitions } from '../../support/repetitions.ts'
import { addProject } from '../../support/seed.ts'
import { apply, type Folder, nextIdentificator } from './folders.ts'

const cells = [
  ['TANK.A', 'above'],
  ['TANK.A', 'delay'],
  ['TANK.B', 'above'],
  ['TANK.B', 'delay'],
] as const

const step = fc.oneof(
  fc.record({
    by: fc.constantFrom('folder', 'server'),
    cell: fc.nat(cells.length - 1),
    value: fc.integer({ min: 1, max: 3 }),
  }),
  fc.record({ force: fc.boolean() }),
)

function fileOf([a, b, c, d]: number[]): string {
  return `name;type;alarm;above;delay\nTANK.A;INT;yes;${a};${b}\nTANK.B;INT;yes;${c};${d}\n`
}

describeOn('SQLite', 'random edits of a folder and of the server', ({ start }) => {
  let client: VelinClient
  beforeAll(async () => {
    client = (await (await start()).signIn()).client
  })

  it('end as if each field were merged by itself', async () => {
    const steps = fc.array(step, { minLength: 14, maxLength: 14 })
    const source = fc.constantFrom('git', undefined)
    const property = fc.asyncProperty(steps, source, async (steps, source) => {
      const { project } = await addProject(client)
      let [base, mine, theirs] = [cells.map(() => 1), cells.map(() => 1), cells.map(() => 1)]
      const folder: Folder = {
        'project.json': '{"formatVersion":1,"name":"P"}',
        'devices/devices.csv': `shortname;identificator;port\nW;${nextIdentificator()};1\n`,
      }
      for (const one of [{ force: false }, ...steps]) {
        if ('by' in one) {
          const [name, setting] = cells[one.cell] ?? cells[0]
          if (one.by === 'folder') mine = mine.with(one.cell, one.value)
          else {
            theirs = theirs.with(one.cell, one.value)
            const deviceVariables = [{ variable: `W.${name}`, [setting]: one.value }]
            await project.definitions.updateVariables({ deviceVariables })
          }
          continue
        }
        folder['devices/W.COMEXT'] = fileOf(mine)
        const { applied, plan } = await apply(project, folder, { source, force: one.force })
        const clashes = cells.filter(
          (_, at) => new Set([base[at], mine[at], theirs[at]]).size === 3,
        )
        expect(plan.conflicts[0]?.fields?.length ?? 0).toBe(clashes.length)
        expect(applied).toBe(one.force || clashes.length === 0)
        if (!applied) continue
        theirs = theirs.map((value, at) => (mine[at] === base[at] ? value : (mine[at] ?? 0)))
        base = mine
        const alarms = await project.definitions.listAlarms()
        expect(alarms.flatMap(({ above, delay }) => [above, delay])).toEqual(theirs)
        const kept = cells.filter((_, at) => mine[at] !== theirs[at])
        expect(plan.kept[0]?.fields?.length ?? 0).toBe(kept.length)
      }
    })
    const numRuns = repetitions({ few: 4, many: 60 })
    await fc.assert(property, { seed: 20_261_231, numRuns, endOnFailure: true })
  }, 300_000)
})
