import { expect, test } from 'vitest'
import { logLineShower } from './shown.ts'

test('lines that follow each other keep their own seconds, minute and offset', () => {
  const show = logLineShower({ zone: 'Europe/Prague' })
  const lines = {
    '2026-10-25T00:59:01.002Z INFO a': '2026-10-25T02:59:01.002+02:00 INFO a',
    '2026-10-25T00:59:59.999Z WARN b': '2026-10-25T02:59:59.999+02:00 WARN b',
    '2026-10-25T01:00:00.000Z INFO c': '2026-10-25T02:00:00.000+01:00 INFO c',
    '2026-10-25T01:00:07-02:00 d': '2026-10-25T04:00:07.000+01:00 d',
    '2026-13-25T01:00:00.000Z e': '2026-13-25T01:00:00.000Z e',
    '2026-12-31T23:30:00.500Z f': '2027-01-01T00:30:00.500+01:00 f',
    '    at g': '    at g',
  }
  expect(Object.keys(lines).map((line) => show(line))).toEqual(Object.values(lines))
})
