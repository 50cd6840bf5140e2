import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defaultDeviceFields } from '../domain/device.ts'
import { valueOrThrow } from '../domain/errors.ts'
import { formatProblem } from '../domain/file.ts'
import { readDeviceList, writeDeviceList } from './device-list.ts'
import { readDeviceFolder } from './read-device-folder.ts'

const file = (name, text) => ({ name, bytes: Buffer.from(text) })
const read = (text) => readDeviceList(file('devices.csv', text))

test('an absent column is an absent field, and a blank cell is the default', () => {
  const text = 'Shortname,Identificator,Port,Type,ForwardPort\nA,7,502,21,9100\nB,auto,,,'
  expect(valueOrThrow(read(text))).toEqual([
    {
      shortname: 'A',
      line: 2,
      identificator: 7,
      port: 502,
      type: ['8bit', 'saveToFlash'],
      forward: true,
      forwardPort: 9100,
    },
    { shortname: 'B', line: 3, type: [], forward: false, forwardPort: null },
  ])
})

test('a host makes a device polled, with defaults for the rest', () => {
  const rows = valueOrThrow(read('shortname;host;interval\nA;meter.local;0,5\nB;;'))
  expect(rows.map(({ polling }) => polling)).toEqual([
    { host: 'meter.local', port: 502, unit: 1, interval: 0.5, wordOrder: 'big' },
    null,
  ])
})

test("the form's rules apply to each row, at the cell in question", () => {
  const text = `shortname;identificator;port;forward;forwardPort;host;unit;wordOrder;type
A;0;-1;yes;;;;;3
a;5;1;;;10.0.0.1;300;abcd;
B;5;1;;;;;;`
  expect(read(text).problems.map(formatProblem)).toEqual([
    'devices.csv:2:2: Identificator has to be a whole number from 1 to 4294967295',
    'devices.csv:2:3: Port has to be positive number',
    'devices.csv:2:5: If forwarding is set, port is required and has to be positive number!',
    expect.stringContaining('devices.csv:2:9: type: The type "3" is not'),
    'devices.csv:3:1: The shortname a is already on line 2',
    'devices.csv:3:7: The Modbus unit is from 0 to 255',
    expect.stringContaining('devices.csv:3:8: wordOrder: "abcd" is not big'),
    'devices.csv:4:2: The identificator 5 is already on line 3',
  ])
})

test('Modbus settings without a host column are refused, not dropped', () => {
  expect(read('shortname;unit\nA;3').problems[0].message).toContain('needs the column "host"')
})

test('every device survives writing and reading exactly', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"=#;, \r\n0aČ') })
  const port = fc.integer({ min: 1, max: 65_535 })
  const device = fc.record({
    shortname: fc.constantFrom('A', '#1', '007', '-x', 'shortname'),
    identificator: fc.integer({ min: 1, max: 2 ** 32 - 1 }),
    port: fc.nat(65_535),
    longname: text,
    description: text,
    location: text,
    type: fc.subarray(['8bit', 'saveToFlash']),
    ipAddress: fc.constantFrom('', '10.0.0.1', '::1'),
    forward: fc.boolean(),
    forwardPort: fc.option(port),
    smsUsers: fc.subarray(['+420601123456', '00420601']),
    timeout: port,
    polling: fc.option(
      fc.record({
        host: fc.constantFrom('meter', '192.168.100.200'),
        port,
        unit: fc.nat(255),
        interval: fc.constantFrom(0.1, 1.125, 60),
        wordOrder: fc.constantFrom('big', 'little'),
      }),
    ),
  })
  fc.assert(
    fc.property(device, (fields) => {
      fc.pre(!fields.forward || fields.forwardPort !== null)
      expect(valueOrThrow(read(writeDeviceList([fields])))).toEqual([{ ...fields, line: 2 }])
    }),
    { seed: 7, numRuns: 300 },
  )
})

test.each([{ smsUsers: ['4.2E+11'] }, { forwardPort: 1.125 }])(
  'the stored %j is read back',
  (odd) => {
    const device = { ...defaultDeviceFields, shortname: 'A', identificator: 1, port: 1 }
    const bytes = writeDeviceList([{ ...device, ...odd }])
    expect(valueOrThrow(read(bytes))).toMatchObject([odd])
  },
)

test("a folder's devices get their rows, and rows without files are left out", () => {
  const folder = [
    file('d/B.COMEXT', 'name;type\nX;INT'),
    file('d/A.COMEXT', 'name;type\nX;INT'),
    file('d/Devices.CSV', 'shortname;port\nb;7\nGONE;8'),
    file('d/README.md', ''),
  ]
  expect(
    valueOrThrow(readDeviceFolder(folder)).map(({ shortname, fields, row }) => [
      shortname,
      fields,
      row,
    ]),
  ).toEqual([
    ['A', {}, undefined],
    ['B', { port: 7 }, { file: 'd/Devices.CSV', line: 2 }],
  ])
})

test("a folder's problems come together", () => {
  const folder = [
    file('A.COM', 'name\nX'),
    file('B.COMEXT', 'name;type\nX;?'),
    file('devices.csv', 'shortname;port\nB;x'),
  ]
  expect(readDeviceFolder(folder).problems.map((problem) => problem.file)).toEqual([
    'devices.csv',
    'A.COM',
    'B.COMEXT',
  ])
})
