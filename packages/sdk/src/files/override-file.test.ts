import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { valueOrThrow } from '../domain/errors.ts'
import { formatProblem, type NamedFile, warningsOf } from '../domain/file.ts'
import { defaultLimits } from '../domain/limits.ts'
import type { Override } from '../domain/templates/overrides.ts'
import { readOverrideFile, writeOverrideFile } from './override-file.ts'
import { readDeviceFolder } from './read-device-folder.ts'

const fileOf = (name: string, text: string): NamedFile => ({
  name,
  bytes: new TextEncoder().encode(text),
})

const station = `name;type;description;alarm;above;divider;phUnit
WELL.LEVEL;INT;Level of {longname};yes;4;100;m
P1.RUN;BOOL;;;;;
`
const list = 'shortname;longname;template\nPS1;North;STATION\n'

function read(overrides: string, { template = station, rows = list } = {}) {
  return readDeviceFolder([
    fileOf('templates/STATION.COMEXT', template),
    fileOf('devices/devices.csv', rows),
    ...(overrides ? [fileOf('devices/PS1.COMEXT', overrides)] : []),
  ])
}

const variablesOf = (overrides: string) => valueOrThrow(read(overrides))[0]?.variables ?? []

function problemsOf(...given: Parameters<typeof read>): string[] {
  const reading = read(...given)
  return reading.ok ? [] : reading.problems.map(formatProblem)
}

describe('the file of a device that has a template', () => {
  test('a filled cell overrides, a blank one inherits, and none is the default', () => {
    expect(variablesOf('name;above;divider;phUnit;alarm\nwell.level;5;;None;none\n')[0]).toEqual({
      name: 'WELL.LEVEL',
      type: 'INT',
      description: 'Level of North',
      above: 5,
      divider: 100,
    })
  })

  test('an apostrophe keeps the text "none"', () => {
    expect(variablesOf("name;phUnit\nWELL.LEVEL;'none\n")[0]?.phUnit).toBe('none')
  })

  test('it adds, leaves out and moves variables', () => {
    const rows = 'name;type;after\nP2.RUN;BOOL;\nP0.RUN;BOOL;none\nP1.RUN;none;\n'
    expect(variablesOf(rows).map(({ name }) => name)).toEqual(['P0.RUN', 'WELL.LEVEL', 'P2.RUN'])
  })

  test.each([
    ['name;above\nWELL.LEVL;5\n', /^devices\/PS1.COMEXT:2:1: .* Is it "WELL.LEVEL"\?$/],
    ['name;type\nP9.GONE;none\n', /:2:1: The template STATION has no variable "P9.GONE"/],
    ['name;above\nWELL.LEVEL;high\n', /:2:2: above: "high" is not a number/],
    ['name;after\nP1.RUN;P1.RUN\n', /:2:2: "P1.RUN" cannot follow/],
    ['name;rawMin;rawMax;min;max\nWELL.LEVEL;4;20;0;10\n', /:2:2: .*divider/],
    ['name;type\nWELL.LEVEL;none\nP1.RUN;none\n', /leaves out every variable/],
    ['name;above\nWELL.LEVEL;5\nWell.Level;6\n', /:3:1: .* line 2/],
  ])('%j is refused at its place', (text, problem) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(problem)])
  })

  test.each([
    ['name;description\nP1.RUN;Pump of {device}\n', /:2:2: \{device\} stays as it is written/],
    [station.replace('{longname}', 'it'), /The file repeats the template STATION/],
  ])('%j is taken, with a warning', (text, warning) => {
    expect(warningsOf(read(text))).toEqual([expect.stringMatching(warning)])
  })

  test('what is written is read back', () => {
    const text = fc.oneof(fc.constantFrom('', 'none', "'NONE", ' none', 'none '), fc.string())
    const properties = fc.record(
      {
        type: fc.constantFrom('INT', 'none'),
        description: text,
        phUnit: text,
        alarm: fc.boolean(),
        above: fc.option(fc.integer().map((whole) => whole / 8)),
        mailAddresses: fc.subarray(['none', 'a@example.com']),
        byteOrder: fc.constantFrom('', 'CDAB'),
        after: fc.constantFrom(null, 'MAIN.none'),
      },
      { requiredKeys: [] },
    )
    const readsBack = fc.property(fc.array(properties, { minLength: 1, maxLength: 4 }), (rows) => {
      const overrides = rows.map((row, at): Override => ({ name: `A.V${at}`, ...row }))
      const file = { name: 'PS1.COMEXT', bytes: writeOverrideFile(overrides) }
      expect(valueOrThrow(readOverrideFile(file, 'PS1', defaultLimits)).overrides).toEqual(
        overrides,
      )
    })
    fc.assert(readsBack, { seed: 1, numRuns: 300 })
  })
})

describe("a template's file", () => {
  test('an unknown placeholder is refused at its cell', () => {
    expect(problemsOf('', { template: station.replace('longname', 'name') })).toEqual([
      expect.stringMatching(/^templates\/STATION.COMEXT:2:3: \{name\} is no placeholder/),
    ])
  })

  test('a label that a device lacks is refused at its row', () => {
    expect(problemsOf('', { template: station.replace('longname', 'label.zone') })).toEqual([
      'devices/devices.csv:2: The device PS1 has no label zone, which {label.zone} needs',
    ])
  })

  test('a full name may start with the placeholder of the device', () => {
    const reading = read('', { template: 'name;type\n{device}.WELL.LEVEL;INT\n' })
    expect(valueOrThrow(reading)[0]?.variables).toEqual([{ name: 'WELL.LEVEL', type: 'INT' }])
  })

  test('a folder of devices that is called "templates" stays one', () => {
    const reading = readDeviceFolder([fileOf('templates/WELL.COMEXT', station)])
    expect(valueOrThrow(reading).map(({ shortname }) => shortname)).toEqual(['WELL'])
  })
})
