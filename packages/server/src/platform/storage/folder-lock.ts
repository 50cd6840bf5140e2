import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { cannotStart } from '../cannot-start.ts'
import { codeOf } from './failures.ts'

/**
 * Takes the data folder for this server, and gives the function that lets it go. SQLite's file
 * lock serves here because the system releases it when a process is killed.
 */
export function lockDataFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const lock = new Database(join(folder, 'server.lock'), { timeout: 500 })
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive')
  } catch (error) {
    lock.close()
    if (codeOf(error) !== 'SQLITE_BUSY') throw error
    const message = `Another Velin server is already using the data folder ${folder}. Stop it, or choose another with --data.`
    throw cannotStart('conflict', message)
  }
  return () => lock.close()
}
