import type Database from 'better-sqlite3'
import { monotonic } from '../../time.ts'

/** 4 MB, which the next writes would only take again. */
const sparePages = 1000
const pagesAtOnce = 16
const mostPagesInStep = 512
const longestStep = 10

const incremental = 2

/**
 * Gives some of a file's free pages back to the disk, and tells whether there are more. A file of an
 * older release lacks the map of pages that this needs, and only uses them again.
 */
export function shrinkSome(db: Database.Database): boolean {
  const hasSpare = (): boolean => Number(db.pragma('freelist_count', { simple: true })) > sparePages
  if (!hasSpare() || db.pragma('auto_vacuum', { simple: true }) !== incremental) return false
  const step = db.transaction(() => {
    const end = monotonic() + longestStep
    for (let pages = 0; pages < mostPagesInStep; pages += pagesAtOnce) {
      db.exec(`pragma incremental_vacuum(${pagesAtOnce})`)
      if (monotonic() > end) return
    }
  })
  step.immediate()
  if (hasSpare()) return true
  // The file is cut only at a checkpoint.
  db.pragma('wal_checkpoint(passive)')
  return false
}
