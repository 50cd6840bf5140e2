import { type BitReader, type BitWriter, widthOf } from './bits.ts'

/** Below this, the differences of differences are still exact in a double. */
export const wholeLimit = 2 ** 50

/** Each group has its own lowest number and width, so that a leap costs only its group. */
const groupSize = 32

function boundsOf(numbers: Float64Array, start: number, end: number): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity]
  for (let index = start; index < Math.min(end, numbers.length); index++) {
    low = Math.min(low, numbers[index] ?? 0)
    high = Math.max(high, numbers[index] ?? 0)
  }
  return [low, high]
}

/** The largest step on which all lie, counted from the first. It is 0 if they are all the same. */
function commonStep(numbers: Float64Array): number {
  const first = numbers[0] ?? 0
  let step = 0
  for (let index = 1; index < numbers.length && step !== 1; index++) {
    let rest = Math.abs((numbers[index] ?? 0) - first)
    while (rest > 0) [step, rest] = [rest, step % rest]
  }
  return step
}

function costOf(numbers: Float64Array, step: number): number {
  let bits = 0
  for (let start = 0; step > 0 && start < numbers.length; start += groupSize) {
    const [low, high] = boundsOf(numbers, start, start + groupSize)
    bits += widthOf((high - low) / step) * Math.min(groupSize, numbers.length - start)
  }
  return bits
}

function putGroups(out: BitWriter, numbers: Float64Array, step: number): void {
  let base = numbers[0] ?? 0
  out.putSigned(base)
  out.putSigned(step)
  for (let start = 0; step > 0 && start < numbers.length; start += groupSize) {
    const [low, high] = boundsOf(numbers, start, start + groupSize)
    const width = widthOf((high - low) / step)
    out.putSigned((low - base) / step)
    out.put(width, 6)
    base = low
    const end = Math.min(start + groupSize, numbers.length)
    for (let index = start; index < end; index++)
      out.put(((numbers[index] ?? 0) - low) / step, width)
  }
}

function takeGroups(from: BitReader, into: Float64Array, first: number): void {
  let base = from.takeSigned()
  const step = from.takeSigned()
  if (step === 0) into.fill(base, first)
  for (let start = first; step > 0 && start < into.length; start += groupSize) {
    base += from.takeSigned() * step
    const width = from.take(6)
    const end = Math.min(start + groupSize, into.length)
    from.takeMany(into, start, end, width, base, step)
  }
}

/** Writes numbers as they are, which suits noise, or by their differences, which suits a slope. */
export function putWholeNumbers(out: BitWriter, numbers: Float64Array): void {
  const differences = numbers.slice(1)
  for (let index = 0; index < differences.length; index++) {
    differences[index] = (numbers[index + 1] ?? 0) - (numbers[index] ?? 0)
  }
  const [step, stepOfDifferences] = [commonStep(numbers), commonStep(differences)]
  if (costOf(differences, stepOfDifferences) < costOf(numbers, step)) {
    out.put(1, 1)
    out.putSigned(numbers[0] ?? 0)
    putGroups(out, differences, stepOfDifferences)
  } else {
    out.put(0, 1)
    putGroups(out, numbers, step)
  }
}

export function takeWholeNumbers(from: BitReader, into: Float64Array): void {
  if (from.take(1) === 0) {
    takeGroups(from, into, 0)
    return
  }
  let sum = from.takeSigned()
  into[0] = sum
  takeGroups(from, into, 1)
  for (let index = 1; index < into.length; index++) {
    sum += into[index] ?? 0
    into[index] = sum
  }
}
