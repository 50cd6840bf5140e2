import type { VelinClient } from '../../client/client.ts'
import { errorOf, InvalidFilesError } from '../../domain/errors.ts'
import type { Limits } from '../../domain/limits.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import type {
  ChangeProgress,
  ChangeReport,
  Consent,
  NewDeviceDefaults,
  Plan,
  Thing,
} from '../../wire/changes.ts'

/** What an upload of devices may be told. */
export interface DeviceUploadOptions extends ChangeOptions {
  /** The fields of new devices that `devices.csv` does not give. */
  defaults?: NewDeviceDefaults
}

/**
 * What became of an upload or an apply. Only `stored` changed anything, and only with `unchanged` was
 * there nothing to do. `planned` answers a dry run that has changes.
 */
export type ChangeStatus = 'stored' | 'unchanged' | 'planned' | 'needsConsent' | 'conflicts'

/** How an upload or an apply ended. Every outcome that the SDK gives has a `status`. */
export type ChangeOutcome = Extract<ChangeReport, { type: 'outcome' }> & { status?: ChangeStatus }

/** `force` is that of an apply, with which conflicts stop nothing. */
function statusOf({ plan, applied }: ChangeOutcome, terms: Terms): ChangeStatus {
  if (!applied && !terms.force && plan.conflicts.length > 0) return 'conflicts'
  if (plan.differences.length === 0) return 'unchanged'
  if (applied) return 'stored'
  return terms.dryRun ? 'planned' : 'needsConsent'
}

type Terms = ChangeOptions & { force?: boolean }

export function withStatus(outcome: ChangeOutcome, terms: Terms): ChangeOutcome {
  return { ...outcome, status: statusOf(outcome, terms) }
}

/**
 * What an upload or an apply tells as it goes. The last event is its outcome. `stored` comes only
 * from a server that takes one thing at a time.
 */
export type ChangeEvent = ChangeProgress | ({ type: 'stored' } & Thing) | ChangeOutcome

/** What an upload or an apply may be told. */
export interface ChangeOptions extends Consent {
  /** Asked when the plan needs consent. If it agrees, exactly that plan is stored. */
  confirm?: (plan: Plan) => boolean | Promise<boolean>
  signal?: AbortSignal
}

/** Runs an upload or an apply to its end. */
export async function outcomeOf(
  events: AsyncIterable<ChangeEvent>,
  onProgress?: (progress: ChangeProgress) => void,
): Promise<ChangeOutcome> {
  for await (const event of events) {
    if (event.type === 'progress') onProgress?.(event)
    if (event.type === 'outcome') return event
  }
  throw errorOf('bad-response', aboutChanges.noOutcome())
}

/** The limits of a server that has a feature, or undefined if it lacks it. */
export async function limitsFor(
  client: VelinClient,
  feature: Parameters<VelinClient['supports']>[0],
): Promise<Limits | undefined> {
  return (await client.supports(feature)) ? (await client.capabilities())?.limits : undefined
}

async function* untilOutcome(
  reports: AsyncIterable<ChangeReport>,
): AsyncGenerator<ChangeEvent, ChangeOutcome> {
  for await (const report of reports) {
    if (report.type === 'problems') throw new InvalidFilesError(report.problems)
    if (report.type === 'outcome') return report
    yield report
  }
  throw errorOf('network', aboutChanges.cutShort())
}

/** Sends files once, and a second time only if their plan had to be confirmed in between. */
export async function* withConsent(
  send: (consent: Consent) => AsyncIterable<ChangeReport>,
  terms: Terms,
): AsyncGenerator<ChangeEvent> {
  const { dryRun, yes, expect, pictures, confirm } = terms
  const first = yield* untilOutcome(send({ dryRun, yes, expect, pictures }))
  const { applied, plan } = first
  const isConfirmed = !applied && !dryRun && (await confirm?.(plan))
  const last = isConfirmed ? yield* untilOutcome(send({ expect: plan.fingerprint })) : first
  yield withStatus(last, terms)
}
