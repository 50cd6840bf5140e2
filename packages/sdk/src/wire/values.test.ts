import { expect, test } from 'vitest'
import * as z from 'zod'
import { refusalOf } from '../rules/field-errors.ts'
import { toCzech } from '../sentences/czech.ts'
import { decodeWire, encodeWire, spelt } from './spelling.ts'
import { givenText, joined, text, trimmed } from './values.ts'

const refusal = 'The field "name" cannot hold a NUL or half of a character.'

test.each(['a\0', '\ud800'])('the text %j is refused in both directions', (bad) => {
  for (const name of [text, givenText, trimmed, joined]) {
    const schema: z.ZodType = z.object({ name })
    const value = name === joined ? [bad] : bad
    expect(() => decodeWire(schema, { name: bad }, 'It')).toThrow(refusal)
    expect(() => encodeWire(schema, { name: value }, 'It')).toThrow(refusal)
  }
})

const respelt = spelt({ name: text, note: text.optional() }, { name: ['Name', 'title'] })

test('a respelt object is read by any of its names, and gains no field', () => {
  const wires = [
    { Name: 'a', title: 'b' },
    { title: 'a', name: 'b' },
    { name: 'a', other: 1 },
  ]
  for (const wire of wires) expect(decodeWire(respelt, wire, 'It')).toStrictEqual({ name: 'a' })
})

test.each([
  [undefined, 'It is required.'],
  [null, 'It has to be an object.'],
  [[], 'It has to be an object.'],
])('%j is no respelt object', (value, message) => {
  expect(() => decodeWire(respelt, value, 'It')).toThrow(message)
})

test('a refused field is named as its sender calls it, in Czech too', () => {
  const message = refusalOf(() => decodeWire(respelt, { Name: 1 }, 'It')) || ''
  expect(message).toBe('The field "Name" has to be text.')
  expect(toCzech(message)).toBe('Pole „Name“ musí být text.')
})
