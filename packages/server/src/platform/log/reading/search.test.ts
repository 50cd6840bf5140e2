import { appendFileSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import type { LogLine, LogPage, LogQuery } from '@velin/sdk'
import { areApart } from '@velin/sdk/internal'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { followLog } from './follow.ts'
import { searchLog } from './search.ts'

const root = mkdtempSync(join(tmpdir(), 'velin-search-'))
afterAll(() => rmSync(root, { recursive: true }))

const { signal } = new AbortController()
const start = Date.parse('2026-03-10T00:00:00Z')
const timeOf = (n: number) => new Date(start + n * 1000)
const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('')
const lineOf = (n: number, isHit: boolean, padding = 0) =>
  `${timeOf(n).toISOString()} INFO ${isHit ? 'hit' : 'miss'} n=${n} ${'x'.repeat(padding)}`

/** Writes lines into `app.log` and the files that logrotate has made of it. */
function folderWith(files: string[][]): string {
  const folder = mkdtempSync(join(root, 'case-'))
  for (const [index, lines] of files.entries()) {
    const age = files.length - 1 - index
    writeFileSync(join(folder, age === 0 ? 'app.log' : `app.log.${age}`), textOf(lines))
  }
  return folder
}

async function pagesOf(folder: string, query: LogQuery): Promise<LogPage[]> {
  const pages: LogPage[] = await Readable.from(
    searchLog(folder, { file: 'app.log', ...query }, signal),
  ).toArray()
  return query.after === undefined ? pages.reverse() : pages
}

/** As grep prints them: `3:` is a match, `4-` is context, and `--` a gap. */
function printed(lines: LogLine[]): string[] {
  return lines.flatMap((line, index) => {
    const previous = lines[index - 1]
    const own = `${/n=(\d+)/.exec(line.text)?.[1]}${line.context ? '-' : ':'}`
    return previous && areApart(previous, line) ? ['--', own] : [own]
  })
}

function grepped(total: number, matches: number[], query: LogQuery): string[] {
  const { contextBefore = 0, contextAfter = 0 } = query
  const isNear = (n: number) =>
    matches.some((at) => n >= at - contextBefore && n <= at + contextAfter)
  const shown = Array.from({ length: total }, (_, n) => n).filter(isNear)
  return shown.flatMap((n, index) => {
    const own = `${n}${matches.includes(n) ? ':' : '-'}`
    return index > 0 && shown[index - 1] !== n - 1 ? ['--', own] : [own]
  })
}

const hits = fc.array(fc.constantFrom(false, false, false, false, true), {
  maxLength: 30,
  size: 'max',
})
const context = fc
  .record({ contextBefore: fc.nat(4), contextAfter: fc.nat(4) })
  .filter(({ contextBefore, contextAfter }) => contextBefore + contextAfter > 0)
const placesOf = (flags: boolean[]) => flags.flatMap((isHit, n) => (isHit ? [n] : []))
const linesOf = (pages: { lines: LogLine[] }[]) => pages.flatMap(({ lines }) => lines)

test.for([
  { padding: 0, numRuns: 150 },
  { padding: 300_000, numRuns: 12 },
])('context is as grep has it, through files, in lines of $padding bytes', async (run) => {
  const cuts = fc.array(fc.nat(30), { maxLength: 3 })
  const limit = fc.option(fc.nat(30), { nil: undefined })
  const wanted = fc.record({ count: fc.constantFrom(undefined, 1, 2, 3), from: limit, to: limit })
  const property = fc.asyncProperty(
    hits,
    cuts,
    context,
    wanted,
    async (flags, at, around, some) => {
      const { count, from, to } = some
      const all = flags.map((isHit, n) => lineOf(n, isHit, run.padding))
      const edges = [0, ...at.sort((a, b) => a - b)]
      const folder = folderWith(edges.map((edge, index) => all.slice(edge, edges[index + 1])))
      const [since, until] = [from, to].map((n) => (n === undefined ? undefined : timeOf(n)))
      const query = { ...around, grep: ['hit'], allFiles: true, count, since, until }
      const matches = placesOf(flags).filter((n) => n >= (from ?? 0) && n < (to ?? Infinity))

      expect(printed(linesOf(await pagesOf(folder, query)))).toEqual(
        grepped(all.length, matches.slice(-(count ?? 0)), query),
      )
      expect(printed(linesOf(await pagesOf(folder, { ...query, after: 0 })))).toEqual(
        grepped(all.length, matches.slice(0, count), query),
      )
      rmSync(folder, { recursive: true })
    },
  )
  await fc.assert(property, { seed: 1, numRuns: run.numRuns })
})

test('pages with context give each line once, in either direction', async () => {
  const property = fc.asyncProperty(hits, context, async (flags, around) => {
    const folder = folderWith([flags.map((isHit, n) => lineOf(n, isHit))])
    const query = { ...around, grep: ['hit'], count: 1 }
    const [older, newer]: [LogPage[], LogPage[]] = [[], []]
    while (older[0]?.start !== 0) {
      older.unshift(...(await pagesOf(folder, { ...query, before: older[0]?.start })))
    }
    while (newer.at(-1)?.end !== older[0]?.size) {
      newer.push(...(await pagesOf(folder, { ...query, after: newer.at(-1)?.end ?? 0 })))
    }
    // A match beyond a page's count is given as context.
    const numbers = (marked: string[]) => marked.map((one) => one.replace(':', '-'))
    const expected = numbers(grepped(flags.length, placesOf(flags), query))
    expect(numbers(printed(linesOf(older)))).toEqual(expected)
    expect(numbers(printed(linesOf(newer)))).toEqual(expected)
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('following goes on with the context of a search, and of each lost connection', async () => {
  const cuts = fc.uniqueArray(fc.nat(30), { minLength: 1, maxLength: 6 })
  const property = fc.asyncProperty(hits, cuts, context, async (flags, at, around) => {
    const all = flags.map((isHit, n) => lineOf(n, isHit))
    const edges = at.sort((a, b) => a - b)
    const folder = folderWith([all.slice(0, edges[0])])
    const query = { ...around, grep: ['hit'] }
    const seen: { lines: LogLine[]; cursor: string }[] = await pagesOf(folder, query)
    for (const [index, edge] of edges.entries()) {
      const added = all.slice(edge, edges[index + 1])
      if (added.length === 0) continue
      appendFileSync(join(folder, 'app.log'), textOf(added))
      const cursor = seen.at(-1)?.cursor ?? ''
      for await (const batch of followLog(folder, { ...query, cursor }, signal)) {
        seen.push(batch)
        if (batch.cursor !== cursor) break
      }
    }
    expect(printed(linesOf(seen))).toEqual(grepped(all.length, placesOf(flags), query))
  })
  await fc.assert(property, { seed: 1, numRuns: 80 })
})

test('after a tail of no lines, following gives no context of an old match', async () => {
  const folder = folderWith([[lineOf(0, false), lineOf(1, true)]])
  const query = { grep: ['hit'], contextBefore: 1, contextAfter: 1 }
  const [{ cursor = '' } = {}] = await pagesOf(folder, { ...query, count: 0 })
  appendFileSync(join(folder, 'app.log'), textOf([2, 3, 4].map((n) => lineOf(n, n === 4))))
  for await (const { lines } of followLog(folder, { ...query, cursor }, signal)) {
    if (lines.length === 0) continue
    expect(printed(lines)).toEqual(['3-', '4:'])
    break
  }
})

test('earlier files are those of the same series, in order, and compressed ones are named', async () => {
  const folder = mkdtempSync(join(root, 'case-'))
  const series = ['09.log', '09.2.log', '09.10.log', '10.log.1', '10.log'].map(
    (end) => `v-2026-03-${end}`,
  )
  const others = ['other.log', 'v-2026-03-11.log', 'v-2026-03-08.log.gz', 'other.log.1.gz']
  for (const [n, name] of [...series, ...others].entries()) {
    writeFileSync(join(folder, name), textOf([lineOf(n, true)]))
    utimesSync(join(folder, name), timeOf(n), timeOf(n))
  }
  const query = { file: 'v-2026-03-10.log', allFiles: true, after: 0 }
  const pages = await pagesOf(folder, query)
  expect(pages.map(({ file }) => file)).toEqual(series)
  expect(pages.flatMap(({ unread = [] }) => unread)).toEqual(['v-2026-03-08.log.gz'])
  const recent = await pagesOf(folder, { ...query, since: timeOf(3) })
  expect(printed(linesOf(recent))).toEqual(['3:', '4:'])
})
