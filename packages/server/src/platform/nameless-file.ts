import { randomUUID } from 'node:crypto'
import { type FileHandle, open, rm } from 'node:fs/promises'
import { join } from 'node:path'

/** A file to append to and read. It has no name, so nothing is left of it however the server ends. */
export async function openNamelessFile(folder: string): Promise<FileHandle> {
  const path = join(folder, `${randomUUID()}.tmp`)
  const file = await open(path, 'a+', 0o600)
  await rm(path)
  return file
}
