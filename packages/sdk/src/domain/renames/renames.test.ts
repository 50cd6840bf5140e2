import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { etalonOf } from '../../protocols/udp/etalon.ts'
import { followExtraConf } from '../../workflows/renames/follow-extra-conf.ts'
import { inputName } from '../expressions/names.ts'
import { inputsOf } from '../expressions/project.ts'
import { parseExtraConf, visibilityOf } from '../extra-conf.ts'
import { nameKey } from '../names.ts'
import type { DeviceVariables, StoredVariable } from '../variable.ts'
import { mergeVariables } from '../variable-changes.ts'
import { renamesBetween } from '../variable-identity.ts'
import { followExpression } from './follow-inputs.ts'
import { NameMap, newNamesOf } from './name-map.ts'

const seeded = { seed: 16, numRuns: 150 }
const pool = ['A.X', 'A.Y', 'B.X', 'B.Y', 'C.Z', 'Č.1', 'D E.Q"']

/** Four variables and the names that they are to have: any mix of stays, chains and rings. */
const names = fc.shuffledSubarray(pool, { minLength: 4, maxLength: 4 })
const movesOf = (from: string[], to: string[]) =>
  from.map((name, at) => ({ from: name, to: to[at] ?? name }))
const deviceOf = (list: string[]): DeviceVariables => ({
  variables: list.map(
    (name, at): StoredVariable => ({ name, type: 'INT', codes: { alarm: at + 1 } }),
  ),
  vanished: [],
})
const rowsOf = (from: string[], to: string[]) =>
  movesOf(from, to).map((one) => ({
    name: one.to,
    type: 'INT' as const,
    ...(one.from !== one.to && { renamedFrom: one.from }),
  }))

describe('files that rename variables', () => {
  test('keep Codes and the etalon, act once, and lead back to the start', () => {
    const property = fc.property(names, names, names, (first, second, third) => {
      const start = deviceOf(first)
      let device = start
      for (const [from = [], to = []] of [
        [first, second],
        [second, third],
        [third, first],
      ]) {
        const next = mergeVariables(device, rowsOf(from, to))
        expect(next.variables.map(({ name, codes }) => [name, codes?.alarm])).toEqual(
          to.map((name, at) => [name, at + 1]),
        )
        expect(etalonOf(next.variables)).toBe(etalonOf(start.variables))
        expect(renamesBetween(device.variables, next.variables)).toEqual(
          expect.arrayContaining(movesOf(from, to).filter((one) => one.from !== one.to)),
        )
        expect(mergeVariables(next, rowsOf(from, to))).toEqual(next)
        expect(mergeVariables(next, rowsOf(to, to))).toEqual(next)
        expect(mergeVariables(next, rowsOf(first, first)), 'its old list').toEqual(next)
        expect(mergeVariables(start, next.variables), 'its export').toEqual(next)
        device = next
      }
      expect(device).toEqual(start)
    })
    fc.assert(property, seeded)
  })
})

describe('an expression', () => {
  const map = new NameMap()
  map.devices.set('ps1', 'PS-2').set('ps-2', 'PS1')
  const own = newNamesOf([
    { from: 'MAIN.RUN', to: 'P 1.RUN' },
    { from: 'A.X', to: 'A.Y' },
  ])
  map.variables.set('ps-2', own)

  test.each([
    ['run&&a.x  >A.XX', '"P 1.RUN"&&A.Y  >A.XX'],
    ['ps1.A.X + "PS-2".A.X + PS11.A.X', '"PS-2".A.Y + PS1.A.X + PS11.A.X'],
    [`min('PS1.A.X', 0x1F)`, 'min("PS-2.A.Y", 0x1F)'],
    ['{device}.A.X + {label.well}.A.X * {label.k}', '{device}.A.Y + {label.well}.A.X * {label.k}'],
    ['A.X & A.X', 'A.Y & A.X'],
  ])('%s has only its renamed inputs rewritten', (given, expected) => {
    expect(followExpression(given, map, own)).toBe(expected)
  })

  test('reads the same variables afterwards, whatever their names', () => {
    const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`
    const property = fc.property(
      names,
      names,
      fc.constantFrom('N', '1 "N"'),
      (from, to, device) => {
        const renamed = new NameMap()
        const fresh = newNamesOf(movesOf(from, to))
        renamed.devices.set('old', device)
        renamed.variables.set(nameKey(device), fresh)
        const text = from.map((name, at) => `${at % 2 ? 'OLD.' : ''}${quoted(name)}`).join(' + ')
        const inputs = inputsOf(followExpression(text, renamed, fresh))
        expect(inputs.map((one) => inputName(one, device))).toEqual(
          to.map((one) => `${device}.${one}`),
        )
      },
    )
    fc.assert(property, seeded)
  })
})

describe('an extraConf', () => {
  const objectOf = (name: string): string => name.split('.')[0] ?? ''

  test('gains a variable only in an object that it saw, and loses one only to one that it did not', () => {
    const objects = fc.subarray([...new Set(pool.map(objectOf))])
    const property = fc.property(names, names, objects, (from, to, listed) => {
      const [moves, map] = [movesOf(from, to), new NameMap()]
      map.devices.set('s', 'T')
      const before = `S=${listed.join(';')}||7`
      const devices = [{ from: 'S', to: 'T' }]
      const after = followExtraConf(before, { map, moves: new Map([['t', moves]]), devices })
      const [saw, sees] = [before, after].map((text) => visibilityOf(parseExtraConf(text)).variable)
      expect(after).toMatch(/^T=.*\|\|7$/)
      for (const move of moves) {
        const beside = moves.filter((one) => objectOf(one.to) === objectOf(move.to))
        const wasSeen = beside.map((one) => saw?.(`S.${one.from}`))
        const stays = beside.some((one) => objectOf(one.from) === objectOf(one.to))
        const expected = wasSeen.every(Boolean) || (stays && listed.includes(objectOf(move.to)))
        expect(sees?.(`T.${move.to}`)).toBe(expected)
      }
    })
    fc.assert(property, seeded)
  })
})
