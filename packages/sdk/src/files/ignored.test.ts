import { describe, expect, it } from 'vitest'
import { valueOrThrow } from '../domain/errors.ts'
import { warningsOf } from '../domain/file.ts'
import { readDeviceFiles, settingsLeftByExport, writeComext } from './device-files.ts'
import { readDisplayFile } from './display-file.ts'
import { readDeviceFolder } from './read-device-folder.ts'

const file = (name, text) => ({ name, bytes: new TextEncoder().encode(text) })
const comext = (text) => readDeviceFiles([file('W.COMEXT', text)])
const display = (json) => readDisplayFile(file('d.json', JSON.stringify(json, null, 1)))

describe('a column that is ignored', () => {
  it('is named, with the one that was probably meant', () => {
    const reading = comext('name;type;alarm;Upper limit;UoM;factor;Owner\nA;INT;yes;9;m;0.1;us\n')
    expect(warningsOf(reading)).toEqual([
      'W.COMEXT:1:4: The column "Upper limit" is ignored. Is it "above"?',
      'W.COMEXT:1:5: The column "UoM" is ignored. Is it "phUnit"?',
      'W.COMEXT:1:6: The column "factor" is ignored. Is it "divider"? That divides, so a factor of 0.01 is a divider of 100.',
      'W.COMEXT:1:7: The column "Owner" is ignored. That does no harm if it holds notes.',
    ])
  })

  it('is a newer one in any spelling but its own, and is never an error', () => {
    const reading = comext('name;type;Max;value_offset;expresion;min\nA;INT;ask;-40;by hand;2\n')
    expect(valueOrThrow(reading).variables).toEqual([{ name: 'MAIN.A', type: 'INT', min: 2 }])
    expect(warningsOf(reading)).toEqual([
      'W.COMEXT:1:3: The column "Max" is ignored. To count, it has to be spelt exactly "max".',
      'W.COMEXT:1:4: The column "value_offset" is ignored. To count, it has to be spelt exactly "valueOffset".',
      'W.COMEXT:1:5: The column "expresion" is ignored. Is it "expression"?',
    ])
  })

  it('is named by its place when it has cells and no title', () => {
    expect(warningsOf(comext('name;;type;\nA;x;INT;\n'))).toEqual([
      'W.COMEXT:1:2: This column has no title, so its cells are ignored.',
    ])
  })

  it('is a setting in a COM file, and an overlay row may match nothing', () => {
    const reading = readDeviceFiles([
      file('W.COM', 'name;alarm\nA;yes\n'),
      file('W.MAP', 'name;type\nA;INT\nB;INT\n'),
      file('W.COMEXT', 'name;trend\nA;yes\nB;yes\n'),
    ])
    expect(warningsOf(reading)).toEqual([
      'W.COM:1:2: The column "alarm" is ignored. It is not read from a .COM file, but would be from a .COMEXT.',
      'W.COMEXT:3:1: "MAIN.B" is not in W.COM, so this row is left out.',
    ])
  })

  it('is counted past the fiftieth', () => {
    const titles = Array.from({ length: 60 }, (_, at) => `note${at}`).join(';')
    const warnings = warningsOf(comext(`name;type;${titles}\nA;INT\n`))
    expect(warnings).toHaveLength(51)
    expect(warnings.at(-1)).toBe('W.COMEXT:1: 10 more columns are ignored.')
  })

  it('leaves no trace in the reading of a clean file', () => {
    expect(comext('name;type\nA;INT\n')).not.toHaveProperty('warnings')
  })
})

describe('an export', () => {
  const plain = { name: 'MAIN.A', type: 'INT' }
  const header = (variables) => new TextDecoder().decode(writeComext(variables)).split(/\r?\n/)[0]

  it('has a newer column only where it is used', () => {
    expect(header([plain])).toMatch(/;userDescription;longUserDesc$/)
    expect(header([plain, { ...plain, name: 'MAIN.B', min: 0 }])).toMatch(/;longUserDesc;min$/)
  })

  it('is known to leave a newer setting, which a short file does as a matter of course', () => {
    const stored = [{ ...plain, valueOffset: -40 }]
    const exported = readDeviceFiles([{ name: 'W.COMEXT', bytes: writeComext([plain]) }])
    expect(settingsLeftByExport(stored, valueOrThrow(exported).variables)).toEqual([
      { column: 'valueOffset', name: 'MAIN.A' },
    ])
    expect(settingsLeftByExport(stored, [plain])).toEqual([])
  })
})

describe('a row of devices.csv with no files', () => {
  const folder = (rows) =>
    readDeviceFolder([file('BOILER.COMEXT', 'name;type\nA;INT\n'), file('devices.csv', rows)])

  it('is named with the device that has no row', () => {
    expect(warningsOf(folder('shortname;ip\nBOLIER;\n'))).toEqual([
      'devices.csv:1:2: The column "ip" is ignored. Is it "ipAddress"?',
      'devices.csv:2: The row "BOLIER" is left out, since no device files of that name were given. Is it "BOILER", which has no row?',
    ])
  })

  it('shares one warning with the others', () => {
    expect(warningsOf(folder('shortname\nBOILER\nP1\nP2\n'))).toEqual([
      'devices.csv:3: 2 rows are left out, since no device files of their names were given: "P1", "P2"',
    ])
  })
})

describe('a key in a display', () => {
  it('is named once where it is nearly a known one, and is kept', () => {
    const textBox = [{ varaible: 'W.MAIN.A', fontsize: 9 }, { varaible: 'W.MAIN.B' }]
    const elements = { textBox, command: [{}], commands: [{}] }
    const reading = display({ name: 'D', titel: 'T', elements })
    expect(valueOrThrow(reading).elements).toEqual(elements)
    expect(reading.warnings.map(({ line, message }) => [line, message])).toEqual([
      [3, 'The key "titel" does nothing. Is it "title"?'],
      [7, 'The key "varaible" does nothing, here and in 1 more element. Is it "variable"?'],
      [8, 'The key "fontsize" does nothing. Is it "fontSize"?'],
      [17, 'The key "commands" does nothing. Is it "command"?'],
    ])
  })

  it("is left alone where it may be somebody's own", () => {
    const textBox = [{ layer: 2, text: 'a', texts: ['b'], constructor: 1 }]
    expect(warningsOf(display({ name: 'D', author: 'us', elements: { textBox } }))).toEqual([])
  })
})

describe('a computed variable', () => {
  const withOverlay = (text) =>
    readDeviceFiles([
      file('W.COM', 'name\nA\n'),
      file('W.MAP', 'name;type\nA;INT\n'),
      file('W.COMEXT', `name;type;address;expression\n${text}\n`),
    ])

  it('is added by an overlay, where its address is ignored', () => {
    const reading = withOverlay('B;REAL;hr:1;MAIN.A / 2')
    expect(valueOrThrow(reading).variables).toMatchObject([
      { name: 'MAIN.A' },
      { name: 'MAIN.B', type: 'REAL', expression: 'MAIN.A / 2' },
    ])
    expect(reading.warnings).toMatchObject([{ line: 2, column: 3 }])
  })

  it('needs a type there', () => {
    expect(withOverlay('B;;;MAIN.A / 2').problems).toMatchObject([{ line: 2, column: 2 }])
  })
})
