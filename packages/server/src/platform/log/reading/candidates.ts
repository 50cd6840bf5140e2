import { isAscii } from 'node:buffer'
import { newline } from './chunks.ts'
import type { Needles } from './needles.ts'

/** Gives the starts of the lines that may match, in order. */
export type CandidateFinder = (bytes: Buffer) => number[]

const sampleBytes = 32 * 1024
/** Short strings are made many times faster than one of a chunk's size. */
const sliceBytes = 32 * 1024
/** The UTF-8 of the letters that fold to ASCII when case is ignored, such as ß and ﬁ. */
const foldsToAscii =
  /\xc3\x9f|\xc4[\xb0\xb1]|\xc5[\x89\xbf]|\xe1\xba[\x9a\x9e]|\xe2\x84\xaa|\xef\xac/

function lineStart(bytes: Buffer, at: number): number {
  return at === 0 ? 0 : bytes.lastIndexOf(newline, at - 1) + 1
}

function nextLineStart(bytes: Buffer, at: number): number {
  return bytes.indexOf(newline, at) + 1 || bytes.length
}

export function everyLine(bytes: Buffer): number[] {
  const starts: number[] = []
  for (let at = 0; at < bytes.length; at = nextLineStart(bytes, at)) starts.push(at)
  return starts
}

function occurrences(sample: Buffer, part: Buffer): number {
  let count = 0
  for (let at = sample.indexOf(part); at >= 0; at = sample.indexOf(part, at + 1)) count += 1
  return count
}

/**
 * `indexOf` finds a text of under 8 bytes by running memchr on its first byte, which is ten times
 * as fast when that byte is rare. So look for the part of the needle that is cheapest in this log.
 * The weights are rough nanoseconds: a byte passed, a stop of memchr, and a return to JavaScript.
 */
function cheapestPart(needle: Buffer, sample: Buffer): { part: Buffer; at: number } {
  const frequency = new Uint32Array(256)
  for (const byte of sample) frequency[byte] = (frequency[byte] ?? 0) + 1
  const stopsAt = (at: number): number => frequency[needle[at] ?? 0] ?? 0
  const rarestFirst = [...needle.keys()].sort((a, b) => stopsAt(a) - stopsAt(b))
  let best = { part: needle, at: 0, cost: needle.length < 8 ? Infinity : sample.length / 4 }
  for (const at of rarestFirst.slice(0, 6)) {
    const part = needle.subarray(at, at + 7)
    const cost = stopsAt(at) * 12 + occurrences(sample, part) * 200
    if (cost < best.cost) best = { part, at, cost }
  }
  return best
}

function exactFinder(text: string): CandidateFinder {
  const needle = Buffer.from(text)
  let chosen: { part: Buffer; at: number } | undefined
  return (bytes) => {
    if (bytes.length > sampleBytes) chosen ??= cheapestPart(needle, bytes.subarray(0, sampleBytes))
    const { part, at } = chosen ?? { part: needle, at: 0 }
    const starts: number[] = []
    for (let hit = bytes.indexOf(part, at); hit >= 0; ) {
      const end = Math.min(bytes.length, hit - at + needle.length)
      const isWhole = needle.compare(bytes, hit - at, end) === 0
      if (isWhole) starts.push(lineStart(bytes, hit))
      hit = bytes.indexOf(part, isWhole ? nextLineStart(bytes, hit) + at : hit + 1)
    }
    return starts
  }
}

function caselessFinder(texts: string[]): CandidateFinder {
  const escaped = texts.map((text) => text.slice(0, 64).replace(/\W/g, '\\$&'))
  const expression = new RegExp(escaped.join('|'), 'gi')
  return (bytes) => {
    const starts: number[] = []
    for (let from = 0, to = 0; from < bytes.length; from = to) {
      to = nextLineStart(bytes, from + sliceBytes)
      const slice = bytes.subarray(from, to)
      const text = slice.toString('latin1')
      if (!isAscii(slice) && foldsToAscii.test(text)) {
        for (const start of everyLine(slice)) starts.push(from + start)
        continue
      }
      expression.lastIndex = 0
      for (let hit = expression.exec(text); hit; hit = expression.exec(text)) {
        starts.push(from + lineStart(slice, hit.index))
        expression.lastIndex = nextLineStart(slice, hit.index)
      }
    }
    return starts
  }
}

export function candidateFinder({ texts, ignoreCase }: Needles): CandidateFinder {
  if (ignoreCase) return caselessFinder(texts)
  const finders = texts.map(exactFinder)
  const ofAll: CandidateFinder = (bytes) =>
    [...new Set(finders.flatMap((find) => find(bytes)))].sort((a, b) => a - b)
  return (finders.length === 1 && finders[0]) || ofAll
}
