import { statSync } from 'node:fs'
import { type Limits, type NamedFile, unpackFolder } from '@velin/sdk'
import { readProjectFolder } from '@velin/sdk/node'
import { readInput, standardInput } from '../disk/input.ts'
import type { Context } from '../framework/context.ts'

/** The argument of the commands that read a project folder. */
export const folderArguments = {
  dir: { description: 'A project folder, or a zip of one; - reads a zip from standard input' },
} as const

export const isFolder = (dir: string): boolean =>
  dir !== standardInput && statSync(dir).isDirectory()

/** The files of a project folder, or of a zip of one. */
export async function readFolderOrZip(
  context: Context,
  path: string,
  limits: Limits,
): Promise<NamedFile[]> {
  if (isFolder(path)) return readProjectFolder(path, limits)
  const terms = { limits: { ...limits, fileBytes: limits.uploadBytes }, name: 'stdin.zip' }
  return unpackFolder(await readInput(context, path, terms), limits)
}
