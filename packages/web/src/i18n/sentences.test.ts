import * as sdk from '@velin/sdk'
import { specified } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { toCzech } from './czech.ts'
import { formatAgo, formatDateTime } from './dates.ts'
import { formatSize } from './sizes.ts'
import { countCs } from './texts.ts'

it('has Czech for whatever the form rules refuse', () => {
  const polling = { host: '?', port: 0, unit: -1, interval: 0, wordOrder: 'big' }
  const refusals = [
    sdk.validateNewDevice({ port: 70_000, identificator: 0, ipAddress: 'x', timeout: 0, polling }),
    sdk.validateNewDevice({ port: null, identificator: null, forward: true }),
    sdk.validateSettings({ period: 0, divider: 0, trigger: 9, deadband: -1, delay: -1 }),
    sdk.validateSettings({ above: 1, below: 2 }),
    sdk.validateDisplay({ name: 'a\n', width: -1, height: -1 }),
    sdk.validateNewProject({ name: 'x'.repeat(300), database: 'a b' }),
    sdk.validateBackgrounds({ files: [{ name: 'a.png', bytes: [] }], subfolder: '..' }),
    sdk.validateNewAdmin({ username: 'a b', name: '', email: '', password: '' }),
    ...['A=b=c', 'A;B', '=a', '|', '|||'].map((extraConf) => sdk.validateExtraConf({ extraConf })),
  ].flatMap(Object.values)
  const codes = sdk.logCodes.flatMap(({ name, advice }) => [name, advice])

  expect(refusals.length).toBeGreaterThan(30)
  expect([...refusals, ...codes].filter((text) => toCzech(text) === text)).toEqual([])
})

it('carries the values of a sentence over, and leaves an unknown sentence alone', () => {
  const stations = (objects: string[]) => [{ name: 'A.(', objects }]
  const [warning] = sdk.extraConfWarnings(
    { stations: stations(['$&']), displays: null },
    { stations: stations([]), displayIds: [] },
  )
  expect(toCzech(warning)).toBe('Stanice „A.(“ nemá objekt „$&“.')
  expect(toCzech('Something new.')).toBe('Something new.')
})

it('keeps the places of each quoted text in Czech', () => {
  for (const [key, english] of Object.entries(sdk.messages)) {
    expect(specified[key].cs.match(/\{\w+\}/g), key).toEqual(english.match(/\{\w+\}/g))
  }
})

it('writes counts, times and sizes as each language does', () => {
  const rows = [0, 1, 4, 5].map((count) => countCs(count, 'řádek', 'řádky', 'řádků'))
  expect(rows).toEqual(['0 řádků', '1 řádek', '4 řádky', '5 řádků'])
  expect(formatDateTime(new Date(2026, 0, 5, 7, 3))).toBe('5.1.2026 07:03')
  expect(formatAgo(new Date(0), 'en', 125_000)).toBe('2 minutes ago')
  expect([formatSize(0, 'en'), formatSize(1536, 'cs')]).toEqual(['0 B', '1,5 KB'])
  expect(formatSize(75_700_000_000, 'en')).toBe('75.7 GB')
})
