import { isVelinError } from '@velin/sdk'
import type { ReactElement } from 'react'
import { planText, warningLines } from '../../changes/plan-lines.ts'
import { planUndo, planUndoTo, type Undoing } from '../../changes/undoing.ts'
import type { Colors } from '../../output/colors.ts'
import { visible } from '../../output/text.ts'
import type { Binding, Host, Notice } from '../page.ts'
import type { Places } from '../place.ts'
import type { Size } from '../terminal/screen.ts'
import { ReportPage } from './report-page.tsx'

function linesOf({ heading, planned: { plan } }: Undoing, colors: Colors): string[] {
  const warnings = warningLines(plan).map((text) => colors.yellow(`Warning: ${visible(text)}`))
  const body = planText(plan, colors).trimEnd() || 'Nothing to take back.'
  return [visible(heading), '', ...body.split('\n'), ...warnings]
}

const changesAnything = ({ planned }: Undoing): boolean => planned.plan.differences.length > 0

/** Shows what an undo would do, asks, and stores exactly that. */
export class UndoPage extends ReportPage<Undoing> {
  readonly #host: Host
  readonly #isToRevision: boolean
  #hasBegun = false
  /** It asks by itself only once, and only when all of the plan is in sight. */
  #hasOffered = false
  #outcome: Notice | undefined

  constructor(host: Host, { project, revision, isToRevision = false }: Places['undo']) {
    const plan = isToRevision ? planUndoTo : planUndo
    super(host, {
      title: `Undo in ${project.name}`,
      load: () => plan(host.client.forProject(project.id), revision),
      lines: (undoing) => linesOf(undoing, host.colors),
    })
    this.#host = host
    this.#isToRevision = isToRevision
  }

  /** Only `r` plans again: the plan must not change between being read and being agreed to. */
  override show(): void {
    if (!this.#hasBegun) super.show()
    this.#hasBegun = true
  }

  override footnote(): Notice | undefined {
    if (this.#outcome || !this.#offered) return this.#outcome ?? super.footnote()
    const text = this.below > 0 ? 'The plan goes on below. Read it, then u asks.' : 'u asks.'
    return { text: `Nothing is changed yet. ${text}`, tone: 'warning' }
  }

  override bindings(): Binding[] {
    const undoing = this.#offered
    if (!undoing) return super.bindings()
    const run = (): void => this.#ask(undoing, false)
    return [{ keys: ['u'], hint: 'undo', help: 'Undo, once confirmed', run }, ...super.bindings()]
  }

  override draw(size: Size): ReactElement {
    const drawn = super.draw(size)
    const undoing = this.#offered
    if (undoing && !this.#hasOffered) {
      this.#hasOffered = true
      // The rest of a line that is being typed must not become the answer.
      if (this.below === 0 && !this.#host.prompt) queueMicrotask(() => this.#ask(undoing, true))
    }
    return drawn
  }

  get #offered(): Undoing | undefined {
    const { value, failure, isLoading } = this.reading
    if (!value || failure || isLoading || this.#outcome) return undefined
    // Undoing one revision is recorded even where its records are as they were.
    return changesAnything(value) || !this.#isToRevision ? value : undefined
  }

  #ask(undoing: Undoing, leavesIfDeclined: boolean): void {
    const host = this.#host
    const leave = (): void => void (host.page === this && host.back())
    void host.act(async () => {
      if (await host.confirm(undoing.question)) {
        this.#outcome = await this.#store(undoing)
        leave()
      } else if (leavesIfDeclined) leave()
      return this.#outcome
    })
  }

  async #store(undoing: Undoing): Promise<Notice> {
    try {
      return { text: (await undoing.store()).message, tone: 'good' }
    } catch (error) {
      if (isVelinError(error, 'stale', 'conflict')) {
        this.reading.value = undefined
        await this.reading.restart()
      }
      throw error
    }
  }
}
