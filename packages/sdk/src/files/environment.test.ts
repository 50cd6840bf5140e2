import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type DeviceFields, defaultDeviceFields, defaultPolling } from '../domain/device.ts'
import { formatProblem, type NamedFile } from '../domain/file.ts'
import { defaultLimits } from '../domain/limits.ts'
import { listDeviceFolder } from './device-folder.ts'
import { writeDeviceList } from './device-list.ts'
import { splitDeviceList } from './environment-export.ts'
import { withListedFields } from './listed-fields.ts'

type Contents = string | Uint8Array

const fileOf = (name: string, contents: Contents): NamedFile => ({
  name,
  bytes: typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
})
const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes)

function list(shared: Contents, own?: Contents) {
  const files = [fileOf('devices.csv', shared), fileOf('A.COMEXT', ''), fileOf('B.COMEXT', '')]
  const environment = own === undefined ? undefined : fileOf('prod.csv', own)
  const { devices, problems } = listDeviceFolder(files, defaultLimits, { environment })
  return { fields: devices.map(({ fields }) => fields), problems: problems.map(formatProblem) }
}

/** The devices that two files make in a project that has none. */
function made(shared: Contents, own?: Contents): object[] {
  const { fields, problems } = list(shared, own)
  expect(problems).toEqual([])
  return fields.map((row) => withListedFields('', defaultDeviceFields, row).fields)
}

function split(stored: Contents, shared?: Contents, own?: Contents) {
  const given = (name: string, contents?: Contents) =>
    contents ? fileOf(name, contents) : undefined
  const folder = { shared: given('devices.csv', shared), own: given('prod.csv', own) }
  return splitDeviceList(fileOf('devices.csv', stored), folder)
}

describe('rows that are laid over', () => {
  test('a filled cell counts, a blank one inherits, and none is the default', () => {
    const shared = 'shortname;port;location;timeout\nA;1;Hill;60\nB;2;Dale;60\n'
    expect(list(shared, 'shortname;port;location;timeout\na;9;;none\n').fields).toEqual([
      { port: 9, location: 'Hill', timeout: 300 },
      { port: 2, location: 'Dale', timeout: 60 },
    ])
  })

  test('a column that only the environment has is the default where it is blank', () => {
    expect(list('shortname\nA\nB\n', 'shortname;ipAddress\nA;\n').fields).toEqual([
      { ipAddress: '' },
      { ipAddress: '' },
    ])
  })

  test('a connection takes the place of a host, and keeps its unit', () => {
    const own = 'shortname;connection\nA;modbus://plc:502\n'
    expect(list('shortname;host;unit\nA;sim;7\n', own).fields[0]).toMatchObject({
      connection: 'modbus://plc:502',
      polling: { unit: 7 },
    })
  })

  test.each([
    ['shortname;port\nA;x\n', 'prod.csv:2:2: port: "x" is not a number'],
    ['shortname;port\nC;1\n', 'prod.csv:2:1: The folder has no device "C"'],
    ['shortname\nA\na\n', 'prod.csv:3:1: The shortname a is already on line 2'],
    [
      'shortname;identificator\nB;1\n',
      'prod.csv:2:2: The identificator 1 is already on line 2 of devices.csv',
    ],
    ['shortname;template\nA;T\n', expect.stringContaining('belongs in devices.csv')],
  ])('%j is refused at its own place', (own, problem) => {
    expect(list('shortname;identificator\nA;1\nB;2\n', own).problems).toEqual([problem])
  })
})

describe('an export', () => {
  test("leaves another server's polling in devices.csv", () => {
    const [shared, own] = ['shortname;host;unit\nA;sim;7\n', 'shortname;host\nA;none\n']
    const files = split('shortname;host;unit\nA;;\n', shared, own)
    expect([textOf(files.shared), textOf(files.own)]).toEqual([shared, own])
  })

  test('takes both rows along when a device was renamed', () => {
    const files = split(
      'shortname;identificator;port\nB;9;1\n',
      'shortname;identificator;port\nA;1;1\n',
      'shortname;identificator\nA;9\n',
    )
    expect([textOf(files.shared), textOf(files.own)]).toEqual([
      'shortname;identificator;port\nB;1;1\n',
      'shortname;identificator\nB;9\n',
    ])
  })

  const reach = fc.constantFrom<Partial<DeviceFields>>(
    {},
    { polling: { ...defaultPolling, host: 'plc' } },
    { polling: { ...defaultPolling, host: 'none', port: 503, unit: 7, wordOrder: 'little' } },
    { polling: { ...defaultPolling, host: '', unit: 3 }, connection: 'modbus://gate:502' },
    { polling: { ...defaultPolling, host: 'plc', wordOrder: 'little' }, byteOrder: 'CDAB' },
  )
  const own = fc.record({
    port: fc.constantFrom(5000, 6000),
    location: fc.constantFrom('', 'none', 'Hill; top', '007'),
    ipAddress: fc.constantFrom('', '10.0.0.1'),
    forward: fc.boolean(),
    forwardPort: fc.constantFrom(7000, 7001),
    labels: fc.constantFrom<DeviceFields['labels']>({}, { zone: 'East' }),
  })
  const server = fc
    .tuple(fc.constantFrom(0, 10), fc.array(fc.tuple(own, reach), { minLength: 2, maxLength: 2 }))
    .map(([first, devices]) =>
      textOf(
        writeDeviceList(
          devices.map(([fields, way], at) => ({
            ...defaultDeviceFields,
            ...fields,
            ...way,
            shortname: at === 0 ? 'A' : 'B',
            identificator: first + at + 1,
          })),
        ),
      ),
    )
  const columns = fc.subarray([
    'port',
    'location',
    'host',
    'connection',
    'unit',
    'forward',
    'forwardPort',
    'wordOrder',
    'modbusPort',
    'byteOrder',
    'labels',
  ])

  test('gives two files that say what the server does, and then changes nothing', () => {
    const holds = fc.property(server, server, server, columns, (base, first, second, titles) => {
      let files = {
        shared: fileOf('', base).bytes,
        own: fileOf('', ['shortname', ...titles].join(';')).bytes,
      }
      for (const stored of [first, second]) {
        files = split(stored, files.shared, files.own)
        expect(made(files.shared, files.own)).toEqual(made(stored))
        expect(list(files.shared).problems).toEqual([])
        expect(split(stored, files.shared, files.own)).toEqual(files)
      }
    })
    fc.assert(holds, { seed: 1, numRuns: 60 })
  })
})
