import { birthOf, openFile, stateOf } from './folder.ts'
import { firstTimeOf } from './time-span.ts'

/** A file that rotation has renamed or copied, such as `app.log.1` or `app.log-20260310`. */
export interface Renamed {
  name: string
  identity: string
  /** The number or the date in its name. */
  suffix: string
  /** The time on its first line, in milliseconds, if that has one. */
  begunAt: number | undefined
  writtenAt: number
}

const afterName = /^(.+\.log)[._-](\d[\d._:T-]*)$/
const insideName = /^(.+)\.(\d{1,4})(\.log)$/
const dated = /\d{4}-?\d\d-?\d\d/

/** The log that a name such as `app.log.1` or `app.1.log` was rotated out of, and what was added. */
export function originOf(name: string): { origin: string; suffix: string } | undefined {
  // `velin-2026-03-10.1.log` is a later part of its day, and was never renamed.
  const parts = afterName.exec(name) ?? (dated.test(name) ? null : insideName.exec(name))
  const [, origin, suffix = '', ending = ''] = parts ?? []
  return origin === undefined ? undefined : { origin: origin + ending, suffix }
}

async function firstTime(folder: string, name: string): Promise<number | undefined> {
  // An old file that may not be read must not stop the reading of a later one.
  const file = await openFile(folder, name).catch(() => undefined)
  if (!file) return undefined
  try {
    return (await firstTimeOf(file.handle))?.getTime()
  } finally {
    await file.handle.close()
  }
}

async function look(folder: string, name: string, suffix: string): Promise<Renamed | undefined> {
  const state = await stateOf(folder, name)
  if (!state) return undefined
  const { identity, size, writtenAt } = state
  // An empty file has no time to be ordered by, and its own clock stands in.
  const begunAt = size > 0 ? await firstTime(folder, name) : writtenAt
  return { name, identity, suffix, begunAt, writtenAt }
}

/**
 * Oldest first. Some tools number upwards and others downwards, so the names decide only between
 * files that nothing else tells apart, and then in the direction that the others show.
 */
export function inWrittenOrder(files: readonly Renamed[]): Renamed[] {
  const haveTimes = files.every(({ begunAt }) => begunAt !== undefined)
  const byEvidence = (a: Renamed, b: Renamed): number =>
    (haveTimes && Number(a.begunAt) - Number(b.begunAt)) ||
    a.writtenAt - b.writtenAt ||
    birthOf(a.identity) - birthOf(b.identity)
  const byName = files.toSorted((a, b) => a.suffix.localeCompare(b.suffix, 'en', { numeric: true }))
  const upwards = byName.reduce(
    (votes, file, index) => votes + Math.sign(byEvidence(file, byName[index - 1] ?? file)),
    0,
  )
  const rise = upwards === 0 ? files.every(({ suffix }) => dated.test(suffix)) : upwards > 0
  return (rise ? byName : byName.reverse()).sort(byEvidence)
}

/** The files that were rotated out of a log, oldest first. */
export async function renamedFrom(
  folder: string,
  file: string,
  names: readonly string[],
): Promise<Renamed[]> {
  const found: Renamed[] = []
  for (const name of names) {
    const { origin, suffix = '' } = originOf(name) ?? {}
    const renamed = origin === file && (await look(folder, name, suffix))
    if (renamed) found.push(renamed)
  }
  return inWrittenOrder(found)
}
