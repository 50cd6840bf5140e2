import { comparisons } from '@velin/sdk/internal'
import { spans } from '../time-choice.ts'
import { units } from '../trend-table/TrendTable.tsx'

const choices: Record<string, readonly string[]> = {
  range: Object.keys(spans),
  compare: comparisons,
  marks: ['on', 'off'],
  view: ['chart', 'table'],
  by: units,
}

/** What an address asks for and does not get, so that the usual view does not pass for it. */
export function unreadParts(params: URLSearchParams): string[] {
  const isRange = Date.parse(params.get('from') ?? '') < Date.parse(params.get('to') ?? '')
  const isUnread = (name: string, value: string): boolean =>
    name === 'from' || name === 'to'
      ? !isRange
      : Object.hasOwn(choices, name) && !choices[name]?.includes(value)
  return [...params].filter((part) => isUnread(...part)).map((part) => part.join('='))
}
