import { describe, expect, it } from 'vitest'
import type * as z from 'zod'
import { readDeviceFiles, writeComext } from '../../files/device-files.ts'
import { readDeviceList, writeDeviceList } from '../../files/device-list.ts'
import { defaultConnectionSettings } from '../../protocols/modbus/connection-settings.ts'
import { boundErrors } from '../../rules/bounds.ts'
import { validateDevice } from '../../rules/devices.ts'
import { validateSettings } from '../../rules/settings.ts'
import * as definitions from '../../wire/definitions.ts'
import { device as deviceCodec, deviceEdit } from '../../wire/devices.ts'
import { type DeviceFields, defaultDeviceFields, defaultPolling } from '../device.ts'
import { valueOrThrow } from '../errors.ts'
import { fieldChanges, settingChanges } from '../records/field-changes.ts'
import { defaultSettings, type StoredVariable, settingsOf } from '../variable.ts'
import { changeVariable } from '../variable-changes.ts'
import type { FieldKind, Row } from './field.ts'
import { deviceRows, pollingRows, variableRows, variableViews } from './views.ts'

const polling = { ...defaultPolling, host: 'meter.example' }

const samples: Record<FieldKind, unknown> = {
  flag: true,
  text: 'Čerpadlo; "1"',
  paragraph: 'Two\nlines',
  ip: '10.0.0.7',
  host: 'plc.example',
  number: 2.5,
  whole: 7,
  phones: ['+420600000001', '007'],
  list: ['a@example.com', 'b@example.com'],
  typeFlags: ['8bit', 'saveToFlash'],
  labels: { district: 'Východ 2', kind: 'pump' },
  group: polling,
  choice: undefined,
  trigger: undefined,
}

const ownSamples: Record<string, unknown> = {
  notAvailable: ['0x8000', '-9999'],
  suppressWhen: '!P1.RUN',
  sentAs: 'Nádrž 1.LVL',
  expression: 'bit("Čerpadlo; 1.STATE", 3)',
}

/** What a setting cannot stand without. */
const companions: Record<string, object> = {
  rawMin: { rawMax: 100, min: 0, max: 10 },
  rawMax: { rawMin: 0, min: 0, max: 10 },
}

/** A value that a row may hold, and that is not its default. */
function sampleOf(row: Row): unknown {
  if (row.key in ownSamples) return ownSamples[row.key]
  return row.choices?.find(({ value }) => value !== row.default)?.value ?? samples[row.kind]
}

const rowCodecs = {
  alarm: definitions.alarmDefinition,
  event: definitions.eventDefinition,
  trend: definitions.trendDefinition,
}

/** Through JSON and back, as a client and a server see it. */
function sentThrough(codec: z.ZodType, value: object): unknown {
  return codec.parse(JSON.parse(JSON.stringify(codec.encode(value))))
}

describe.each(variableRows)('the setting $key', (row) => {
  const { key, of } = row
  const change = { [key]: sampleOf(row), ...companions[key] }
  const plain: StoredVariable = { name: 'TANK.LEVEL', type: 'INT' }
  const changed = changeVariable(plain, change)

  it('is valid, and is stored only when it is not the default', () => {
    for (const values of [change, { [key]: row.default }]) {
      expect({ ...validateSettings(values), ...boundErrors(values) }).toEqual({})
    }
    expect(settingsOf(changed)).toEqual({ ...defaultSettings, ...change })
    expect(changeVariable(changed, { [key]: row.default })).toEqual({
      ...plain,
      ...companions[key],
    })
  })

  it('comes back from its column', () => {
    const bytes = writeComext([changed, { ...plain, name: 'TANK.OTHER' }])
    const { variables } = valueOrThrow(readDeviceFiles([{ name: 'WELL.COMEXT', bytes }]))
    expect(variables).toMatchObject([change, { [key]: row.default }])
  })

  it('comes back from the wire, where leaving it out means its default', () => {
    const codecs: z.ZodType<object>[] = of.map((kind) => rowCodecs[kind])
    codecs.push(key === 'longUserDesc' ? definitions.alarmDefinition : definitions.deviceVariable)
    for (const codec of codecs) {
      const blank = codec.parse({ id: 1 })
      expect(blank).toHaveProperty(key, row.default)
      expect(sentThrough(codec, { ...blank, ...change })).toMatchObject(change)
    }
  })

  it('is one line of a difference', () => {
    expect(settingChanges({ ...plain, ...companions[key] }, changed)).toEqual([
      { action: 'change', part: plain.name, field: key, before: row.default, after: change[key] },
    ])
  })

  it('has a flag and an input if it belongs to a definition', () => {
    if (of.length === 0) return
    expect(row.flag).toBeDefined()
    expect(variableViews.terminal).toContain(row)
    expect(variableViews.form).toContain(row)
  })
})

const plainDevice: DeviceFields = {
  shortname: 'WELL',
  identificator: 1,
  port: 1,
  ...defaultDeviceFields,
  forwardPort: 1,
}

const deviceCases = [
  ...deviceRows.map((row) => ({ ...row, change: { [row.key]: sampleOf(row) } })),
  ...pollingRows.map((row) => ({
    ...row,
    change: { polling: { ...polling, [row.key]: sampleOf(row) } },
  })),
].map(({ column, change }) => ({ column, change }))

describe.each(deviceCases)('the device field $column', ({ column, change }) => {
  const changed = { ...plainDevice, ...change, ...(column === 'shortname' && { shortname: 'B' }) }

  it('is valid, and comes back from its column', () => {
    expect(validateDevice(changed)).toEqual({})
    const file = { name: 'devices.csv', bytes: writeDeviceList([changed]) }
    const [row] = valueOrThrow(readDeviceList(file))
    expect({ ...defaultConnectionSettings, labels: {}, template: '', ...row }).toEqual({
      ...changed,
      line: 2,
    })
  })

  it('comes back from the wire', () => {
    const blank = deviceCodec.parse({ id: 1 })
    expect(blank).toMatchObject(defaultDeviceFields)
    expect(sentThrough(deviceCodec, { ...blank, ...changed })).toMatchObject(changed)
  })

  it('is one line of a difference', () => {
    const fields = fieldChanges('', plainDevice, changed).map(({ field }) => field)
    expect(fields).toEqual(Object.keys(change))
  })
})

it('leaves alone whatever an edit leaves out', () => {
  const edits = { deviceVariables: [{ variable: 'WELL.TANK.LEVEL' }] }
  expect(definitions.deviceVariableEdits.parse(edits)).toEqual(edits)
  for (const codec of Object.values(rowCodecs)) {
    expect(codec.partial().parse({ id: 1 })).toEqual({ id: 1 })
  }
  expect(deviceEdit.parse({ port: 1 })).toEqual({ port: 1 })
})
