import { aboutTrendImport } from '@velin/sdk/internal'
import { minute } from '../../../platform/time.ts'
import { gapOf, type Trend } from '../chosen-trends.ts'
import { periodStart } from '../sampling.ts'
import { emptySamples, partOf, type Samples } from '../store/index.ts'
import { type Findings, Refusal } from './findings.ts'
import { numbersInEntry } from './staging.ts'

/** Where each entry starts, by time. Most files are in that order already. */
function inOrder(entries: Float64Array): Uint32Array {
  const starts = new Uint32Array(entries.length / numbersInEntry).map(
    (_, at) => at * numbersInEntry,
  )
  const byTime = (a: number, b: number): number => (entries[a] ?? 0) - (entries[b] ?? 0) || a - b
  const isSorted = starts.every((start) => start === 0 || byTime(start - numbersInEntry, start) < 0)
  return isSorted ? starts : starts.sort(byTime)
}

/**
 * A trend's staged values as samples: the first of each period, at that period's start. Where the
 * file has two values for that first time, nobody can tell which is right, and none is taken.
 */
export function samplesOfPeriods(
  entries: Float64Array,
  { period, fullVariable: variable }: Pick<Trend, 'period' | 'fullVariable'>,
  findings: Findings,
): Samples {
  const order = inOrder(entries)
  const timeAt = (at: number): number => entries[order[at] ?? -1] ?? Infinity
  const valueAt = (at: number): number => entries[(order[at] ?? 0) + 1] ?? 0
  const lineAt = (at: number): number => entries[(order[at] ?? 0) + 2] ?? 0
  const samples = emptySamples(order.length)
  let count = 0
  for (let first = 0, end = 1; first < order.length; first = end++) {
    const [time, start] = [timeAt(first), periodStart(timeAt(first), period)]
    let rival: number | undefined
    for (; periodStart(timeAt(end), period) === start; end++) {
      if (timeAt(end) === time && valueAt(end) !== valueAt(first)) rival ??= end
    }
    const line = rival === undefined ? 0 : lineAt(rival)
    const refusal =
      line > 0 &&
      new Refusal(`two ${variable}`, () => aboutTrendImport.twoValues({ variable, line }))
    for (let at = refusal ? first : first + 1; at < end; at++) {
      if (refusal && timeAt(at) === time) findings.refuse(refusal, lineAt(at))
      else findings.count('surplus', lineAt(at))
    }
    if (refusal) continue
    if (time !== start) findings.count('moved', lineAt(first))
    samples.times[count] = start
    samples.values[count++] = valueAt(first)
  }
  return partOf(samples, 0, count)
}

/** Warns of samples that a chart would mostly show apart, as a history by the hour or on change. */
export function warnIfSparse({ times }: Samples, trend: Trend, findings: Findings): void {
  if (times.length < 2) return
  const every = Math.ceil(times.length / 1000)
  const steps: number[] = []
  for (let at = 1; at < times.length; at += every)
    steps.push((times[at] ?? 0) - (times[at - 1] ?? 0))
  const usual = steps.sort((a, b) => a - b)[Math.floor(steps.length / 2)] ?? 0
  if (usual <= gapOf(trend)) return
  const { fullVariable: variable, period } = trend
  findings.warn('sparse', aboutTrendImport.sparse({ variable, period, minutes: usual / minute }))
}
