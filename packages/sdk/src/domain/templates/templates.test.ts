import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defaultDeviceFields } from '../device.ts'
import { nameKey } from '../names.ts'
import type { DeviceRecord } from '../records/device.ts'
import type { StoredVariable, Variable } from '../variable.ts'
import { changeVariable } from '../variable-changes.ts'
import { extractVariables } from './extract.ts'
import { instanceFaults, templateVariableFaults } from './faults.ts'
import { detached, instantiate, reinstance, strayOverrides } from './instantiate.ts'
import { withoutOverrides } from './override-lines.ts'
import { type Override, overridesOf } from './overrides.ts'
import {
  escapePlaceholders,
  fillExpression,
  fillPlaceholders,
  placeholderFaults,
} from './placeholders.ts'
import { revertVariables } from './revert.ts'
import { TemplateStep } from './template-step.ts'

const seeded = { seed: 16, numRuns: 300 }

function deviceOf(shortname: string, variables: StoredVariable[] = [], more = {}): DeviceRecord {
  const own = { id: 1, shortname, identificator: 1, port: 1, variables, vanished: [] }
  return { ...defaultDeviceFields, ...own, ...more }
}

const templateOf = (...variables: Variable[]) => ({ name: 'T', variables })

function instanceOf(template: ReturnType<typeof templateOf>, overrides: Override[] = []) {
  const device = deviceOf('PS01', [], { template: 'T', location: 'Quay' })
  return { ...device, ...instantiate(template, device, overrides) }
}

const int = (name: string, more: Partial<Variable> = {}): Variable => ({
  name,
  type: 'INT',
  ...more,
})
const namesOf = ({ variables }: DeviceRecord): string => variables.map(({ name }) => name).join(' ')

const texts = fc.constantFrom(
  '',
  'Level',
  'PS01 level',
  '{device} level',
  'At {location}',
  '{value}',
)
const settings = fc.record(
  {
    type: fc.constantFrom('INT', 'REAL'),
    description: texts,
    longUserDesc: texts,
    alarm: fc.boolean(),
    above: fc.constantFrom(null, 4, 5),
    smsNumbers: fc.constantFrom([], ['+420000000001'], ['{location}', '+420000000002']),
  },
  { requiredKeys: ['type'] },
)
const variableLists = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...'ABCDEFa'), settings), {
    minLength: 1,
    selector: ([letter]) => letter.toUpperCase(),
  })
  .map((list) => list.map(([letter, set]) => changeVariable(int(`O.${letter}`), set as Variable)))

describe('placeholders', () => {
  const device = deviceOf('PS-01', [], { longname: '{location}', labels: { District: 'East' } })

  it('are filled once, and {value} stays', () => {
    expect(fillPlaceholders('{device} {longname} {label.district} {value} {{x}}', device)).toBe(
      'PS-01 {location} East {value} {x}',
    )
  })

  it('name what is unknown, and the device that lacks a label', () => {
    expect(placeholderFaults('{Device} {label.kind} {value} {{a}}')).toEqual([
      expect.stringContaining('{Device} is no placeholder'),
    ])
    expect(placeholderFaults('{label.kind} {label.constructor}', device)).toEqual([
      'The device PS-01 has no label kind, which {label.kind} needs',
      expect.stringContaining('no label constructor'),
    ])
  })

  it("quote a device's name where an expression needs it", () => {
    expect(fillExpression('{device}.A.B + "{device}.A.C"', device)).toBe(
      '"PS-01".A.B + "PS-01.A.C"',
    )
    expect(templateVariableFaults({ expression: '{device}.A.B > {label.limit}' })).toEqual([])
    expect(templateVariableFaults({ expression: '{device}.A.B >' })).toHaveLength(1)
  })

  it('can be escaped in any text', () => {
    const pieces = fc.array(fc.constantFrom('{', '}', 'device', 'value', '{value}', ' '))
    const property = fc.property(pieces, (parts) => {
      const escaped = escapePlaceholders(parts.join(''))
      expect(placeholderFaults(escaped, device)).toEqual([])
      expect(fillPlaceholders(escaped, device)).toBe(parts.join(''))
    })
    fc.assert(property, { ...seeded, numRuns: 1000 })
  })
})

describe('overrides', () => {
  it('say any device against any template', () => {
    const property = fc.property(variableLists, variableLists, (given, own) => {
      const [template, device] = [templateOf(...given), deviceOf('PS01', own, { location: 'Quay' })]
      const overrides = overridesOf(device, template)
      expect(strayOverrides(template, overrides)).toEqual({ orphans: [], adrift: [] })
      expect(instantiate(template, device, overrides).variables).toEqual(own)
    })
    fc.assert(property, seeded)
  })

  it('are none in a plain instance, whatever its template and its name become', () => {
    const property = fc.property(variableLists, variableLists, (first, second) => {
      const [from, to] = [templateOf(...first), templateOf(...second)]
      const moved = reinstance(instanceOf(from), from, to, { shortname: 'PS02', location: '' })
      expect(overridesOf(moved, to)).toEqual([])
    })
    fc.assert(property, seeded)
  })

  it('leave no variable adrift, whatever the template becomes', () => {
    const property = fc.property(variableLists, variableLists, variableLists, (a, b, own) => {
      const [from, to] = [templateOf(...a), templateOf(...b)]
      const moved = reinstance(deviceOf('PS01', own), from, to)
      expect(reinstance(moved, to, to)).toEqual(moved)
      expect(overridesOf(withoutOverrides(moved, to, [{}]), to)).toEqual([])
    })
    fc.assert(property, seeded)
  })

  it('come out the same when only what changed in the template is looked at', () => {
    const marks = fc.array(fc.nat(3), { minLength: 7, maxLength: 7 })
    const property = fc.property(variableLists, variableLists, marks, (a, b, picks) => {
      const from = templateOf(...a)
      const kept = a.filter((_, at) => picks[6 - at] !== 0)
      const isNew = ({ name }: Variable) => !kept.some((one) => nameKey(one.name) === nameKey(name))
      const to = templateOf(...b.filter(isNew), ...(picks[0] ? kept : kept.reverse()))
      const edits = [{}, { above: 5 }, { type: 'REAL' }, { description: 'Own' }] as const
      const plain = instanceOf(
        from,
        a.map(({ name }, at) => ({ name, ...edits[picks[at] ?? 0] })),
      )
      const variables = plain.variables.map((one, at) => ({ ...one, codes: { alarm: at + 1 } }))
      const device = { ...plain, variables }
      expect(new TemplateStep(from, to).follow(device)).toEqual(reinstance(device, from, to))
    })
    fc.assert(property, seeded)
  })

  it('survive a template that passes through their value', () => {
    const at = (above: number) => templateOf(int('W.LEVEL', { above }))
    const device = instanceOf(at(4), [{ name: 'w.level', above: 5 }])
    const met = reinstance(device, at(4), at(5))
    expect(met.variables).toEqual([int('W.LEVEL', { above: 5, pinned: ['above'] } as Variable)])
    expect(reinstance(met, at(5), at(6)).variables).toEqual(device.variables)
    expect(detached(met).variables).toEqual(device.variables)
  })

  it('stay pinned through a save of the same value, and not through another', () => {
    const pinned: StoredVariable = { ...int('W.LEVEL', { above: 5 }), pinned: ['above'] }
    expect(changeVariable(pinned, { above: 5, delay: 3 }).pinned).toEqual(['above'])
    expect(changeVariable(pinned, { above: 6 }).pinned).toBeUndefined()
  })

  it('keep a variable in its place when the one before it leaves the template', () => {
    const from = templateOf(int('O.A'), int('O.B'), int('O.C'))
    const device = instanceOf(from, [{ ...int('O.X'), after: 'O.B' }, int('O.Y')])
    expect(namesOf(device)).toBe('O.A O.B O.X O.C O.Y')
    const to = templateOf(int('O.A'), int('O.C'), int('O.D'))
    expect(namesOf(reinstance(device, from, to))).toBe('O.A O.X O.C O.D O.Y')
  })

  it('that name nothing, or follow each other, are told', () => {
    const circle = [
      { name: 'O.A', after: 'O.B' },
      { name: 'O.B', after: 'O.A' },
    ]
    const typo = { name: 'O.Z', above: 1 }
    expect(strayOverrides(templateOf(int('O.A'), int('O.B')), [...circle, typo])).toEqual({
      orphans: [typo],
      adrift: circle,
    })
  })

  it('can be wrong together with a template that is right', () => {
    const template = templateOf(int('W.LEVEL', { above: 2 }))
    const device = instanceOf(template, [{ name: 'W.LEVEL', below: 3 }])
    expect(instanceFaults(device, template)).toEqual([expect.stringContaining('PS01.W.LEVEL')])
  })
})

describe('extracting', () => {
  it('gives a right template that changes no device', () => {
    const property = fc.property(fc.array(variableLists, { minLength: 1 }), (lists) => {
      const devices = lists.map((own, at) => deviceOf(`PS0${at}`, own, { location: `L${at}` }))
      const template = templateOf(...extractVariables(devices))
      expect(template.variables.flatMap(templateVariableFaults)).toEqual([])
      for (const device of devices) {
        expect(instanceFaults(device, template)).toEqual([])
        expect(reinstance(device, template, template).variables).toEqual(device.variables)
      }
    })
    fc.assert(property, { ...seeded, numRuns: 150 })
  })

  it('finds the template of stations, although the first is the odd one', () => {
    const level = { description: '{device} in {label.district}, pump 1', above: 4, alarm: true }
    const template = templateOf(
      changeVariable(int('W.LEVEL'), level),
      int('P.RUN', { userDescription: '{longname} {{raw}}' }),
      int('P.HOURS', { address: 'hr:{label.n}' }),
    )
    const odd: Override[] = [
      { name: 'P.HOURS', after: null },
      { name: 'W.LEVEL', above: 9 },
      int('X.OWN'),
      { name: 'P.RUN', type: 'none' },
    ]
    const devices = [1, 2, 3, 4, 5].map((n) => {
      const labels = { district: n % 2 ? 'East' : 'West', n: String(n) }
      const device = deviceOf(`PS0${n}`, [], { longname: `Station PS0${n}`, labels })
      return { ...device, ...instantiate(template, device, n === 1 ? odd : []) }
    })
    const [first, run, last] = extractVariables(devices)
    expect([first, last]).toEqual([template.variables[0], template.variables[2]])
    expect(run).toEqual(template.variables[1])
  })

  it('never mixes limits that cross', () => {
    const limits = [{ above: 2 }, { above: 2 }, { above: 2, below: 1 }]
    const others = [7, 8, 9].map((above) => ({ above, below: 5 }))
    const devices = [...limits, ...others].map((set, at) => deviceOf(`D${at}`, [int('O.A', set)]))
    expect(extractVariables(devices).flatMap(templateVariableFaults)).toEqual([])
  })
})

it("takes back a template's change beside later ones, field by field", () => {
  const before = [int('O.A', { above: 4 }), int('O.B'), int('O.C')]
  const after = [int('O.A', { above: 5 }), int('O.C'), int('O.D')]
  const now = [int('O.A', { above: 5, delay: 9 }), int('O.C'), int('O.D'), int('O.E')]
  expect(revertVariables({ before, after, now })).toEqual([
    int('O.A', { above: 4, delay: 9 }),
    int('O.B'),
    int('O.C'),
    int('O.E'),
  ])
  const edited = [int('O.A', { above: 5 }), int('O.C'), int('O.D', { alarm: true })]
  expect(revertVariables({ before, after, now: edited })).toBeUndefined()
})
