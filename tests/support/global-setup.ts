import { chmodSync, rmSync } from 'node:fs'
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
  return sharePostgres()
}
