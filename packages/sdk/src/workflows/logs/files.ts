import { errorOf } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogFile } from '../../wire/logs.ts'

const datedName = /^(.*?)(\d{4})-?(\d\d)-?(\d\d)(?:[.-](\d+))?(\.\w+)$/

/** A name such as `velin-2026-03-10.2.log` is one of a series, in which `rank` orders it. */
function placeOf(name: string): { series: string; rank: string } | undefined {
  const [, stem, year, month, day, part = '', ending] = datedName.exec(name) ?? []
  if (stem === undefined) return undefined
  return { series: `${stem}/${ending}`, rank: `${year}${month}${day}${part.padStart(9, '0')}` }
}

function compareLogNames(a: string, b: string): number {
  const [left, right] = [placeOf(a)?.rank ?? '', placeOf(b)?.rank ?? '']
  return left.localeCompare(right) || a.localeCompare(b, 'en', { numeric: true })
}

/** The names that differ from a dated log's only in day and part, oldest first, itself included. */
export function logSeries(name: string, names: string[]): string[] {
  const series = placeOf(name)?.series
  const others = names.filter((other) => series && placeOf(other)?.series === series)
  return [...new Set([name, ...others])].sort(compareLogNames)
}

/** Whether a log may have been written since a time. A server may list only names, with their days. */
export function isWrittenSince({ name, modified }: LogFile, since: Date): boolean {
  if (modified) return modified >= since
  // The day in a name may be one of any zone.
  const eve = new Date(since.getTime() - 86_400_000).toISOString().slice(0, 10)
  return (placeOf(name)?.rank ?? '') >= eve.replaceAll('-', '')
}

/** The log that rotation started after this one, if there is one. */
export function nextLog(name: string, names: string[]): string | undefined {
  const series = logSeries(name, names)
  return series[series.indexOf(name) + 1]
}

/** Orders logs newest first: by when they were written, or else by their names. */
export function newestLogsFirst(files: LogFile[]): LogFile[] {
  const writtenAt = (file: LogFile): number => file.modified?.getTime() ?? 0
  return files.toSorted((a, b) => writtenAt(b) - writtenAt(a) || compareLogNames(b.name, a.name))
}

/** The name of the newest log. Throws when there is none. */
export function newestLog(files: LogFile[]): string {
  const [newest] = newestLogsFirst(files)
  if (!newest) throw errorOf('not-found', aboutLogs.noFiles())
  return newest.name
}
