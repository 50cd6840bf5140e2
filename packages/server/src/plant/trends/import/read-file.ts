import type { TrendImportOptions, TrendImportProgress } from '@velin/sdk'
import { aboutTrendImport, errorOf, localeOf, quote } from '@velin/sdk/internal'
import { retentionOf } from '../../../projects/retention.ts'
import type { Scope } from '../../scope.ts'
import type { Trend } from '../chosen-trends.ts'
import { FileText } from './file-text.ts'
import { type Findings, Unreadable } from './findings.ts'
import { findHabits } from './habits.ts'
import { findHeader, withoutNote } from './header.ts'
import { Names, trendsByName } from './names.ts'
import { RowTimes, zoneOfTitle } from './row-times.ts'
import { rowsBelow } from './rows.ts'
import type { Staging } from './staging.ts'
import { TableReader } from './table-reader.ts'
import { Zone } from './zone.ts'

function zoneNamed(name: string): Zone {
  const zone = Zone.named(name.trim())
  if (!zone) throw errorOf('invalid', aboutTrendImport.badZone({ zone: quote(name) }))
  return zone
}

/** Stages a file's values, and gives the trends that have any. It stores nothing. */
export async function* readFile(
  scope: Scope & { signal?: AbortSignal },
  bytes: Uint8Array,
  options: TrendImportOptions,
  { findings, staging }: { findings: Findings; staging: Staging },
): AsyncGenerator<TrendImportProgress, Trend[]> {
  const fields = await scope.project.fields()
  const givenZone = options.timeZone ? zoneNamed(options.timeZone) : undefined
  const names = new Names(scope, await trendsByName(scope), options.as ?? [], findings)
  const file = await FileText.open(bytes, scope.signal)
  const isVariable = (title: string): boolean =>
    names.has(title) || names.has(withoutNote(title).name)
  const header = await findHeader(file, isVariable)
  const zone = givenZone ?? zoneOfTitle(header) ?? zoneNamed(localeOf(fields).timeZone)
  const { order, decimals } = await findHabits(file, header, options, findings)
  const retention = retentionOf(scope.settings, fields)
  const terms = { ...options, now: Date.now(), retention, decimals, findings, staging }
  const times = new RowTimes(header, { zone, order, findings })
  const reader = new TableReader(header, names, times, terms)
  for await (const { rows, share } of rowsBelow(file, header)) {
    await reader.take(rows)
    yield { share }
  }
  const { unused } = names
  if (reader.values + findings.refused === 0) throw new Unreadable(aboutTrendImport.noValues())
  if (unused) throw new Unreadable(aboutTrendImport.unusedMapping({ name: quote(unused) }))
  const intakes = [...reader.intakes.values()]
  for (const intake of intakes) intake.finish()
  return intakes.filter(({ count }) => count > 0).map(({ trend }) => trend)
}
