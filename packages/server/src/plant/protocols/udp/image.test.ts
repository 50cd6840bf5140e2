import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Image, isLater } from './image.ts'
import { carryOver, sliceFault } from './layout.ts'

const arrival = (boot, sequence, time = 1) => ({ boot, sequence, time, littleEndian: false })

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
    const slice = fc.record({ from: fc.nat(size - 1), length: fc.nat(size), sequence: fc.nat(40) })
    const property = fc.property(fc.array(slice, { maxLength: 30 }), (slices) => {
      let image = Image.blank(size)
      const latest = Array(size).fill(-1)
      for (const { from, length, sequence } of slices) {
        const payload = new Uint8Array(Math.min(length, size - from)).fill(sequence + 1)
        const taken = image.take(from, payload, arrival(1, sequence, sequence + 1))
        const before = [...latest]
        for (let at = from; at < from + payload.length; at++)
          latest[at] = Math.max(latest[at], sequence)
        const changed = latest.filter((each, at) => each !== before[at]).length
        expect(taken.reduce((sum, [start, end]) => sum + end - start, 0)).toBe(changed)
        image = Image.unpack(image.pack())
      }
      expect([...image.bytes]).toEqual(latest.map((sequence) => sequence + 1))
      expect(latest.map((_, at) => image.arrivalAt(at)?.sequence ?? -1)).toEqual(latest)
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
    const image = Image.blank(4)
    image.take(0, Uint8Array.of(1, 2, 3, 4), arrival(1, 9))
    const carried = carryOver(image, before, after, { boot: 1, sequence: 9 })
    expect([...carried.bytes]).toEqual([4, 0, 0, 1, 2])
    expect(carried.arrivalAt(1)).toBeUndefined()
    expect(carried.take(0, new Uint8Array(5), arrival(1, 8))).toEqual([])
  })
})

it('takes only slices that lie within the image and end on variables', () => {
  const offsets = Uint32Array.of(0, 2, 3, 7)
  expect(sliceFault(offsets, 2, 7)).toBeUndefined()
  expect(sliceFault(offsets, 3, 8)).toMatch('outside the image of 7 bytes')
  expect(sliceFault(offsets, 1, 3)).toMatch('cuts through a variable')
  expect(sliceFault(offsets, 0, 4)).toMatch('cuts through a variable')
})
