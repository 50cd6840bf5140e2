import type { HistoryEntry } from '@velin/sdk'
import type { Output } from '../output/output.ts'
import { visible } from '../output/text.ts'
import { formatTime } from '../output/time.ts'
import { differencesLines } from './plan-lines.ts'

export function authorOf({ author, token }: HistoryEntry): string {
  return token === undefined ? author : `${author} (token ${token})`
}

/** A revision's heading, and under it its message and its differences. */
export function entryLines(
  entry: HistoryEntry,
  { colors, isFull }: Pick<Output, 'colors' | 'isFull'>,
): string[] {
  const { revision, time, summary, undoneBy, differences, omitted } = entry
  const heading = [
    colors.bold(`Revision ${revision}`),
    formatTime(time),
    visible(authorOf(entry)),
    visible(summary),
    undoneBy !== null && colors.dim(`(undone by revision ${undoneBy})`),
  ]
  const message = entry.message?.split(/\r?\n/).map((line) => `│ ${visible(line)}`) ?? []
  const lines = [...message, ...differencesLines(differences, colors, { isFull, omitted })]
  if (omitted > 0) lines.push(colors.dim(`… and ${omitted} more: velin history ${revision}`))
  return [heading.filter(Boolean).join('  '), ...lines.map((line) => `  ${line}`)]
}
