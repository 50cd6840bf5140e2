import { Gzip } from 'fflate'
import type { VelinClient } from '../client/client.ts'
import { unsupported } from '../client/transport.ts'
import type {
  TrendImport,
  TrendImportOptions,
  TrendImportProgress,
} from '../contract/trend-import.ts'
import {
  errorOf,
  InvalidFilesError,
  isVelinError,
  mayHaveBeenDone,
  sentenceOf,
} from '../domain/errors.ts'
import type { NamedFile } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { fileSizeRule } from '../files/text.ts'
import { aboutTrendImport } from '../sentences/catalogues/trend-import.ts'
import { verbatim } from '../sentences/keys.ts'

/** A file of samples whose other values `skipRefused` would import. */
export class PartlyRefusedError extends InvalidFilesError {}

/** Whether the bytes start as gzip does. */
export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b
}

/**
 * Compresses a CSV file for `importTrends` as it is read, so that several times the limit of a
 * file's size fits in memory and in one request. A gzipped one stays as it is.
 */
export async function packSampleFile(
  name: string,
  content: ReadableStream<Uint8Array>,
  limits: Limits = defaultLimits,
): Promise<NamedFile> {
  const parts: Uint8Array[] = []
  let size = 0
  function keep(part: Uint8Array): void {
    size += part.length
    parts.push(part)
  }
  const gzip = new Gzip({ level: 1 }, keep)
  const reader = content.getReader()
  let isPacked: boolean | undefined
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    isPacked ??= isGzip(step.value)
    if (isPacked) keep(step.value)
    else gzip.push(step.value)
    const cause = fileSizeRule(size, limits)
    if (!cause) continue
    await reader.cancel()
    const message = aboutTrendImport.tooLargePacked({ cause: verbatim(cause) })
    throw new InvalidFilesError([{ file: name, message }])
  }
  if (!isPacked) gzip.push(new Uint8Array(), true)
  return { name, bytes: new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer()) }
}

/**
 * Adds a CSV file's samples to the trends of the client's project, and never replaces one. It
 * throws `InvalidFilesError`, with nothing added, for refused values unless `skipRefused` is set,
 * and for a file with nothing but those. Running a stopped import again finishes it.
 */
export async function importTrends(
  client: VelinClient,
  file: NamedFile,
  options: TrendImportOptions & {
    signal?: AbortSignal
    onProgress?(progress: TrendImportProgress): void
  } = {},
): Promise<TrendImport> {
  const { signal, onProgress, ...terms } = options
  if (!(await client.supports('trendImport.run'))) throw unsupported()
  let last: TrendImportProgress | undefined
  let report: TrendImport | undefined
  try {
    for await (const line of client.trendImport.run({ ...terms, file }, { signal })) {
      if ('report' in line) {
        report = line.report
      } else {
        last = line
        onProgress?.(line)
      }
    }
    if (!report) throw errorOf('network', aboutTrendImport.noReport())
  } catch (error) {
    const mayHaveBegun = last?.added !== undefined || (last && mayHaveBeenDone(error))
    if (terms.dryRun || !mayHaveBegun || !isVelinError(error)) throw error
    const about = { cause: sentenceOf(error), count: last?.added ?? 0 }
    const message = aboutTrendImport[about.count > 0 ? 'stopped' : 'stoppedEarly'](about)
    throw errorOf(error.code, message, { cause: error })
  }
  const isSkipping = terms.skipRefused && report.trends.length > 0
  if (report.problems.length === 0 || isSkipping) return report
  throw new (report.trends.length > 0 ? PartlyRefusedError : InvalidFilesError)(report.problems)
}
