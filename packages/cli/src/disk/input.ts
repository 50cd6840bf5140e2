import { resolve } from 'node:path'
import { defaultLimits, InvalidFilesError, type Limits, type NamedFile } from '@velin/sdk'
import { fileSizeRule } from '@velin/sdk/internal'
import { readFile } from '@velin/sdk/internal/node'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'

/** The path that stands for standard input. A file of that name is `./-`. */
export const standardInput = '-'

/** How standard input is taken for a file. */
export interface InputTerms {
  limits?: Limits | undefined
  /** Its name without `--stdin-name`. Where a file's name matters, there is none. */
  name?: string
  /** A name to suggest, where there is none. */
  example?: string
}

/** All of standard input, as a file. Reading stops at the limit of a file's size. */
async function readStandardInput({ io, flags }: Context, terms: InputTerms): Promise<NamedFile> {
  const name = flags.stdinName || terms.name
  if (!name) {
    const hint = `add --stdin-name ${terms.example ?? 'NAME'}`
    throw new UsageError("A file's name counts here, and standard input has none.", hint)
  }
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of io.stdin) {
    chunks.push(chunk)
    size += chunk.length
    const refusal = fileSizeRule(size, terms.limits ?? defaultLimits)
    if (refusal) throw new InvalidFilesError([{ file: name, message: refusal }])
  }
  // The command before it in the pipe has most likely failed.
  if (size === 0) throw new UsageError('Standard input is empty.')
  return { name, bytes: Buffer.concat(chunks) }
}

/** One file, or standard input for `-`. */
export async function readInput(
  context: Context,
  path: string,
  terms: InputTerms = {},
): Promise<NamedFile> {
  if (path !== standardInput) return readFile(path, terms.limits)
  return readStandardInput(context, { name: 'stdin', ...terms })
}

/** What `read` finds at some paths, and standard input if `-` is among them. */
export async function readInputPaths(
  context: Context,
  paths: readonly string[],
  read: (paths: string[], limits?: Limits) => NamedFile[],
  terms: InputTerms,
): Promise<NamedFile[]> {
  const onDisk = paths.filter((path) => path !== standardInput)
  const piped = paths.length - onDisk.length
  if (piped > 1) throw new UsageError('Standard input is one file, so give - only once.')
  if (piped === 0 && context.flags.stdinName !== undefined) {
    throw new UsageError('--stdin-name names standard input, but no file is given as -.')
  }
  const files = onDisk.length > 0 ? read(onDisk, terms.limits) : []
  if (piped === 0) return files
  const input = await readStandardInput(context, terms)
  // Named like a file that comes along, such as a folder's devices.csv, it takes that one's place.
  return [...files.filter(({ name }) => resolve(name) !== resolve(input.name)), input]
}
