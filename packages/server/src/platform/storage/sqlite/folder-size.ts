import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'

export async function folderSize(folder: string): Promise<number> {
  let bytes = 0
  for (const name of await readdir(folder)) {
    // A log or a dropped database may go while the others are counted.
    bytes += (await stat(join(folder, name)).catch(() => undefined))?.size ?? 0
  }
  return bytes
}
