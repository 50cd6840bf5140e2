import { type DisplayElement, nameKey } from '@velin/sdk'
import { rebind } from './bindings.ts'
import { type Draft, draftOf, patchItems } from './draft.ts'

/** What a device is called. */
interface Named {
  shortname: string
  longname?: string
}

/** A device of the original, and the one that takes its place in the copy. */
export type Swap = readonly [from: Named, to: Named]

/** What a copy's links and graphs can be bound to. */
export interface Targets {
  displays: readonly { name: string }[]
  presets: readonly { id: number; name: string }[]
}

export interface Copy {
  draft: Draft
  /** The displays and presets that have no counterpart for the new devices, and so stay. */
  left: { displays: string[]; presets: string[] }
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** Puts the new devices' names in place of the old ones in a text, as whole words and all at once. */
export function rewording(swaps: readonly Swap[]): (text: string) => string {
  const pairs = swaps.flatMap(([from, to]): [string, string][] => [
    [from.longname ?? '', to.longname || to.shortname],
    [from.shortname, to.shortname],
  ])
  const names = new Map(pairs.filter(([from]) => from.trim() !== ''))
  if (names.size === 0) return (text) => text
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length).map(escaped)
  const anyName = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  )
  return (text) => text.replace(anyName, (name) => names.get(name) ?? name)
}

/** A copy has no past to be merged with, so only the ids that were written in it need to stay. */
function withoutFormerIds(draft: Draft): Draft {
  const elements = { ...draft.source }
  for (const kind of new Set(draft.items.map((item) => item.kind))) {
    const items = draft.items.filter((item) => item.kind === kind)
    elements[kind] = items.map(({ aside, element }) => ({ ...aside, ...element }))
  }
  return draftOf({ ...draft.fields, elements })
}

/** A display for other devices: its variables, expressions, texts, links and presets. */
export function copyFor(original: Draft, swaps: readonly Swap[], targets: Targets): Copy {
  const left = { displays: new Set<string>(), presets: new Set<string>() }
  if (swaps.length === 0) return { draft: original, left: { displays: [], presets: [] } }
  const reword = rewording(swaps)
  const known = {
    displays: new Map(targets.displays.map(({ name }) => [nameKey(name), name])),
    presets: new Map(targets.presets.map(({ name }) => [nameKey(name), name])),
  }
  function counterpart(list: keyof Targets, name: string): string | undefined {
    const wanted = reword(known[list].get(nameKey(name)) ?? name)
    const found = nameKey(wanted) === nameKey(name) ? undefined : known[list].get(nameKey(wanted))
    if (found === undefined) left[list].add(name)
    return found
  }
  function patchOf({ text, toolTipText, opens, preset }: DisplayElement): DisplayElement {
    const presetName = targets.presets.find(({ id }) => id === preset)?.name ?? preset
    return {
      text: text && reword(text),
      toolTipText: toolTipText && reword(toolTipText),
      opens: (typeof opens === 'string' && opens && counterpart('displays', opens)) || opens,
      preset: (presetName && counterpart('presets', String(presetName))) || preset,
    }
  }
  const rebinding = new Map(swaps.map(([from, to]) => [nameKey(from.shortname), to.shortname]))
  const everything = new Set(original.items.map(({ id }) => id))
  const draft = patchItems(rebind(original, rebinding), everything, (one) => patchOf(one.element))
  return {
    draft: withoutFormerIds(draft),
    left: { displays: [...left.displays], presets: [...left.presets] },
  }
}
