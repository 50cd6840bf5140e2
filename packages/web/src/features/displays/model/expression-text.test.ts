import { expect, test } from 'vitest'
import { problemOf, wordAt } from './expression-text.ts'

test.each([
  ['!PS01.P| && X', { start: 1, end: 7, typed: 'PS01.P' }],
  ['1 + {device}.|RU', { start: 4, end: 15, typed: '{device}.RU' }],
  ['"PS-01.Tank 1|', { start: 0, end: 13, typed: 'PS-01.Tank 1' }],
  ['A.B.C > 1.5|', undefined],
  ['A.B.C > |', undefined],
])('the name to complete in %s is %j', (marked, word) => {
  expect(wordAt(marked.replace('|', ''), marked.indexOf('|'))).toEqual(word)
})

const missing = new Set(['{device}.p1.gone', 'well.p1.gone'])

test.each([
  ['{device}.P1.RUN && "{label.area}.P 1.RUN"', true, undefined],
  ['{device}.P1.RUN * * 2', true, { fault: expect.stringMatching(/^At character 19 /) }],
  ['{device}.P1.RUN', false, { fault: expect.stringMatching(/^At character 1 /) }],
  ['{devise}.P1.RUN', true, { fault: expect.stringMatching(/^At character 1 /) }],
  ['!{device}.P1.GONE', true, { why: 'missing', name: '{device}.P1.GONE', position: 2 }],
  ['1 + Well.P1.GONE', false, { why: 'missing', name: 'Well.P1.GONE', position: 5 }],
  ['1 + P1.RUN', false, { why: 'noDevice', name: 'P1.RUN', position: 5 }],
  [' ', false, undefined],
])('%s, with placeholders %s, has the problem %j', (text, isPattern, problem) => {
  expect(problemOf(text, { isPattern, missing })).toEqual(problem)
})
