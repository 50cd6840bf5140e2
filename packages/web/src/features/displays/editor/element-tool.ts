import type { TablerIcon } from '@tabler/icons-react'
import type { DisplayElement } from '@velin/sdk'
import type { ReactNode } from 'react'
import type { Language } from '../../../i18n/language.ts'
import type { Properties } from './properties.ts'

/** What the fields of a kind of element work with. */
export interface BindingProps {
  properties: Properties
  /** The devices that the display is bound to already. */
  devices: string[]
  missing: ReadonlySet<string>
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
}
