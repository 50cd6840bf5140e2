import { nameKey, type TrendImport, type TrendImportProgress } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutClaims,
  aboutTrendImport,
  errorOf,
} from '@velin/sdk/internal'
import { type Caller, loggedAs } from '../../../accounts/actor.ts'
import { amendAudit, audit } from '../../../accounts/audit.ts'
import { Pace } from '../../../platform/storage/pace.ts'
import { assertNoHandover } from '../../../projects/claims.ts'
import type { Scope } from '../../scope.ts'
import { openLive } from '../../store/open.ts'
import type { Trend } from '../chosen-trends.ts'
import { addPast, partOf } from '../store/index.ts'
import { compareWithStored } from './comparing.ts'
import { Findings, Refusal } from './findings.ts'
import { trendsByName } from './names.ts'
import { samplesOfPeriods } from './periods.ts'
import type { Staging } from './staging.ts'

const samplesBetweenLooks = 16_384

export type ImportScope = Scope & { caller: Caller; signal?: AbortSignal }

/** A trend of a file that has been checked, with its row of the report. */
export interface Planned {
  trend: Trend
  row: TrendImport['trends'][number]
}

/**
 * Gives a check that throws once the project is deleted or restored. A restore may leave the
 * configuration as it was, and still takes away what an import has found or added so far.
 */
export async function watchForRestore(scope: ImportScope): Promise<() => Promise<void>> {
  const storeNow = async (): Promise<string> => (await scope.projects.row(scope.project.id)).store
  const store = await storeNow()
  await assertNoHandover(scope.storage)
  return async () => {
    if ((await storeNow()) !== store) throw errorOf('stale', aboutClaims.projectRestored())
  }
}

/**
 * An import holds no lock, so between its steps the admin may lose their rights, and a trend may
 * come to mean something else.
 */
function watchOver(scope: ImportScope, checkedState: string): (trend: Trend) => Promise<void> {
  let known: { state: string; byCode?: Map<number, Trend> } = { state: checkedState }
  return async (trend) => {
    await scope.caller.confirm?.({})
    const project = await scope.projects.open(scope.project.id)
    const state = await project.state()
    if (state !== known.state) {
      const all = [...(await trendsByName({ ...scope, project })).values()]
      const trends = all.filter((one): one is Trend => !(one instanceof Refusal))
      known = { state, byCode: new Map(trends.map((one) => [one.id, one])) }
    }
    const now = known.byCode ? known.byCode.get(trend.id) : trend
    const isSame =
      now?.scale.equals(trend.scale) &&
      nameKey(now.fullVariable) === nameKey(trend.fullVariable) &&
      now.period === trend.period &&
      now.settings.type === trend.settings.type
    if (!isSame) throw errorOf('stale', aboutTrendImport.changed({ variable: trend.fullVariable }))
  }
}

interface Checked {
  file: string
  /** The project's, when the file was read. */
  state: string
  assertNotRestored: () => Promise<void>
  planned: Planned[]
  refused: number
  staging: Staging
}

async function* addAll(
  scope: ImportScope,
  { state, assertNotRestored: check, planned, staging }: Checked,
  total: { added: number },
): AsyncGenerator<TrendImportProgress> {
  const { project, signal } = scope
  const assertUnchanged = watchOver(scope, state)
  const pace = new Pace(signal)
  const expected = planned.reduce((sum, { row }) => sum + row.added, 0)
  for (const { trend, row } of planned.filter(({ row }) => row.added > 0)) {
    const samples = samplesOfPeriods(await staging.entriesOf(trend.id), trend, new Findings())
    const key = { projectId: project.id, code: trend.id }
    const stored = await compareWithStored(
      await openLive(scope),
      { ...key, trend, signal },
      samples,
    )
    Object.assign(row, { added: 0, same: stored.same, different: stored.different })
    for (let at = 0; at < stored.added; at += samplesBetweenLooks) {
      await assertUnchanged(trend)
      const some = partOf(stored.free, at, at + samplesBetweenLooks)
      const outcome = await addPast(await openLive(scope), key, some, { pace, check })
      for (const count of ['added', 'same', 'different'] as const) row[count] += outcome[count]
      total.added += outcome.added
      yield { share: Math.min(1, total.added / expected), added: total.added }
    }
  }
}

/** Adds what a check has found free, and corrects the rows to what happened. */
export async function* storeChecked(
  scope: ImportScope,
  checked: Checked,
): AsyncGenerator<TrendImportProgress> {
  const { storage, caller, log } = scope
  const { planned, refused } = checked
  const file = checked.file.slice(-200)
  const { name } = await scope.project.fields()
  const begun = aboutAuditDetails.importBegun({ file })
  const entry = await audit(
    storage.system,
    caller,
    aboutAuditActions.importedSamples(),
    name,
    begun,
  )
  const about = { project: scope.project.id, file, ...loggedAs(caller) }
  const total = { added: 0 }
  let isFinished = false
  try {
    yield { share: 0, added: 0 }
    yield* addAll(scope, checked, total)
    isFinished = true
  } finally {
    if (!isFinished) {
      log.warn('An import of samples stopped before its end', { ...about, ...total })
      const stopped = aboutAuditDetails.importStopped({ file, ...total })
      // Whatever stopped it is the error to tell, and the entry already says that it did not finish.
      await amendAudit(storage.system, entry, stopped).catch(() => {})
    }
  }
  const rows = planned.map(({ row }) => row).filter(({ added }) => added > 0)
  const earliest = rows.reduce((time, { from }) => Math.min(time, from.getTime()), Date.now())
  const latest = rows.reduce((time, { to }) => Math.max(time, to.getTime()), earliest)
  const span = { from: new Date(earliest).toISOString(), to: new Date(latest).toISOString() }
  const done = { ...total, trends: rows.length, refused, ...span }
  log.info('Imported samples', { ...about, ...done })
  await amendAudit(storage.system, entry, aboutAuditDetails.importDone({ file, ...done }))
}
