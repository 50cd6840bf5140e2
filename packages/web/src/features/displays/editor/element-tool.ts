import type { TablerIcon } from '@tabler/icons-react'
import type { DisplayElement } from '@velin/sdk'
import type { Item, Point } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import type { Language } from '../../../i18n/language.ts'
import type { Change, Draft, Ids } from '../model/draft.ts'
import type { Properties } from './properties.ts'
import type { EditorHandle } from './use-editor.ts'
import type { Gesture, Gestures } from './use-gestures.ts'
import type { View } from './use-view.ts'

/** What the fields of a kind of element work with. */
export interface BindingProps {
  editor: EditorHandle
  properties: Properties
  /** The devices that the display is bound to already. */
  devices: string[]
  missing: ReadonlySet<string>
}

/** The properties that several kinds have, and that the panel has fields for. */
export const sharedProperties = [
  'text',
  'box',
  'font',
  'align',
  'border',
  'frontColor',
  'backColor',
] as const

export type SharedProperty = (typeof sharedProperties)[number]

/** One of several things that the palette offers of a kind. */
export interface Variant {
  name: string
  /** The heading that it stands under. */
  section: string
  /** What else it is found by, in any language. */
  words: string
  picture: ReactNode
  /** What a new one holds. It may have a size of its own. */
  element: DisplayElement
}

/** Something that can be done to a selection: a button over its properties, and a key. */
export interface KindAction {
  icon: TablerIcon
  labels: Record<Language, string>
  /** As `comboOf` names it. It has to be free among those of `toolsOf`. */
  key: string
  /** Whether it is offered for this selection, which may be of any kinds but is never empty. */
  suits(chosen: readonly Item[]): boolean
  run(draft: Draft, selection: Ids): Change
}

/** What a kind's own handles work with. */
export interface OverlayProps {
  editor: EditorHandle
  view: View
  gestures: Gestures
  /** The element that the pointer was last over, until it is well clear of it. */
  hovered: Item | undefined
}

/** All that the editor knows of a kind of element. */
export interface ElementTool {
  icon: TablerIcon
  /** The key that adds one. It has to be free among those of `toolsOf`. */
  key: string
  /** What the kind is called, and what its button does. */
  labels: Record<Language, { name: string; add: string }>
  /** What a new one holds beside its place and size, given the kind's name. */
  fresh(name: string): DisplayElement
  /** The properties that only this kind has. */
  Fields(props: BindingProps): ReactNode
  /** Those of the shared properties that have an effect on it. By default, all. */
  shared?: readonly SharedProperty[]
  /** What the palette offers in place of the kind itself. */
  variants?(language: Language): Variant[]
  actions?: readonly KindAction[]
  /**
   * Lies over the canvas whatever is selected, unscaled: a point of the canvas is at its
   * coordinates times `view.scale`. It is drawn at each step of a drag.
   */
  Overlay?(props: OverlayProps): ReactNode
  /** For a kind that is drawn: a click in the palette arms it, and the next press starts this. */
  draw?(start: Point, editor: EditorHandle, view: View): Gesture
}
