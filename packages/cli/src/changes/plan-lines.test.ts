import type { Consequence, Difference, FieldChange, Plan } from '@velin/sdk'
import picocolors from 'picocolors'
import { expect, test } from 'vitest'
import { differencesLines, planText, warningLines } from './plan-lines.ts'

const colors = picocolors.createColors(false)
const stations = (count: number): string[] =>
  Array.from({ length: count }, (_, at) => `PS${String(at + 1).padStart(`${count}`.length, '0')}`)

const line = (part: string, field: string, before: unknown, after: unknown): FieldChange => ({
  action: before === null ? 'add' : 'change',
  ...{ part, field, before, after },
})
const changed = (name: string, fields: FieldChange[], omitted = 0): Difference => ({
  ...{ kind: 'device', action: 'change' },
  ...{ name, fields, omitted },
})
const temperature = line('PLC.TEMP', '', null, { type: 'INT' })
const limit = line('WELL.LEVEL', 'above', 4, 5)

function planOf(parts: Partial<Plan>): Plan {
  const lists = { differences: [], unchanged: [], left: [], kept: [], conflicts: [], warnings: [] }
  return { ...lists, consequences: [], omittedConsequences: 0, fingerprint: '', ...parts }
}

const linesOf = (parts: Partial<Plan>): string[] =>
  planText(planOf(parts), colors).trimEnd().split('\n')

test('a change of 2,000 devices fits a screen, and its exceptions stand out', () => {
  const names = stations(2000)
  const differences = names.map((name) =>
    changed(name, name === 'PS0023' ? [temperature, line('', 'port', 1, 2)] : [temperature, limit]),
  )
  const consequences = names.map(
    (subject): Consequence => ({
      kind: 'etalonChanged',
      subject,
      detail: subject === 'PS0007' ? '0x3 → 0x4' : '0x1 → 0x2',
    }),
  )
  expect(linesOf({ differences, consequences })).toEqual([
    '~ 2,000 devices: PS0001 … PS2000',
    '    2,000 devices: + PLC.TEMP: { type: "INT" }',
    '    1,999 devices: WELL.LEVEL above: 4 → 5 (all but PS0023)',
    '  ~ device PS0023',
    '      port: 1 → 2',
    '',
    'Etalons that change:',
    '  1,999 devices: 0x1 → 0x2 (PS0001 … PS0006, PS0008 … PS2000)',
    '  PS0007: 0x3 → 0x4',
  ])
  const full = planText(planOf({ differences, consequences }), colors, {}, { isFull: true })
  expect(full.match(/PLC\.TEMP/g)).toHaveLength(2000)
})

test('two devices, and limits that all differ, are listed one by one', () => {
  const two = stations(2).map((name) => changed(name, [limit]))
  const unlike = stations(9).map((name, at) => changed(name, [line('A.B', 'above', 1, at + 2)]))
  for (const differences of [two, unlike]) {
    expect(differencesLines(differences, colors)).toEqual(
      differencesLines(differences, colors, { isFull: true }),
    )
  }
})

test('texts that hold the device are one line, and other texts have an example', () => {
  const differences = stations(9).map((name, at) =>
    changed(name, [
      line('A.B', 'description', '', `Level of ${name}`),
      line('A.C', 'description', '', `Mill lane ${at}`),
    ]),
  )
  expect(linesOf({ differences }).slice(1)).toEqual([
    '    9 devices: A.B description: "" → "Level of {device}"',
    '    9 devices: A.C description: "" → "Mill lane 0" (as in PS1; each has its own)',
  ])
})

test('added devices and their presets are told once, unless they are unlike', () => {
  const added = (kind: 'device' | 'preset', name: string, values: object): Difference => ({
    ...{ kind, name, action: 'add', omitted: 0 },
    fields: Object.entries(values).map(([field, value]) => line('', field, null, value)),
  })
  const unlike = stations(9).map((name, at) => added('device', name, { variables: at, port: 1 }))
  expect(linesOf({ differences: unlike })[8]).toBe('+ device PS9  variables: 8, port: 1')

  const names = stations(40)
  const differences = [
    ...names.map((name, at) => added('device', name, { variables: 8, identificator: at + 1 })),
    ...names.map((name) => added('preset', `${name} trends`, { trends: [`${name}.WELL.LEVEL`] })),
  ]
  expect(linesOf({ differences })).toEqual([
    '+ 40 devices: PS01 … PS40',
    '    variables: 8',
    '    each with its own identificator',
    '+ 40 presets: PS01 trends … PS40 trends',
    '    trends: ["{device}.WELL.LEVEL"]',
  ])
})

test('counts stay true where the server has cut the list', () => {
  const differences = stations(9).map((name, at) =>
    at < 5 ? changed(name, [limit]) : changed(name, [], 1),
  )
  expect(linesOf({ differences })).toEqual([
    '~ 9 devices: PS1 … PS9',
    '    at least 5 devices: WELL.LEVEL above: 4 → 5 (PS1 … PS5)',
    '    … and 4 more lines, too many to list (4 devices)',
  ])
  expect(differencesLines(differences.slice(0, 5), colors, { omitted: 4 })).toEqual([
    '~ at least 5 devices: PS1 … PS5',
    '    at least 5 devices: WELL.LEVEL above: 4 → 5',
  ])
})

test('"all but" is not said while some records are unknown', () => {
  const differences = stations(5).map((name, at) =>
    changed(name, at === 0 ? [temperature] : [temperature, limit]),
  )
  expect(differencesLines(differences, colors, { omitted: 4 })[2]).toBe(
    '    at least 4 devices: WELL.LEVEL above: 4 → 5 (PS2 … PS5)',
  )
})

test('silenced alarms, broken bindings, warnings and what is kept are gathered too', () => {
  const names = stations(4)
  const time = new Date(0)
  const plan = planOf({
    unchanged: names.map((name) => ({ kind: 'device', name })),
    consequences: names.flatMap((name): Consequence[] => [
      { kind: 'alarmSilenced', subject: `${name}.P1.FAULT`, detail: '' },
      { kind: 'bindingBroken', subject: 'Overview', detail: `${name}.P1.FAULT` },
      { kind: 'bindingBroken', subject: 'Overview', detail: `${name}.P2.FAULT` },
    ]),
    kept: names.map((name) => ({
      ...{ kind: 'device', action: 'change' },
      ...{ name, time, revision: 7, author: 'admin' },
    })),
    warnings: [...names.map((name) => `${name}.P1.FAULT tells nobody.`), 'The project is new.'],
  })
  const text = planText(plan, colors)
  expect(text).toContain('  4 devices: {device}.P1.FAULT (PS1 … PS4)\n')
  expect(text).toContain('  4 devices: Overview: {device}.P2.FAULT (PS1 … PS4)\n')
  expect(text).toContain('  4 devices (PS1 … PS4): changed by admin')
  expect(warningLines(plan)).toEqual([
    'PS1.P1.FAULT tells nobody. Likewise PS2 … PS4.',
    'The project is new.',
  ])
})
