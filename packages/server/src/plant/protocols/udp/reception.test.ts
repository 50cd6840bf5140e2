import { defaultDeviceFields, etalonOf } from '@velin/sdk'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Recorder } from '../../runtime/recorder.ts'
import { TrackedDevice } from '../../runtime/tracked-device.ts'
import { unpackValues } from '../../values/packed-values.ts'
import { Layout } from './layout.ts'
import { Reception } from './reception.ts'
import { isLater, noStamp, SliceOrder } from './slice-order.ts'

const arrival = (boot, sequence) => ({ boot, sequence })
const typed = (...types) => types.map((type, at) => ({ name: `A.V${at}`, type }))

describe('the order of datagrams', () => {
  it.each([
    [[1, 6], [1, 5], true],
    [[1, 5], [1, 5], false],
    [[1, 4], [1, 5], false],
    [[2, 0], [1, 900], true],
    [[1, 900], [2, 0], false],
    [[1, 0], [1, 2 ** 32 - 1], true],
    [[1, 2 ** 32 - 1], [1, 0], false],
  ])('%j after %j is later: %s', (stamp, than, expected) => {
    expect(isLater(arrival(...stamp), arrival(...than))).toBe(expected)
  })
})

describe('an image', () => {
  it('gives each byte its latest value, whatever order the slices come in', () => {
    const size = 24
    const layout = new Layout(typed(...Array(size).fill('BYTE')))
    const slice = fc.record({ from: fc.nat(size - 1), length: fc.nat(size), sequence: fc.nat(40) })
    const property = fc.property(fc.array(slice, { maxLength: 30 }), (slices) => {
      let order = SliceOrder.after(noStamp)
      const [latest, values] = [Array(size).fill(-1), Array(size).fill(0)]
      for (const { from, length, sequence } of slices) {
        const payload = new Uint8Array(Math.min(length, size - from)).fill(sequence + 1)
        const taken = order.take(from, from + payload.length, arrival(1, sequence))
        const before = [...latest]
        for (let at = from; at < from + payload.length; at++)
          latest[at] = Math.max(latest[at], sequence)
        const readings = layout.read({ offset: from, payload, littleEndian: false }, taken, 1)
        expect(readings).toHaveLength(latest.filter((each, at) => each !== before[at]).length)
        for (const { variable, raw } of readings) values[variable] = raw
        order = SliceOrder.unpack(order.pack())
      }
      expect(values).toEqual(latest.map((sequence) => sequence + 1))
      const takes = (at, sequence) => order.take(at, at + 1, arrival(1, sequence)).length === 1
      for (const [at, sequence] of latest.entries()) {
        if (sequence >= 0) expect(takes(at, sequence)).toBe(false)
        expect(takes(at, sequence + 1)).toBe(true)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  it('keeps the values that survive a change of layout, and does not go back', () => {
    const before = [
      { name: 'A.X', type: 'INT' },
      { name: 'A.Y', type: 'BYTE' },
      { name: 'A.Z', type: 'BYTE' },
    ]
    const after = [
      { name: 'a.z', type: 'BYTE' },
      { name: 'A.Y', type: 'INT' },
      { name: 'A.X', type: 'INT' },
    ]
    const fields = { ...defaultDeviceFields, id: 1 }
    const device = new TrackedDevice({ id: 1 }, fields, {}, new Recorder({}), 1)
    const reception = new Reception(device, undefined, [])
    function send(variables, sequence, ...bytes) {
      const etalon = etalonOf(variables)
      const datagram = { etalon, boot: 1, sequence, offset: 0, payload: Uint8Array.from(bytes) }
      reception.expect({ ...fields, variables })
      return reception.take(datagram, reception.layoutOf(etalon), { time: 1 })
    }
    send(before, 9, 1, 2, 3, 4)
    send(after, 11)
    expect(send(after, 8, 0, 0, 0, 0, 0)).toBe('ignored')
    const carried = unpackValues(device.contactRow().last_values)
    expect(after.map((_, at) => carried.at(at)?.raw)).toEqual([4, undefined, 0x0102])
  })
})

it('takes only slices that lie within the image and end on variables', () => {
  const layout = new Layout(typed('INT', 'BYTE', 'DINT'))
  expect(layout.sliceFault(2, 7)).toBeUndefined()
  expect(layout.sliceFault(3, 8)).toMatch('outside the image of 7 bytes')
  expect(layout.sliceFault(1, 3)).toMatch('cuts through a variable')
  expect(layout.sliceFault(0, 4)).toMatch('cuts through a variable')
})
