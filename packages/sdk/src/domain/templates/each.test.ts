import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readDisplayFile, writeDisplayFile } from '../../files/display-file.ts'
import { defaultDisplayFields } from '../display.ts'
import { displayFor, generalDisplay } from './each.ts'

const seeded = { seed: 16, numRuns: 200 }
const shortname = fc.constantFrom('PS1', 'Č+(2)', 'a')
const text = fc
  .array(fc.constantFrom('PS1', 'PS10', 'Č+(2)', 'a', ' ', '.', '{value}', '{x}', '{device}', '$&'))
  .map((parts) => parts.join(''))
const blank = { ...defaultDisplayFields, id: 1, order: 1, except: [], orders: {}, file: 'station' }

it('gives a device the very display that its pattern was started from', () => {
  const holds = fc.property(shortname, text, text, (name, title, label) => {
    const drawn = { title, elements: { textBox: [{ text: label, variable: `${name}.A.B` }] } }
    const general = generalDisplay(drawn, name)
    const pattern = { ...blank, name: '{device}', forEach: 'STATION', ...general }
    expect(general.elements.textBox[0]?.variable).toBe('{device}.A.B')
    expect(displayFor(pattern, { shortname: name, longname: '', location: '' })).toMatchObject(
      drawn,
    )
  })
  fc.assert(holds, seeded)
})

it("reads any values of a pattern's keys back as they are written, or refuses them with a line", () => {
  const value = fc.oneof(shortname, fc.array(shortname), fc.jsonValue({ maxDepth: 2 }))
  const keys = { forEach: value, except: value, orders: value, insteadOf: value }
  const holds = fc.property(fc.record(keys, { requiredKeys: [] }), (given) => {
    const bytes = new TextEncoder().encode(JSON.stringify({ name: '{device}', ...given }))
    const reading = readDisplayFile({ name: 'a.json', bytes })
    if (!reading.ok) return void expect(reading.problems[0]?.line).toBe(1)
    const written = writeDisplayFile(reading.value)
    const again = readDisplayFile({ name: 'a.json', bytes: written })
    expect(again.ok && writeDisplayFile(again.value)).toEqual(written)
  })
  fc.assert(holds, seeded)
})

it('warns of a key that is nearly forEach, and leaves the braces of an ordinary display alone', () => {
  const bytes = new TextEncoder().encode('{"foreach":"STATION","name":"{x}"}')
  expect(readDisplayFile({ name: 'a.json', bytes })).toMatchObject({
    value: { name: '{x}' },
    warnings: [{ message: expect.stringContaining('forEach') }],
  })
})
