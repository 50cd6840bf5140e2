import { elementKinds } from '@velin/sdk'
import { type ItemKind, type KindedElement, searchKey } from '@velin/sdk/internal'
import { createElement, type ReactNode } from 'react'
import type { Language } from '../../../i18n/language.ts'
import { matcherOf } from '../../../ui/search.ts'
import { elementTools } from './element-tools.ts'

/** One button of the palette. */
export interface PaletteEntry {
  name: string
  /** What the button is called, for those who do not see it in the palette. */
  label: string
  key?: string
  /** None for the kinds themselves, which come first. */
  section?: string
  picture: ReactNode
  cargo: KindedElement
  searched: string
}

/** In the order of need, which is not that of drawing. */
const kindsByNeed = [
  'pipe',
  'textBox',
  'command',
  'label',
  'rectangle',
  'line',
  'bar',
  'dial',
  'sparkline',
  'graph',
  'symbol',
] as const satisfies ItemKind[]

export function paletteKinds(hasLaterKinds: boolean): readonly ItemKind[] {
  return hasLaterKinds ? kindsByNeed : elementKinds
}

/** A new element of a kind. */
export function freshOf(kind: ItemKind, language: Language): KindedElement {
  const { fresh, labels } = elementTools[kind]
  return { kind, element: fresh(labels[language].name) }
}

export function paletteEntries(language: Language, hasLaterKinds: boolean): PaletteEntry[] {
  return paletteKinds(hasLaterKinds).flatMap((kind): PaletteEntry[] => {
    const { icon, key, labels, variants } = elementTools[kind]
    if (variants) {
      return variants(language).map(({ name, section, words, picture, element }) => {
        const searched = searchKey(`${name} ${words} ${section}`)
        return { name, label: name, section, picture, cargo: { kind, element }, searched }
      })
    }
    const { name, add: label } = labels[language]
    const picture = createElement(icon, { size: 22, stroke: 1.5 })
    const searched = searchKey(`${labels.en.name} ${labels.cs.name}`)
    return [{ name, label, key, picture, cargo: freshOf(kind, language), searched }]
  })
}

/** The entries that have all of the words. Enter takes the first, so the likeliest is there. */
export function findEntries(entries: readonly PaletteEntry[], typed: string): PaletteEntry[] {
  const [matches, wanted] = [matcherOf(typed), searchKey(typed.trim())]
  function rankOf({ name }: PaletteEntry): number {
    const own = searchKey(name)
    return [own === wanted, own.startsWith(wanted), matches(own), true].indexOf(true)
  }
  return entries.filter(({ searched }) => matches(searched)).sort((a, b) => rankOf(a) - rankOf(b))
}
