import { describe, expect, it } from 'vitest'
import { encodeValue, offsetsOf, rawValue, readValue, shownValue } from './image.ts'

describe('a value', () => {
  it.each([
    ['BOOL', '01', 1],
    ['SINT', 'fe', -2],
    ['USINT', 'fe', 254],
    ['BYTE', '80', 128],
    ['INT', 'ff9c', -100],
    ['UINT', 'ff9c', 65436],
    ['WORD', '0102', 258],
    ['DINT', 'fffffffe', -2],
    ['UDINT', 'fffffffe', 4294967294],
    ['DWORD', '01020304', 16909060],
    ['REAL', '41ac0000', 21.5],
    ['LINT', '8000000000000001', -9223372036854775807n],
    ['ULINT', 'fffffffffffffffe', 18446744073709551614n],
    ['LREAL', '3ff8000000000000', 1.5],
  ])('of type %s is %s, or the reverse in little-endian', (type, hex, value) => {
    const big = Uint8Array.from(Buffer.from(hex, 'hex'))
    const little = big.toReversed()
    expect(readValue(new DataView(big.buffer), 0, type)).toBe(value)
    expect(readValue(new DataView(little.buffer), 0, type, true)).toBe(value)
    expect(encodeValue(value, type)).toEqual(big)
    expect(encodeValue(value, type, true)).toEqual(little)
  })

  it('of type STRING is UTF-8 up to the first zero byte', () => {
    const bytes = encodeValue('Čas', 'STRING[6]')
    expect([...bytes]).toEqual([0xc4, 0x8c, 0x61, 0x73, 0, 0])
    expect(readValue(new DataView(bytes.buffer), 0, 'STRING[6]')).toBe('Čas')
  })

  it('lies in the image with no padding', () => {
    const types = ['BOOL', 'REAL', 'STRING[3]', 'INT'].map((type) => ({ type }))
    expect([...offsetsOf(types)]).toEqual([0, 1, 5, 8, 10])
  })

  it.each([
    [655, 'INT', 10, 65.5],
    [3, 'INT', 0.1, 30],
    [0, 'INT', -10, 0],
    [Math.fround(21.3), 'REAL', 1, 21.3],
    [Number.NaN, 'REAL', 1, null],
    [Infinity, 'LREAL', 1, null],
    [2n ** 64n - 1n, 'ULINT', 1, '18446744073709551615'],
    [15n, 'LINT', 10, '1.5'],
  ])('%s of type %s over %s is shown as %s', (raw, type, divider, shown) => {
    expect(shownValue(raw, type, divider)).toBe(shown)
  })

  it.each([
    [4.35, 'INT', 100, 435],
    [true, 'BOOL', 1, 1],
    ['18446744073709551615', 'ULINT', 1, 2n ** 64n - 1n],
    ['21.5', 'REAL', 1, 21.5],
  ])('%s is written to %s over %s as %s', (shown, type, divider, raw) => {
    expect(rawValue(shown, type, divider)).toBe(raw)
  })

  it.each([
    [21.55, 'INT', 10, 'is not a multiple of 0.1'],
    [3276.8, 'INT', 10, 'does not fit INT'],
    [-1, 'UINT', 1, 'does not fit UINT'],
    [2, 'BOOL', 1, 'does not fit BOOL'],
    [1e39, 'REAL', 1, 'does not fit REAL'],
    ['', 'INT', 1, 'is not a number'],
    ['čč', 'STRING[3]', 1, 'is too long'],
  ])('%j is not written to %s', (shown, type, divider, cause) => {
    expect(() => rawValue(shown, type, divider)).toThrow(cause)
  })
})
