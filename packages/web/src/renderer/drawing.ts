import type {
  ActiveAlarm,
  DisplayElement,
  RequestOptions,
  TrendQuery,
  TrendSeries,
  WatchedValue,
} from '@velin/sdk'
import type { ElementOf, ItemKind, Point } from '@velin/sdk/internal'
import type { HTMLAttributes, ReactNode } from 'react'
import type { Doubt } from './condition.ts'
import type { Verdict } from './verdict.ts'

/** Where elements get their trends. Keep it the same object between renders. */
export interface TrendSource {
  /** Tells this source's answers from another's in the cache. */
  key: string
  read(query: TrendQuery, options: RequestOptions): Promise<TrendSeries[]>
}

/** What an element is drawn from. */
export interface Drawing<Kind extends ItemKind = ItemKind> {
  element: ElementOf[Kind]
  /** Of a pipe or a line. */
  route?: readonly Point[]
  /** The attributes of its outermost tag, which give it its place, its looks and its marks. */
  frame(className?: string): HTMLAttributes<HTMLElement>
  /** Its marks in words, for those who cannot see them. It goes last inside that tag. */
  spoken: ReactNode
  /** In the editor, a sample stands for each value. */
  designing: boolean
  live?: WatchedValue
  /** The worst of its own value and of every input of its expressions. */
  doubt?: Doubt
  /** The gravest among its variables. */
  alarm?: ActiveAlarm
  /** Whether the expression under a key holds. Undefined if that is not known, or without one. */
  holds(key: string): Verdict
  /** The CSS colour that a rule of `colorWhen` gives it now. `frame` has it as the fill. */
  colour?: string
  locale: string
  /** The value as text, or its sample. */
  valueText(): string
  trends?: TrendSource
  /** Given while the element can send a command. */
  onCommand?(element: DisplayElement): void
}

/** Draws a kind of element. It is no component, which would double a large display's tree: no hooks. */
export type Draw<Kind extends ItemKind> = (drawing: Drawing<Kind>) => ReactNode
