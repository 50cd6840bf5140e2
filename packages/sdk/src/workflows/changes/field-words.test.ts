import { expect, test } from 'vitest'
import { fieldValueText } from './field-words.ts'

test.each([
  ['', 'status', 0, 'New', 'Nový'],
  ['', 'status', 2, 'In edit', 'V úpravách'],
  ['', 'level', 3, '3 (view, AET)', '3 (prohlížení, AET)'],
  ['P1.RUN', 'trigger', 2, 'falling', 'Sestupná hrana'],
  ['P1.RUN', '', { trigger: 3 }, '{ trigger: any }', '{ trigger: Každá změna }'],
  ['textBox[1]', 'level', 3, '3', '3'],
  ['', 'labels.status', '1', '"1"', '"1"'],
  ['', 'status', null, '–', '–'],
])('%j %s %j reads as %s', (part, field, value, english, czech) => {
  expect(fieldValueText({ part, field }, value)).toBe(english)
  expect(fieldValueText({ part, field }, value, 'cs')).toBe(czech)
})
