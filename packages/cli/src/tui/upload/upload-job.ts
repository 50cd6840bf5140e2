import {
  type ChangeEvent,
  type ChangeOptions,
  InvalidFilesError,
  mayHaveBeenDone,
  type NamedFile,
  type NewDeviceDefaults,
  type Plan,
  type Project,
  type Thing,
  UploadInterruptedError,
  uploadDevices,
  uploadDisplays,
  type VelinClient,
} from '@velin/sdk'
import { readDevicePaths, readDisplayPaths } from '@velin/sdk/node'
import { nearbyImages } from '../../changes/nearby-images.ts'
import { planCounts } from '../../changes/plan-lines.ts'
import { plural } from '../../output/text.ts'
import { failureText } from '../failure-text.ts'
import type { Notice } from '../page.ts'
import type { UploadKind } from './folder-entries.ts'
import { type ReviewRow, rowsOfPlan, rowsOfProblems } from './review-rows.ts'

export interface UploadTarget {
  project: Project
  kind: UploadKind
  folder: string
}

const barWidth = 20

function progressText({ stage, done, total }: Extract<ChangeEvent, { type: 'progress' }>): string {
  const filled = Math.round((barWidth * Math.min(done, total)) / (total || 1))
  return `${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} ${stage} ${done}/${total}`
}

/** Checks a folder against a project, and then stores exactly the plan that was shown. */
export class UploadJob {
  phase: 'checking' | 'planned' | 'storing' | 'over' = 'checking'
  rows: ReviewRow[] = []
  notice: Notice = { text: '' }
  plan: Plan | undefined
  defaults: NewDeviceDefaults | undefined
  readonly #client: VelinClient
  readonly #target: UploadTarget
  readonly #changed: () => void
  readonly #stopped = new AbortController()
  #files: NamedFile[] = []

  constructor(client: VelinClient, target: UploadTarget, changed: () => void) {
    this.#client = client.forProject(target.project.id)
    this.#target = target
    this.#changed = changed
  }

  get isBusy(): boolean {
    return this.phase === 'checking' || this.phase === 'storing'
  }

  stop(): void {
    this.#stopped.abort()
  }

  async check(): Promise<void> {
    const { kind, folder } = this.#target
    this.rows = []
    this.#files = []
    this.#enter('checking', { text: 'Checking…' })
    try {
      const limits = (await this.#client.capabilities())?.limits
      this.#files = (kind === 'devices' ? readDevicePaths : readDisplayPaths)([folder], limits)
      await this.#run({ dryRun: true })
    } catch (error) {
      this.#fail(error)
    }
  }

  async store(): Promise<void> {
    this.#mark(() => true, 'waiting')
    this.#enter('storing', { text: 'Sending…' })
    await this.#run({ expect: this.plan?.fingerprint }).catch((error) => this.#fail(error))
  }

  async #run(consent: ChangeOptions): Promise<void> {
    const [client, files] = [this.#client, this.#files]
    const options = { ...consent, signal: this.#stopped.signal }
    const limits = (await client.capabilities())?.limits
    const events =
      this.#target.kind === 'devices'
        ? uploadDevices(client, files, { ...options, defaults: this.defaults })
        : uploadDisplays(client, files, { ...options, images: nearbyImages(files, limits) })
    for await (const event of events) this.#take(event)
  }

  #take(event: ChangeEvent): void {
    if (event.type === 'progress') {
      if (this.phase === 'storing') this.#mark(({ name }) => event.names.includes(name), 'checked')
      this.#enter(this.phase, { text: progressText(event) })
    } else if (event.type === 'stored') {
      this.#mark(({ kind, name }) => kind === event.kind && name === event.name, 'stored')
      this.#changed()
    } else if (event.applied && this.phase === 'storing') {
      const revision = event.revision === null ? '' : ` as revision ${event.revision}`
      this.#mark(() => true, 'stored')
      this.#enter('over', {
        text: `Stored${revision}: ${planCounts(event.plan, true)}.`,
        tone: 'good',
      })
    } else this.#propose(event.plan)
  }

  #propose(plan: Plan): void {
    const counts = planCounts(plan, false)
    this.plan = plan
    this.rows = rowsOfPlan(plan)
    if (plan.differences.length === 0)
      this.#enter('over', { text: `Nothing to change: ${counts}.` })
    else this.#enter('planned', { text: `${counts}. Press u to upload.` })
  }

  #fail(error: unknown): void {
    let text = failureText(error)
    const isUnanswered = mayHaveBeenDone(error)
    if (error instanceof InvalidFilesError) {
      this.rows = rowsOfProblems(this.#files, error.problems)
      text = `${plural(error.problems.length, 'problem')}. Nothing was changed. Press r to check again.`
    } else if (error instanceof UploadInterruptedError) {
      const { kind, name } = error.failed
      const isFailed = (thing: Thing): boolean => thing.kind === kind && thing.name === name
      this.#mark(isFailed, isUnanswered ? 'no answer' : 'failed', failureText(error.cause))
      this.#mark((thing) => !isFailed(thing), 'not stored')
    } else if (this.phase === 'storing') {
      this.#mark(() => true, isUnanswered ? 'no answer' : 'not stored', text)
    } else this.rows = [{ state: 'failed', name: this.#target.kind, details: [text] }]
    this.#enter('over', { text, tone: 'bad' })
  }

  /** Changes the state of some of the things that are to be stored and are not yet. */
  #mark(isMeant: (thing: Thing) => boolean, state: ReviewRow['state'], cause?: string): void {
    for (const row of this.rows) {
      if (!row.thing || row.state === 'stored' || !isMeant(row.thing)) continue
      row.state = state
      if (cause) row.details = [cause, ...row.details]
    }
  }

  #enter(phase: UploadJob['phase'], notice: Notice): void {
    this.phase = phase
    this.notice = notice
    this.#changed()
  }
}
