import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Difference } from '../../../wire/changes.ts'
import { briefNames } from './brief-names.ts'
import { groupDifferences, isGroup } from './differences.ts'

test.each([
  [['PS9', 'PS10', 'PS8'], 'PS8 … PS10'],
  [['PS01', 'PS02', 'PS04', 'PS05', 'PS06'], 'PS01, PS02, PS04 … PS06'],
  [['A1', 'A02', 'A3'], 'A1, A02, A3'],
  [['MILL', 'EAST', 'WELL'], 'EAST, MILL, WELL'],
])('the names %j are said as %s', (names, text) => {
  expect(briefNames(names)).toEqual({ text, more: 0 })
})

test('names that do not fit are counted', () => {
  expect(briefNames(['NORTH', 'SOUTH', 'WEST'], 8)).toEqual({ text: 'NORTH', more: 2 })
})

test('every record and every line of it is in the groups exactly once', () => {
  const line = fc.record({
    part: fc.constantFrom('A.X', 'A.Y'),
    field: fc.constantFrom('above', 'description'),
    after: fc.constantFrom(1, 2, 'own name', '{device}', ...'abcdefgh'),
  })
  const plans = fc.array(fc.array(line, { minLength: 1, maxLength: 4 }), { size: 'medium' })
  const property = fc.property(plans, (records) => {
    const differences = records.map(
      (lines, at): Difference => ({
        ...{ kind: 'device', action: 'change', name: `D${at}`, omitted: 0 },
        fields: lines.map(({ after, ...place }) => ({
          ...{ ...place, action: 'change', before: 0 },
          after: after === 'own name' ? `D${at}` : after,
        })),
      }),
    )
    const placesOf = ({ name, fields }: Difference): string[] =>
      fields.map(({ part, field }) => `${name} ${part} ${field}`)
    const entries = groupDifferences(differences)
    const told = entries.flatMap((entry) =>
      isGroup(entry)
        ? [
            ...entry.exceptions.flatMap(placesOf),
            ...entry.lines.flatMap(({ names, line }) =>
              names.map((name) => `${name} ${line.part} ${line.field}`),
            ),
          ]
        : placesOf(entry),
    )
    expect(told.sort()).toEqual(differences.flatMap(placesOf).sort())
    const names = entries.flatMap((entry) => (isGroup(entry) ? entry.names : entry.name))
    expect(names.sort()).toEqual(differences.map(({ name }) => name).sort())
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
