import type { NamedFile, TrendImport, TrendImportOptions, TrendImportProgress } from '@velin/sdk'
import { aboutTrendImport } from '@velin/sdk/internal'
import { breathe } from '../../../platform/breathe.ts'
import { monotonic } from '../../../platform/time.ts'
import { openLive } from '../../store/open.ts'
import type { Trend } from '../chosen-trends.ts'
import { compareWithStored } from './comparing.ts'
import { Findings, Unreadable } from './findings.ts'
import { samplesOfPeriods, warnIfSparse } from './periods.ts'
import { readFile } from './read-file.ts'
import { Staging } from './staging.ts'
import { type ImportScope, type Planned, storeChecked, watchForRestore } from './storing.ts'

const progressInterval = 200

type Request = TrendImportOptions & { file: NamedFile }
type Line = TrendImportProgress | { report: TrendImport }

async function planTrend(
  scope: ImportScope,
  trend: Trend,
  { findings, staging }: { findings: Findings; staging: Staging },
): Promise<Planned[]> {
  const { project, signal } = scope
  const variable = trend.fullVariable
  await breathe(signal)
  const samples = samplesOfPeriods(await staging.entriesOf(trend.id), trend, findings)
  if (samples.times.length === 0) return []
  const span = { from: new Date(samples.times[0] ?? 0), to: new Date(samples.times.at(-1) ?? 0) }
  warnIfSparse(samples, trend, findings)
  if (!trend.active) findings.warn('off', aboutTrendImport.switchedOff({ variable }))
  const whose = { projectId: project.id, trend, signal }
  const stored = await compareWithStored(await openLive(scope), whose, samples)
  const { added, same, different, firstDifference } = stored
  if (firstDifference) findings.warn('differs', firstDifference)
  return [{ trend, row: { variable, ...span, added, same, different } }]
}

function reportOf(file: string, planned: Planned[], findings: Findings): TrendImport {
  const trends = planned.map(({ row }) => row)
  const sumOf = (count: 'added' | 'same' | 'different'): number =>
    trends.reduce((sum, row) => sum + row[count], 0)
  const counts = { added: sumOf('added'), same: sumOf('same'), different: sumOf('different') }
  const { refused, warnings } = findings
  return {
    applied: false,
    ...counts,
    refused,
    trends,
    problems: findings.problemsIn(file),
    warnings,
  }
}

async function* checkAndStore(
  scope: ImportScope,
  { file, ...options }: Request,
  staging: Staging,
): AsyncGenerator<Line> {
  const findings = new Findings()
  const assertNotRestored = await watchForRestore(scope)
  const state = await scope.project.state()
  const planned: Planned[] = []
  for (const trend of yield* readFile(scope, file.bytes, options, { findings, staging })) {
    planned.push(...(await planTrend(scope, trend, { findings, staging })))
  }
  const { refused } = findings
  const isSkipping = options.skipRefused === true && planned.length > 0
  const applied = !options.dryRun && (refused === 0 || isSkipping)
  if (applied && planned.some(({ row }) => row.added > 0)) {
    const checked = { file: file.name, state, assertNotRestored, planned, refused, staging }
    yield* storeChecked(scope, checked)
  }
  yield { report: { ...reportOf(file.name, planned, findings), applied } }
}

/** Checks a whole file, and only then adds its samples. The last line is the report. */
export async function* importFile(scope: ImportScope, request: Request): AsyncGenerator<Line> {
  const staging = new Staging(scope.settings.data)
  let toldAt = -Infinity
  try {
    for await (const line of checkAndStore(scope, request, staging)) {
      const isDue = 'report' in line || line.added === 0 || monotonic() - toldAt > progressInterval
      if (!isDue) continue
      toldAt = monotonic()
      yield line
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const { name } = request.file
    const problems = [{ file: name, ...error.place, message: error.message }]
    yield { report: { ...reportOf(name, [], new Findings()), problems } }
  } finally {
    await staging.close()
  }
}
