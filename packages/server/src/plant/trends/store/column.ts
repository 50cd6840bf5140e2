import { noValue } from '../../values/no-value.ts'
import type { BitReader, BitWriter } from './bits.ts'
import { putWholeNumbers, takeWholeNumbers, wholeLimit } from './whole-numbers.ts'

/** Every power of ten that a double holds exactly. A column's first five bits may name one. */
const powersOfTen = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))
const withBreaks = 30
const asWords = 31

/** The numbers as whole ones over a power of ten, if dividing gives every one back exactly. */
function asDecimals(numbers: Float64Array): { digits: number; whole: Float64Array } | undefined {
  const whole = new Float64Array(numbers.length)
  for (const [digits, power] of powersOfTen.entries()) {
    let index = 0
    for (; index < numbers.length; index++) {
      const number = numbers[index] ?? 0
      const scaled = Math.round(number * power) + 0
      if (!(Math.abs(scaled) < wholeLimit)) return undefined
      if (!Object.is(scaled / power, number)) break
      whole[index] = scaled
    }
    if (index === numbers.length) return { digits, whole }
  }
  return undefined
}

const double = new DataView(new ArrayBuffer(8))

/** The upper halves of doubles change little, so the halves are packed apart. */
function putWords(out: BitWriter, numbers: Float64Array): void {
  for (const offset of [0, 4]) {
    const words = numbers.map((number) => {
      double.setFloat64(0, number)
      return double.getUint32(offset)
    })
    putWholeNumbers(out, words)
  }
}

function takeWords(from: BitReader, into: Float64Array): void {
  const lower = new Float64Array(into.length)
  takeWholeNumbers(from, into)
  takeWholeNumbers(from, lower)
  for (let index = 0; index < into.length; index++) {
    double.setUint32(0, into[index] ?? 0)
    double.setUint32(4, lower[index] ?? 0)
    into[index] = double.getFloat64(0)
  }
}

/** A break takes one bit, and its neighbour's number, so that the rest stay decimals. */
function putWithBreaks(out: BitWriter, numbers: Float64Array): void {
  putWholeNumbers(
    out,
    numbers.map((number) => (number === noValue ? 1 : 0)),
  )
  let last = numbers.find((number) => number !== noValue) ?? 0
  const filled = numbers.map((number) => {
    if (number !== noValue) last = number
    return last
  })
  putColumn(out, filled)
}

function takeWithBreaks(from: BitReader, into: Float64Array): void {
  const breaks = new Float64Array(into.length)
  takeWholeNumbers(from, breaks)
  takeColumn(from, into)
  for (const [index, isBreak] of breaks.entries()) if (isBreak) into[index] = noValue
}

/** Writes any doubles, so that each is read back exactly. The reader must know how many they are. */
export function putColumn(out: BitWriter, numbers: Float64Array): void {
  const decimals = asDecimals(numbers)
  const form = decimals?.digits ?? (numbers.includes(noValue) ? withBreaks : asWords)
  out.put(form, 5)
  if (decimals) putWholeNumbers(out, decimals.whole)
  else if (form === withBreaks) putWithBreaks(out, numbers)
  else putWords(out, numbers)
}

export function takeColumn(from: BitReader, into: Float64Array): void {
  const form = from.take(5)
  const power = powersOfTen[form]
  if (form === withBreaks) takeWithBreaks(from, into)
  else if (form === asWords) takeWords(from, into)
  else if (!power) throw new Error('A run of samples is damaged.')
  else {
    takeWholeNumbers(from, into)
    if (power === 1) return
    for (let index = 0; index < into.length; index++) into[index] = (into[index] ?? 0) / power
  }
}
