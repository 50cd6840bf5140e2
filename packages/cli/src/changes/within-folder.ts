import { join } from 'node:path'
import { InvalidFilesError } from '@velin/sdk'

/** An error whose problems, which are placed within a folder, have paths that an editor can open. */
export function withinFolder(dir: string, error: unknown): unknown {
  if (!(error instanceof InvalidFilesError)) return error
  return new InvalidFilesError(error.problems.map((one) => ({ ...one, file: join(dir, one.file) })))
}
