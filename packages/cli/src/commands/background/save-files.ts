import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { NamedFile, VelinClient } from '@velin/sdk'
import { escapeFileName } from '@velin/sdk/internal'
import { isExistingFile, writeWhole } from '../../disk/write-whole.ts'
import type { Context } from '../../framework/context.ts'
import { plural } from '../../output/text.ts'

/** An image, under a name that cannot lead out of the folder that it is saved in. */
export async function fetchImage(client: VelinClient, name: string): Promise<NamedFile> {
  const response = await client.backgrounds.download({ name })
  const bytes = new Uint8Array(await response.arrayBuffer())
  return { name: name.split('/').map(escapeFileName).join('/'), bytes }
}

/** Saves files in a folder and prints their paths. It asks before it replaces any that differ. */
export async function saveFiles(context: Context, dir: string, files: NamedFile[]): Promise<void> {
  const { output } = context
  const placed = files.map(({ name, bytes }) => ({ path: join(dir, name), bytes }))
  const differing: string[] = []
  for (const { path, bytes } of placed) {
    if ((await isExistingFile(path)) && !(await readFile(path)).equals(bytes)) differing.push(path)
  }
  for (const path of differing) output.warn(`${path} differs from the server's.`)
  if (differing.length > 0) await context.confirm(`Overwrite ${plural(differing.length, 'file')}?`)
  for (const { path, bytes } of placed) {
    await mkdir(dirname(path), { recursive: true })
    await writeWhole(path, bytes)
    if (!output.isJson) await output.line(path)
  }
  const paths = placed.map(({ path }) => path)
  await output.done(`Saved ${plural(paths.length, 'file')} in ${dir}.`, paths)
}
