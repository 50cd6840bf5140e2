import { createHmac } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { commandAddress } from './command.ts'
import { decodeDatagram, encodeDatagram, isSignedBy } from './datagram.ts'

const hex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(' ', ''), 'hex'))
const signer = (key) => (bytes) => createHmac('sha256', key).update(bytes).digest()

const example = {
  kind: 0,
  identificator: 1001,
  etalon: 0xd6006d05,
  boot: 7,
  sequence: 42,
  offset: 0,
  littleEndian: false,
  payload: hex('02 8F 01'),
}
const exampleBytes = hex('564C 01 00 000003E9 D6006D05 00000007 0000002A 00000000 0003 0000 028F01')

const changed = (offset, byte) => exampleBytes.with(offset, byte)

describe('a datagram', () => {
  it("has the bytes of the manual's example", () => {
    expect(encodeDatagram(example)).toEqual(exampleBytes)
    expect(decodeDatagram(exampleBytes, [0])).toEqual(example)
  })

  it.each([
    ['shorter than a header', exampleBytes.subarray(0, 27), -5],
    ['shorter than it says', exampleBytes.subarray(0, 30), -5],
    ['longer than it says', Uint8Array.of(...exampleBytes, 0), -5],
    ['flagged as signed with no signature', changed(27, 2), -5],
    ['of the wrong length and magic', changed(0, 0).subarray(0, 30), -5],
    ['of another magic', changed(0, 0), -3],
    ['of another version', changed(2, 2), -3],
    ['of another kind', changed(3, 1), -3],
    ['of an unknown flag', changed(27, 4), -3],
  ])('is refused when %s', (_, bytes, code) => {
    expect(decodeDatagram(bytes, [0])).toMatchObject({ code })
  })

  it('survives the round trip, and loses its signature to any changed bit', () => {
    const word = fc.nat(2 ** 32 - 1)
    const datagram = fc.record({
      kind: fc.constant(0),
      identificator: word,
      etalon: word,
      boot: word,
      sequence: word,
      offset: word,
      littleEndian: fc.boolean(),
      payload: fc.uint8Array(),
    })
    const sign = signer('key')
    const property = fc.property(datagram, fc.nat(), fc.nat(7), (sent, at, bit) => {
      const bytes = encodeDatagram(sent, sign)
      const read = decodeDatagram(bytes, [0])
      expect(read).toEqual(sent)
      expect(isSignedBy(bytes, read, sign)).toBe(true)
      expect(isSignedBy(bytes, read, signer('other'))).toBe(false)
      bytes[at % bytes.length] ^= 1 << bit
      const damaged = decodeDatagram(bytes, [0])
      expect('code' in damaged || !isSignedBy(bytes, damaged, sign)).toBe(true)
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })
})

describe("a command's address", () => {
  it.each([
    ['12', [], 12],
    [undefined, [], 40],
    ['%MW12', [], 40],
    ['12', ['8bit'], -13],
    ['0', ['8bit'], -1],
    ['0', ['saveToFlash'], 0],
  ])('for %s with %j is %i', (address, flags, expected) => {
    expect(commandAddress({ address }, 40, flags)).toBe(expected)
  })
})
