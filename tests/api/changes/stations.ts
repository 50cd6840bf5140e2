import { writeCsv } from '@velin/sdk'
import fc from 'fast-check'
import type { Folder } from './folders.ts'

// Each station and variable has a slot, which is what a rename leaves alone, and two names for it.
export const stationNames = [
  ['PS01', 'Weir'],
  ['PS02', 'Čerpadlo'],
  ['007', 'PS 03'],
]
export const variableNames = [
  ['WELL.LEVEL', 'TANK.LEVEL'],
  ['P1.RUN', 'P1.Běží'],
  ['P1.CURRENT', 'MOTOR.AMPS'],
]

const defaults = { description: '', above: null, divider: 1, alarm: false }
const keys = Object.keys(defaults)
const values = {
  above: fc.constantFrom(null, 4, 5),
  divider: fc.constantFrom(1, 10),
  alarm: fc.boolean(),
}
const three = <T>(one: fc.Arbitrary<T>) => fc.tuple(one, one, one)
const mostly = <T>(one: fc.Arbitrary<T>) => fc.option(one, { freq: 6, nil: undefined })
const override = fc.record(
  { ...values, description: fc.constantFrom('', 'Own; "text"', 'Level') },
  { requiredKeys: [] },
)
const variable = fc.record({
  ...values,
  name: fc.nat(1),
  description: fc.constantFrom('', 'Level', 'At {device}', '{longname} in {label.district}'),
})
const station = fc.record({
  name: fc.nat(1),
  longname: fc.constantFrom('', 'Mill', '=1+1'),
  district: fc.constantFrom('East', 'West'),
  overrides: three(fc.oneof(fc.constant({}), override)),
  hasGauge: fc.boolean(),
})

/** What one commit of a utility's folder says. */
export const commit = fc.record({
  variables: fc.tuple(variable, mostly(variable), mostly(variable)),
  stations: fc.tuple(station, mostly(station), mostly(station)),
})
export type Commit = typeof commit extends fc.Arbitrary<infer T> ? T : never

/** The slots that are filled, each with its name and the one that it had before, if another. */
function slots<T extends { name: number }>(
  names: string[][],
  now: (T | undefined)[],
  before: (T | undefined)[] = [],
) {
  return now.flatMap((one, slot) => {
    if (!one) return []
    const old = before[slot]
    const from = old && old.name !== one.name ? names[slot][old.name] : ''
    return [{ ...one, slot, name: names[slot][one.name], from }]
  })
}

export const stationsOf = (now: Commit, before?: Commit) =>
  slots(stationNames, now.stations, before?.stations)
export const variablesOf = (now: Commit, before?: Commit) =>
  slots(variableNames, now.variables, before?.variables)

const raw = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString('latin1')
const cell = (value) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? ''))

function overrideCell(given: object, key: string) {
  if (!(key in given)) return ''
  return given[key] === defaults[key] ? 'none' : cell(given[key])
}

export function folderOf(now: Commit, identificators: number[], before?: Commit): Folder {
  const variables = variablesOf(now, before)
  const stations = stationsOf(now, before)
  const first = `{device}.${variables[0].name}`
  const preset = { forEach: 'STATION', name: '{device} trends', trends: [first] }
  const elements = { textBox: [{ variable: first }], graph: [{ preset: preset.name }] }
  const folder = {
    'project.json': raw(JSON.stringify({ formatVersion: 1, name: 'P', presets: [preset] })),
    'displays/station.json': raw(
      JSON.stringify({ forEach: 'STATION', name: '{device}', elements }),
    ),
    'templates/STATION.COMEXT': raw(
      writeCsv([
        ['name', 'type', 'trend', 'renamedFrom', ...keys],
        ...variables.map((one) => [
          one.name,
          'INT',
          'yes',
          one.from,
          ...keys.map((key) => cell(one[key])),
        ]),
      ]),
    ),
    'devices/devices.csv': raw(
      writeCsv([
        ['shortname', 'identificator', 'port', 'longname', 'labels', 'template', 'renamedFrom'],
        ...stations.map(({ name, slot, longname, district, from }) => {
          return [name, identificators[slot], 1, longname, `district=${district}`, 'STATION', from]
        }),
      ]),
    ),
  }
  for (const { name, overrides, hasGauge } of stations) {
    const rows = variables
      .filter(({ slot }) => Object.keys(overrides[slot]).length > 0)
      .map((one) => [one.name, '', ...keys.map((key) => overrideCell(overrides[one.slot], key))])
    if (hasGauge) rows.push(['RAIN.TOTAL', 'UINT', '', '', '', ''])
    if (rows.length === 0) continue
    folder[`devices/${name}.COMEXT`] = raw(writeCsv([['name', 'type', ...keys], ...rows]))
  }
  return folder
}

/** Every variable's settings by its full name, worked out from the manual's rules alone. */
export function settingsOf(now: Commit): Record<string, object> {
  const all = {}
  for (const { name, longname, district, overrides, hasGauge } of stationsOf(now)) {
    for (const { slot, above, divider, alarm, ...one } of variablesOf(now)) {
      const description = one.description
        .replace('{device}', name)
        .replace('{longname}', longname)
        .replace('{label.district}', district)
      all[`${name}.${one.name}`] = { description, above, divider, alarm, ...overrides[slot] }
    }
    if (hasGauge) all[`${name}.RAIN.TOTAL`] = defaults
  }
  return all
}
