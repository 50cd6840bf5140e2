import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Search } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { type SelectQueryBuilder, sql } from 'kysely'

/** So many rows are read and searched between two turns of the event loop. */
const pageSize = 1000
const textsRemembered = 30_000

export type Direction = 'asc' | 'desc'

/**
 * Gives the test of whether a row's texts hold all the words that are searched for. It runs here and
 * not in SQL, so that both databases fold case and accents as the console does.
 */
export function matcherOf({
  search = '',
  labels = [],
}: Search): (texts: (string | null)[]) => boolean {
  const words = searchKey(search).split(/\s+/).filter(Boolean)
  if (words.length === 0) return () => true
  const shownAs = new Map(
    labels.map((label) => {
      const [stored = '', ...shown] = label.split('=')
      return [stored, `${stored} ${shown.join('=')}`]
    }),
  )
  // Folding is slow, and a history has few texts in many rows.
  const keys = new Map<string, string>()
  function keyOf(text: string | null): string {
    if (!text) return ''
    const known = keys.get(text)
    if (known !== undefined) return known
    const key = searchKey(shownAs.get(text) ?? text)
    if (keys.size >= textsRemembered) keys.clear()
    keys.set(text, key)
    return key
  }
  return (texts) => {
    const folded = texts.map(keyOf)
    return words.every((word) => folded.some((key) => key.includes(word)))
  }
}

/** Reads a table a page at a time, each from the last id of the one before, while someone waits. */
export async function* scan<Schema, Table extends keyof Schema, Row extends { id: number }>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  direction: Direction,
  { before, signal }: { before?: number; signal?: AbortSignal },
): AsyncGenerator<Row[]> {
  const id = sql.ref<number>('id')
  const first = query.orderBy(id, direction).limit(pageSize)
  for (let last = before; ; await nextTurn()) {
    signal?.throwIfAborted()
    const page = last === undefined ? first : first.where(id, direction === 'asc' ? '>' : '<', last)
    const rows = await page.$castTo<Row>().execute()
    yield rows
    last = rows[pageSize - 1]?.id
    if (last === undefined) return
  }
}

/** The first entries of some pages that pass a test. No page is read that is not needed. */
export async function firstOf<Entry>(
  pages: AsyncIterable<Entry[]>,
  limit: number,
  passes: (entry: Entry) => boolean = () => true,
): Promise<Entry[]> {
  const entries: Entry[] = []
  for await (const page of pages) if (entries.push(...page.filter(passes)) >= limit) break
  return entries.slice(0, limit)
}
