import { compileLogFilter, type LogFilter, nameKey } from '@velin/sdk'
import { logLineShower } from '@velin/sdk/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { candidateFinder } from './candidates.ts'
import { needlesOf } from './needles.ts'
import { sift } from './sift.ts'

const all = { count: Infinity, fromEnd: false }

/** The lines that pass, once with the needles' short cut and once without. */
function bothWays(lines: string[], filter: LogFilter) {
  const chunk = { bytes: Buffer.from(lines.join('\n')), offset: 0 }
  const needles = needlesOf(filter)
  const starts = needles && candidateFinder(needles)(chunk.bytes)
  const matches = compileLogFilter(filter)
  return [sift(chunk, starts, matches, all).lines, sift(chunk, undefined, matches, all).lines]
}

const textOf = (pieces: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength })
const letters = ['a', 'b', 'A', 's', 'ß', 'č', 'Č', '.', ' ', '😀', 'aaaaaaab']
const lines = fc.array(textOf(letters, 8), { minLength: 20, maxLength: 40 })

test('the short cut for plain text misses no line, in a small chunk or a large one', () => {
  const grep = fc.array(textOf(letters, 3), { maxLength: 2 })
  const padding = fc.constantFrom([], ['ab'.repeat(17_000)])
  const property = fc.property(
    padding,
    lines,
    grep,
    fc.boolean(),
    (first, rest, grep, ignoreCase) => {
      const [fast, plain] = bothWays([...first, ...rest], { grep, ignoreCase })
      expect(fast).toEqual(plain)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 600 })
})

test('the short cut for a regular expression misses no line', () => {
  const syntax = [
    '?',
    '*',
    '+',
    '{0,2}',
    '|',
    '(a|b)',
    '(',
    ')',
    '(?!a)',
    '[a|]',
    '\\.',
    '\\w',
    '\\x61',
    '^',
  ]
  const pattern = textOf([...letters, ...syntax], 5).filter((text) => {
    try {
      return Boolean(new RegExp(text))
    } catch {
      return false
    }
  })
  const property = fc.property(lines, pattern, fc.boolean(), (texts, source, ignoreCase) => {
    const [fast, plain] = bothWays(texts, { grep: [source], regex: true, ignoreCase })
    expect(fast).toEqual(plain)
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

test('every letter that folds to ASCII is found when case is ignored', () => {
  const missed = []
  for (let point = 0x80; point < 0x10000; point += 1) {
    const letter = String.fromCodePoint(point)
    const [folded] = /[ -~]+/.exec(nameKey(letter)) ?? []
    if (!folded) continue
    const [fast] = bothWays([letter], { grep: [folded], ignoreCase: true })
    if (fast?.length !== 1) missed.push(point.toString(16))
  }
  expect(missed).toEqual([])
})

test('a regular expression gives the text that each alternative needs', () => {
  const needles = needlesOf({ grep: ['timed? ?out|code=\\-[12] (a|b)+'], regex: true })
  expect(needles?.texts).toEqual(['time', 'code=-'])
})

test('the short cut misses no line as it is shown in a zone, with any or every text', () => {
  const stamps = ['2026-10-25T00:19:04.250Z', '2026-10-25T01:04:30.000Z', '[2026-03-10 23:49:00]']
  const rests = [' WARN Refused code=-2', ' WARN Lost code=-3 via=poll', ' INFO at 10:04 time', 'x']
  const written = stamps.flatMap((stamp) => rests.map((rest) => stamp + rest))
  const piece = fc.tuple(
    fc.constantFrom(...written),
    fc.nat(60),
    fc.integer({ min: 1, max: 12 }),
    fc.boolean(),
  )
  const showing = fc.record({
    zone: fc.constantFrom('Europe/Prague', 'Asia/Kathmandu', 'America/St_Johns'),
    brief: fc.boolean(),
    matchAll: fc.boolean(),
    ignoreCase: fc.boolean(),
  })
  const pieces = fc.array(piece, { minLength: 1, maxLength: 2 })
  const property = fc.property(showing, pieces, (filter, places) => {
    const show = logLineShower(filter)
    const grep = places.map(([line, at, length, isShown]) =>
      (isShown ? show(line) : line).slice(at, at + length),
    )
    const onScreen = compileLogFilter({ ...filter, zone: undefined, grep })
    const [fast] = bothWays(written, { ...filter, grep })
    expect(fast?.map(({ text }) => text)).toEqual(written.filter((line) => onScreen(show(line))))
  })
  fc.assert(property, { seed: 1, numRuns: 1500 })
})
