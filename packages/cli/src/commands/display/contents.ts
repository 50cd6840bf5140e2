import { type DisplayElements, type DisplaySummary, elementKinds } from '@velin/sdk'
import { isLaterKind, itemKinds, listOf } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'

/** How many elements a display has of each of the first three kinds, and of the others that it uses. */
export function elementCounts(elements: DisplayElements): string[] {
  const used = itemKinds.filter((kind) => isLaterKind(kind) && listOf(elements, kind).length > 0)
  return [...elementKinds, ...used].map((kind) => `${listOf(elements, kind).length} ${kind}`)
}

const mostNamed = 10

function quoted(names: readonly string[]): string {
  const first = names.slice(0, mostNamed).map((name) => `"${name}"`)
  const more = names.length > mostNamed ? ` and ${names.length - mostNamed} more` : ''
  return `${first.join(', ')}${more}`
}

/** Says which of the displays that stay will have a link that leads nowhere. */
export function warnOfLinksInto({ output }: Context, going: readonly DisplaySummary[]): void {
  const names = new Set(going.map(({ name }) => name))
  for (const { name, linkedFrom = [] } of going) {
    const staying = linkedFrom.filter((one) => !names.has(one))
    if (staying.length === 0) continue
    output.warn(`Without "${name}", users lose the link to it in ${quoted(staying)}.`)
  }
}

/** Says which displays have links to ones that do not exist. */
export function warnOfBrokenLinks({ output }: Context, displays: readonly DisplaySummary[]): void {
  const sources = new Map<string, string[]>()
  for (const { name, brokenLinks = [] } of displays) {
    for (const link of brokenLinks) sources.set(link, [...(sources.get(link) ?? []), name])
  }
  for (const [link, names] of [...sources].slice(0, mostNamed)) {
    output.warn(`There is no display "${link}" for the link in ${quoted(names)}.`)
  }
  if (sources.size > mostNamed) {
    output.warn(`${sources.size - mostNamed} more links lead nowhere. --json lists them all.`)
  }
}
