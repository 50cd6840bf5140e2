import { type Admin, isVelinError, messageOf, type VelinClient } from '@velin/sdk'
import { pick, projectKind } from '../framework/find.ts'
import type { Colors } from '../output/colors.ts'
import { Connection, isConnectionError } from './connection.ts'
import type { Binding, Host, Notice, Page, Prompt, Question, View } from './page.ts'
import { helpPage } from './pages/help.ts'
import type { Place, ProjectRef } from './place.ts'
import { pageAt } from './place-pages.ts'
import { listProjects } from './projects.ts'
import { askQuestion, edited, unchanged } from './questions.ts'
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
const idleMs = 2000

/** The state of the whole UI, and where each key goes. It knows nothing of drawing. */
export class App implements Host {
  readonly client: VelinClient
  readonly admin: Admin
  readonly colors: Colors
  readonly project: ProjectRef | undefined
  readonly changed: () => void
  readonly connection: Connection
  readonly views: View[]
  view: View
  prompt: Prompt | undefined
  notice: Notice | undefined
  readonly #end: AppOptions['end']
  #noticeTimer: NodeJS.Timeout | undefined
  #help: Page | undefined
  #shown: Page | undefined
  #refreshing: NodeJS.Timeout | undefined
  #isActing = false
  readonly #closing = new AbortController()
  readonly signal = this.#closing.signal

  constructor({ client, admin, colors, project, views, changed, end }: AppOptions) {
    this.client = client
    this.admin = admin
    this.colors = colors
    this.project = project
    this.changed = changed
    this.#end = end
    const recovered = (): void => {
      this.flash({ text: 'Connected again.', tone: 'good' })
      this.#show()
    }
    this.connection = new Connection(client, admin, { changed, recovered, refused: end })
    const all = views(this)
    this.views = all
    this.view = all[0]
    this.#show()
  }

  get page(): Page {
    return this.#help ?? this.view.pages.at(-1) ?? this.view.pages[0]
  }

  open(page: Page): void {
    this.view.pages.push(page)
    this.#help = undefined
    this.#show()
  }

  go(place: Place): void {
    if (place.kind === 'logs' && !this.admin.superAdmin) {
      this.flash({ text: 'Only a super admin may read the logs.', tone: 'warning' })
    } else this.open(this.pageAt(place))
  }

  pageAt(place: Place): Page {
    return pageAt(this, place)
  }

  async findProject(name: string): Promise<ProjectRef> {
    return pick(await listProjects(this), `name:${name}`, projectKind)
  }

  back(): void {
    const closed = this.view.pages.length > 1 ? this.view.pages.pop() : undefined
    this.#show()
    closed?.close?.()
  }

  ask(prompt: Prompt): void {
    const interrupted = this.prompt
    this.prompt = prompt
    interrupted?.onCancel?.()
    this.changed()
  }

  question<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    return askQuestion(this, question)
  }

  async confirm(question: string): Promise<boolean> {
    const parse = (text: string): boolean => /^y(es)?$/i.test(text.trim())
    const isAgreed = await this.question({ label: `${question} [y/N] `, parse })
    if (isAgreed === false) this.flash(unchanged)
    return isAgreed ?? false
  }

  async act(work: () => Promise<Notice | undefined>): Promise<void> {
    if (this.#isActing) {
      return this.flash({ text: 'The last action is still running.', tone: 'warning' })
    }
    this.#isActing = true
    try {
      const notice = await work()
      if (notice) this.flash(notice)
    } catch (error) {
      this.report(error)
    }
    this.#isActing = false
    this.#show()
  }

  flash(notice: Notice | undefined): void {
    this.notice = notice
    clearTimeout(this.#noticeTimer)
    if (notice) this.#noticeTimer = setTimeout(() => this.flash(undefined), flashMs).unref()
    this.changed()
  }

  report(error: unknown): void {
    if (isConnectionError(error)) this.connection.markLost()
    else if (!isVelinError(error, 'cancelled')) this.flash({ text: messageOf(error), tone: 'bad' })
  }

  /** The page's keys, then those that work everywhere. The first binding of a key counts. */
  bindings(): Binding[] {
    const digits = this.views.map((_, index) => String(index + 1))
    const canGoBack = this.#help !== undefined || this.view.pages.length > 1
    return [
      ...this.page.bindings(),
      {
        keys: ['escape'],
        label: 'Esc',
        help: 'Clear the filter, or go back',
        hint: canGoBack ? 'back' : undefined,
        run: () => (this.#help ? this.#toggleHelp() : canGoBack && this.back()),
      },
      {
        keys: ['tab', 'shift-tab', ...digits],
        label: 'Tab',
        help: `Next view (Shift+Tab the previous, or 1 to ${digits.length})`,
        hint: 'view',
        run: (key) => this.#switchView(key),
      },
      { keys: ['?'], help: 'This help', hint: 'help', run: () => this.#toggleHelp() },
      {
        keys: ['q'],
        help: 'Quit (also Ctrl+C)',
        hint: this.#help ? undefined : 'quit',
        run: () => (this.#help ? this.#toggleHelp() : this.#end()),
      },
    ]
  }

  /** Pasted text is only ever typed into a prompt: it must not be taken for commands. */
  press(key: KeyName, isPasted = false): void {
    if (isPasted && (!this.prompt || [...key].length > 1)) return
    this.flash(undefined)
    const binding = this.bindings().find(({ keys }) => keys.includes(key))
    if (key === 'ctrl-c') this.#end()
    else if (this.prompt) this.#type(this.prompt, key)
    else binding?.run(key)
  }

  close(): void {
    this.#closing.abort()
    this.connection.stop()
    clearTimeout(this.#refreshing)
    for (const page of this.views.flatMap(({ pages }) => pages)) page.close?.()
  }

  #show(): void {
    const { page } = this
    if (page !== this.#shown) this.#shown?.hide?.()
    this.#shown = page
    page.show?.()
    this.#refreshLater()
    this.changed()
  }

  /** A page of tabs changes its pace with the tab, so the pace is asked for each time. */
  #refreshLater(): void {
    clearTimeout(this.#refreshing)
    this.#refreshing = setTimeout(() => {
      if (this.page.refreshEvery) this.page.show?.()
      this.#refreshLater()
    }, this.page.refreshEvery ?? idleMs).unref()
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
    prompt.onChange?.(text)
  }

  #toggleHelp(): void {
    this.#help = this.#help ? undefined : helpPage(this, this.bindings())
    this.#show()
  }

  #switchView(key: KeyName): void {
    const { views } = this
    const step = key === 'tab' ? 1 : -1
    const index = Number(key) ? Number(key) - 1 : (views.indexOf(this.view) + step) % views.length
    this.view = views.at(index) ?? this.view
    this.#help = undefined
    this.#show()
  }
}
