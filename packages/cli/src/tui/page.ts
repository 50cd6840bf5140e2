import type { Admin, VelinClient } from '@velin/sdk'
import type { ReactElement } from 'react'
import type { Colors, Tone } from '../output/colors.ts'
import type { Place, ProjectRef } from './place.ts'
import type { KeyName } from './terminal/keys.ts'
import type { Size } from './terminal/screen.ts'

/** What some keys do. The help page and the line of hints are made from these. */
export interface Binding {
  keys: KeyName[]
  /** The keys as people know them. By default the first. */
  label?: string
  help: string
  /** A word for the line of hints. Without one it is only on the help page. */
  hint?: string
  run(key: KeyName): void
}

export interface Notice {
  text: string
  tone?: Tone
}

/** One screenful. Each view is a stack of pages: Enter goes deeper and Esc comes back. */
export interface Page {
  /** Its step in the breadcrumb. */
  title(): string
  /** What stands opposite the breadcrumb. */
  status(): Notice[]
  /** The line under the body. */
  footnote?(): Notice | undefined
  bindings(): Binding[]
  draw(size: Size): ReactElement
  /** Called whenever it comes to the front, and when a lost connection is back. */
  show?(): void
  /** Milliseconds after which `show` is called again, for as long as it is in front. */
  readonly refreshEvery?: number | undefined
  /** Called when another page comes in front of it, so that it can stop following the server. */
  hide?(): void
  /** Called when it is closed for good. */
  close?(): void
}

/** One of the tabs at the top. */
export interface View {
  name: string
  key: string
  /** Makes its first page, which is never closed. */
  open(): Page
  /** Its pages may be at work, so only Esc closes them. */
  keepsPages?: boolean
  /** Shown beside its name, whichever view is in front. */
  badge?(): Notice | undefined
}

/** A line of input in place of the footnote. */
export interface Prompt {
  /** A long one is wrapped. */
  label: string
  text: string
  /** The line above it, such as what is wrong with the text. */
  note?: Notice | undefined
  /** What Tab makes of the text. */
  complete?(text: string, step: 1 | -1): string
  onChange?(text: string): void
  onSubmit?(text: string): void
  onCancel?(): void
}

/** A question whose answer is typed. */
export interface Question<Answer> {
  label: string
  /** What is typed already. */
  text?: string
  /** What it throws is shown, and the question stays. */
  parse(text: string): Answer | Promise<Answer>
}

/** What a page may ask of the application. */
export interface Host {
  readonly client: VelinClient
  readonly admin: Admin
  readonly colors: Colors
  /** The project of a typed `-p`, to which the views keep. */
  readonly project: ProjectRef | undefined
  /** Aborted when the UI ends. */
  readonly signal: AbortSignal
  /** The page in front. */
  readonly page: Page
  /** What is being typed, if anything. */
  readonly prompt: Prompt | undefined
  /** Draws again soon. */
  changed(): void
  open(page: Page): void
  /** Opens the page of a place. Esc comes back. */
  go(place: Place): void
  /** The page of a place, to be shown within another. */
  pageAt(place: Place): Page
  /** One of the admin's projects, by its name. */
  findProject(name: string): Promise<ProjectRef>
  /** Closes the page in front. */
  back(): void
  /** Takes the place of a prompt that is open, which is then cancelled. */
  ask(prompt: Prompt | undefined): void
  /** Undefined when it is cancelled. Within `act`, it has then said that nothing was changed. */
  question<Answer>(question: Question<Answer>): Promise<Answer | undefined>
  /** Asks for `y` and Enter. After anything else it has said that nothing was changed. */
  confirm(question: string): Promise<boolean>
  /**
   * Runs what changes the server, shows the notice that it gives or why it failed, and reads the
   * page in front again. Only one runs at a time.
   */
  act(work: () => Promise<Notice | undefined>): Promise<void>
  /** Shows a notice in place of the footnote, until the next key. All but a failure go by themselves. */
  flash(notice: Notice | undefined): void
  /**
   * Says why a key that would have asked something does nothing, and takes no key until Esc: the
   * answer may be typed already, and its letters must not act as keys.
   */
  refuse(text: string): void
  /** Shows a failure, and finds out whether the connection is lost. */
  report(error: unknown): void
}

/** The keys that move through anything. `by` may be infinite. */
export function movement(move: (by: number) => void, pageRows: () => number): Binding[] {
  const pair = (back: KeyName[], forth: KeyName[], distance: () => number) => ({
    keys: [...back, ...forth],
    run: (key: KeyName) => move(back.includes(key) ? -distance() : distance()),
  })
  return [
    { ...pair(['k', 'up'], ['j', 'down'], () => 1), label: 'j k ↓ ↑', help: 'Down, up' },
    {
      ...pair(['pageup', 'ctrl-b'], ['pagedown', 'ctrl-f'], pageRows),
      label: 'PgDn PgUp',
      help: 'A page down, up (also Ctrl+F, Ctrl+B; half with Ctrl+D, Ctrl+U)',
    },
    { ...pair(['ctrl-u'], ['ctrl-d'], () => Math.ceil(pageRows() / 2)), help: '' },
    { ...pair(['g', 'home'], ['G', 'end'], () => Infinity), label: 'g G', help: 'Top, bottom' },
  ]
}

/** Milliseconds in which a person may not yet have seen that a row has changed. */
export const reactionTime = 1500

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most))
}
