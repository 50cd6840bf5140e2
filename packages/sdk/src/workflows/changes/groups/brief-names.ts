import { compareNames } from '../../../domain/names.ts'
import { fewestInGroup, gather } from './alike.ts'

/** Names in a few words. */
export interface BriefNames {
  /** Such as `PS01 … PS22, PS24 … PS40`. A range has every number between its ends. */
  text: string
  /** How many names the text leaves out. */
  more: number
}

interface Numbered {
  name: string
  /** The name without its last number. */
  stem: string
  digits: string
}

function numbered(name: string): Numbered {
  const last = [...name.matchAll(/\d+/g)].at(-1)
  if (!last) return { name, stem: name, digits: '' }
  const stem = `${name.slice(0, last.index)}\n${name.slice(last.index + last[0].length)}`
  return { name, stem, digits: last[0] }
}

function follows({ digits }: Numbered, previous: Numbered): boolean {
  return digits === String(Number(previous.digits) + 1).padStart(previous.digits.length, '0')
}

function runsOf(alike: Numbered[]): string[][] {
  const runs: string[][] = []
  const sorted = alike.sort((a, b) => Number(a.digits) - Number(b.digits))
  for (const [index, one] of sorted.entries()) {
    const previous = sorted[index - 1]
    if (previous && follows(one, previous)) runs.at(-1)?.push(one.name)
    else runs.push([one.name])
  }
  return runs.flatMap((run) => (run.length < fewestInGroup ? run.map((name) => [name]) : [run]))
}

/** As many of the names as about `width` characters hold, with ranges for those that count up. */
export function briefNames(names: readonly string[], width = 48): BriefNames {
  const runs = gather([...names].sort(compareNames).map(numbered), ({ stem }) => stem).flatMap(
    runsOf,
  )
  let [text, more] = ['', names.length]
  for (const run of runs) {
    const part = run.length > 1 ? `${run[0]} … ${run.at(-1)}` : run.join()
    if (text && text.length + part.length > width) break
    text = text ? `${text}, ${part}` : part
    more -= run.length
  }
  return { text, more }
}
