import { type Consequence, messageOf } from '@velin/sdk'
import { aboutRetention, errorOf, type RecordChange } from '@velin/sdk/internal'
import type { ChangeJob } from './job.ts'
import { type Shortened, shortenedBy } from './shortened.ts'

/** What a change does to the project's retention, by whichever way it comes. */
export class RetentionChange {
  readonly #job: ChangeJob
  #shortened: Shortened[] = []

  constructor(job: ChangeJob) {
    this.#job = job
  }

  note({ kind, before, after }: RecordChange): void {
    // A project that this change makes has nothing to lose.
    if (kind !== 'project' || !before || !after || !this.#job.foreseeLoss) return
    this.#shortened.push(...shortenedBy(this.#job.services.settings, { before, after }))
  }

  consequences(): Consequence[] {
    return this.#shortened.map(({ key, before, after }) => ({
      kind: 'definitionDropped',
      exactKind: 'retentionShortened',
      subject: key,
      detail: `${before || '∞'} → ${after}`,
    }))
  }

  /** For a change that nobody has confirmed, such as an undo without its plan. */
  assertKeepsAll(): void {
    if (this.#shortened.length > 0) throw errorOf('conflict', aboutRetention.needsConsent())
  }

  /** How much is deleted moves with the clock, so it stays out of the plan's fingerprint. */
  async warnings(): Promise<string[]> {
    const warnings: string[] = []
    for (const one of this.#shortened) {
      // The change may be stored by now, and must not seem to have failed.
      const warning = await this.#job
        .foreseeLoss?.(one)
        .catch((error) => aboutRetention.uncounted({ cause: messageOf(error) }))
      if (warning) warnings.push(warning)
    }
    return warnings
  }
}
