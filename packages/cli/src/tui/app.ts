import { type Admin, isVelinError, mayHaveBeenDone, type VelinClient } from '@velin/sdk'
import { CommandError } from '../framework/exit.ts'
import { pick, projectKind } from '../framework/find.ts'
import type { Colors } from '../output/colors.ts'
import { Connection, isConnectionError } from './connection.ts'
import { failureText } from './failure-text.ts'
import { askWhereTo } from './jump/ask.ts'
import { Navigation } from './navigation.ts'
import type { Binding, Host, Notice, Page, Prompt, Question, View } from './page.ts'
import { helpPage } from './pages/help.ts'
import { noLogs, type Place, type ProjectRef } from './place.ts'
import { pageAt } from './place-pages.ts'
import { listProjects } from './projects.ts'
import { askQuestion, edited } from './questions.ts'
import type { KeyName } from './terminal/keys.ts'

interface AppOptions {
  client: VelinClient
  admin: Admin
  colors: Colors
  project?: ProjectRef | undefined
  views(host: Host): [View, ...View[]]
  changed(): void
  end(error?: unknown): void
}

const flashMs = 6000
const unchanged: Notice = { text: 'Nothing was changed.' }

/** The state of the whole UI, and where each key goes. It knows nothing of drawing. */
export class App implements Host {
  readonly client: VelinClient
  readonly admin: Admin
  readonly colors: Colors
  readonly project: ProjectRef | undefined
  readonly changed: () => void
  readonly connection: Connection
  readonly navigation: Navigation
  readonly #closing = new AbortController()
  readonly signal = this.#closing.signal
  prompt: Prompt | undefined
  notice: Notice | undefined
  /** Why the last key did nothing. It holds all keys back until Esc. */
  refusal: string | undefined
  readonly #end: AppOptions['end']
  #noticeTimer: NodeJS.Timeout | undefined
  #isActing = false

  constructor({ client, admin, colors, project, views, changed, end }: AppOptions) {
    this.client = client
    this.admin = admin
    this.colors = colors
    this.project = project
    this.changed = changed
    this.#end = end
    const recovered = (): void => {
      if (this.notice?.tone !== 'bad') this.flash({ text: 'Connected again.', tone: 'good' })
      this.navigation.show()
    }
    this.connection = new Connection(client, admin, { changed, recovered, refused: end })
    this.navigation = new Navigation(views(this), changed)
    this.navigation.show()
  }

  get page(): Page {
    return this.navigation.page
  }

  open(page: Page): void {
    this.navigation.open(page)
  }

  go(place: Place): void {
    if (place.kind === 'logs' && !this.admin.superAdmin) {
      this.flash({ text: noLogs, tone: 'warning' })
    } else this.open(this.pageAt(place))
  }

  pageAt(place: Place): Page {
    return pageAt(this, place)
  }

  async findProject(name: string): Promise<ProjectRef> {
    return pick(await listProjects(this), `name:${name}`, projectKind)
  }

  back(): void {
    this.navigation.back()
  }

  ask(prompt: Prompt | undefined): void {
    const interrupted = this.prompt
    this.prompt = prompt
    interrupted?.onCancel?.()
    this.changed()
  }

  async question<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    const answer = await askQuestion(this, question)
    if (answer === undefined && this.#isActing) this.flash(unchanged)
    return answer
  }

  async confirm(question: string): Promise<boolean> {
    const parse = (text: string): boolean => /^y(es)?$/i.test(text.trim())
    const isAgreed = await this.question({ label: `${question} [y/N] `, parse })
    if (!isAgreed) this.flash(unchanged)
    return isAgreed ?? false
  }

  async act(work: () => Promise<Notice | undefined>): Promise<void> {
    if (this.#isActing) return this.refuse('The last action is still running.')
    if (this.connection.lostAt) return this.refuse('There is no connection. Nothing was changed.')
    this.#isActing = true
    try {
      const notice = await work()
      if (notice) this.flash(notice)
    } catch (error) {
      if (isConnectionError(error)) this.connection.markLost()
      const doubt = mayHaveBeenDone(error) ? ' Check whether it took effect.' : ''
      // That is found out before the first question is asked.
      if (error instanceof CommandError && error.code === 'unsupported') this.refuse(error.message)
      else this.flash({ text: failureText(error) + doubt, tone: 'bad' })
    }
    this.#isActing = false
    if (!this.signal.aborted) this.navigation.show()
  }

  flash(notice: Notice | undefined): void {
    this.notice = notice
    clearTimeout(this.#noticeTimer)
    // A failure waits for someone who has looked away.
    if (notice && notice.tone !== 'bad') {
      this.#noticeTimer = setTimeout(() => this.flash(undefined), flashMs).unref()
    }
    this.changed()
  }

  refuse(text: string): void {
    this.refusal = text
    this.changed()
  }

  report(error: unknown): void {
    if (isConnectionError(error)) this.connection.markLost()
    else if (!isVelinError(error, 'cancelled'))
      this.flash({ text: failureText(error), tone: 'bad' })
  }

  /** The page's keys, then those that work everywhere. The first binding of a key counts. */
  bindings(): Binding[] {
    const { navigation } = this
    const { views, hasOverlay, canGoBack } = navigation
    const showHelp = (): void => navigation.cover(helpPage(this, this.bindings()))
    const leaveHelp = (): void => navigation.cover(undefined)
    return [
      ...this.page.bindings(),
      {
        keys: ['tab', 'shift-tab'],
        label: 'Tab',
        help: 'Next view (Shift+Tab the previous)',
        hint: 'view',
        run: (key) => {
          const next = navigation.views.indexOf(navigation.view) + (key === 'tab' ? 1 : -1)
          navigation.switchTo(views.at(next % views.length) ?? views[0])
        },
      },
      {
        keys: views.map(({ key }) => key),
        label: `${views[0].key} to ${views.at(-1)?.key}`,
        help: `${views.map(({ key, name }) => `${key} ${name}`).join(', ')}. Again: its first page`,
        run: (pressed) => navigation.switchTo(views.find(({ key }) => key === pressed) ?? views[0]),
      },
      {
        keys: ['escape'],
        label: 'Esc',
        help: 'Clear the filter, or go back',
        hint: canGoBack ? 'back' : undefined,
        run: () => canGoBack && this.back(),
      },
      {
        keys: [':'],
        help: 'Jump to a view, project or device by name, or such as: why PS17 02:10',
        hint: 'jump',
        run: () => askWhereTo(this, navigation, () => this.#end()),
      },
      { keys: ['?'], help: 'This help', hint: 'help', run: hasOverlay ? leaveHelp : showHelp },
      {
        keys: ['q'],
        help: 'Quit (also Ctrl+C)',
        hint: hasOverlay ? undefined : 'quit',
        run: hasOverlay ? leaveHelp : () => this.#end(),
      },
    ]
  }

  press(key: KeyName, isPasted = false): void {
    if (isPasted) this.#paste(key)
    else if (key === 'ctrl-c') this.#end()
    else if (this.refusal === undefined) this.#take(key)
    else if (key === 'escape') this.refusal = undefined
  }

  close(): void {
    this.#closing.abort()
    this.connection.stop()
    this.navigation.close()
  }

  /** Pasted text is only ever typed into a prompt: it must not be taken for commands. */
  #paste(key: KeyName): void {
    const character = key === 'enter' || key === 'tab' ? ' ' : key
    if (this.prompt && [...character].length === 1) this.#type(this.prompt, character)
  }

  #take(key: KeyName): void {
    this.flash(undefined)
    const binding = this.bindings().find(({ keys }) => keys.includes(key))
    if (this.prompt) this.#type(this.prompt, key)
    else binding?.run(key)
  }

  #type(prompt: Prompt, key: KeyName): void {
    if (key === 'enter' || key === 'escape') {
      this.prompt = undefined
      if (key === 'enter') prompt.onSubmit?.(prompt.text)
      else prompt.onCancel?.()
      return
    }
    const text = edited(prompt, key)
    if (text === prompt.text) return
    prompt.text = text
    prompt.note = undefined
    prompt.onChange?.(text)
  }
}
