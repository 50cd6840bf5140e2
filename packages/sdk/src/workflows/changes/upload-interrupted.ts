import { isVelinError, sentenceOf, VelinError } from '../../domain/errors.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutKinds } from '../../sentences/catalogues/kinds.ts'
import type { Thing } from '../../wire/changes.ts'

/** A one-by-one upload that stopped on the way. Its code and status are those of the failure. */
export class UploadInterruptedError extends VelinError {
  override readonly name: string = 'UploadInterruptedError'
  readonly stored: Thing[]
  /** Where it stopped. If the connection was lost, this one may have been stored after all. */
  readonly failed: Thing
  readonly notSent: Thing[]

  constructor(cause: unknown, stored: Thing[], failed: Thing, notSent: Thing[]) {
    const message = aboutChanges.interrupted({
      stored: stored.length,
      total: stored.length + 1 + notSent.length,
      kind: aboutKinds[failed.kind](),
      name: failed.name,
      cause: sentenceOf(cause),
    })
    const known = isVelinError(cause) ? cause : undefined
    super(known?.code ?? 'internal', message, { cause, status: known?.status })
    this.stored = stored
    this.failed = failed
    this.notSent = notSent
  }
}
