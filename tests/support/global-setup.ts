import { chmodSync, rmSync } from 'node:fs'
import { scratchFolder } from './scratch.ts'
import { sharePostgres } from './shared-postgres.ts'

/** Gives the whole run one temporary folder and one PostgreSQL, and removes them afterwards. */
export default async function setup(): Promise<() => Promise<void>> {
  const folder = scratchFolder()
  // As root, PostgreSQL runs as another user, who has to reach its data.
  chmodSync(folder, 0o711)
  process.env.TMPDIR = folder
  const stopPostgres = await sharePostgres()
  return async () => {
    await stopPostgres()
    rmSync(folder, { recursive: true, force: true })
  }
}
