import { afterEach, expect, it, vi } from 'vitest'
import { defaultDeviceFields, defaultPolling } from '../device.ts'
import { kindEntries } from './records.ts'
import { upgradeRecord, versionOfKind } from './upgrade.ts'

afterEach(() => vi.restoreAllMocks())

function takePresetsToVersion3() {
  vi.spyOn(kindEntries.preset, 'upgrades', 'get').mockReturnValue([
    ({ title, ...rest }) => ({ ...rest, name: title }),
    ({ trend, ...rest }) => ({ ...rest, trends: [trend] }),
  ])
}

it.each([
  [1, { id: 1, title: 'Heat', trend: 7 }],
  [2, { id: 1, name: 'Heat', trend: 7 }],
  [3, { id: 1, name: 'Heat', trends: [7] }],
])('takes a record of version %i through the steps that it has missed', (version, stored) => {
  takePresetsToVersion3()

  expect(versionOfKind('preset')).toBe(3)
  expect(upgradeRecord('preset', stored, version)).toEqual({ id: 1, name: 'Heat', trends: [7] })
})

it.each([
  ['preset', 4],
  ['rota', 1],
])('refuses a %s of version %i, which only a newer release knows', (kind, version) => {
  takePresetsToVersion3()

  expect(() => upgradeRecord(kind, { id: 1 }, version)).toThrow(
    `newer version of Velin (kind ${kind}, version ${version})`,
  )
})

it('gives a device the fields that it was stored without, and shares no default', () => {
  const stored = () => ({ id: 1, location: 'Hall', polling: { host: 'plc', unit: 0 } })
  upgradeRecord('device', stored(), 1).smsUsers.push('+420111')

  expect(upgradeRecord('device', stored(), 1)).toEqual({
    ...defaultDeviceFields,
    ...stored(),
    smsUsers: [],
    polling: { ...defaultPolling, host: 'plc', unit: 0 },
  })
})
