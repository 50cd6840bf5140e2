import { chmodSync, rmSync } from 'node:fs'
import { constants } from 'node:os'
import { scratchFolder } from './scratch.ts'
import { sharePostgres } from './shared-postgres.ts'

/** Gives the whole run one temporary folder and one PostgreSQL, and removes them afterwards. */
export default function setup(): Promise<() => Promise<void>> {
  const folder = scratchFolder()
  // As root, PostgreSQL runs as another user, who has to reach its data.
  chmodSync(folder, 0o711)
  process.env.TMPDIR = folder
  // An interrupted run exits without its teardown.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  // Left to itself, execa would end the process by the signal, with no exit event.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]))
  }
  return sharePostgres()
}
