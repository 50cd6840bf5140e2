import { statSync } from 'node:fs'
import { join } from 'node:path'
import {
  type ApplyOptions,
  applyFolder,
  type ChangeOutcome,
  defaultLimits,
  InvalidFilesError,
  type Limits,
  messageOf,
  type NamedFile,
  unpackFolder,
} from '@velin/sdk'
import { readFiles } from '@velin/sdk/internal/node'
import { readProjectFolder, rememberApply } from '@velin/sdk/node'
import type { Context } from '../framework/context.ts'
import { followChange } from './follow-change.ts'
import { planCounts } from './plan-lines.ts'

/** The argument and options that `plan` and `apply` share. */
export const folderArguments = {
  dir: { description: 'A project folder, or a zip of one' },
} as const

export const folderOptions = {
  prune: { description: 'Also remove the devices, displays and the like that the folder lacks' },
  force: { description: 'Overwrite what has changed both on the server and in the folder' },
  overwrite: { description: 'Disregard .velin/, and so take back every change made on the server' },
  env: { value: 'NAME', description: 'Lay environments/NAME.csv over devices.csv' },
} as const

function readZip(path: string, limits: Limits): NamedFile[] {
  const zips = readFiles([path], { ...limits, fileBytes: limits.uploadBytes })
  return zips.flatMap((zip) => unpackFolder(zip, limits))
}

/** Plans or applies a project folder, and prints the plan. */
export async function changeFromFolder(
  context: Context,
  dir: string,
  options: Pick<ApplyOptions, 'prune' | 'force' | 'overwrite' | 'dryRun' | 'env'>,
): Promise<ChangeOutcome> {
  const { client } = await context.project()
  await context.require('changes.apply', 'plan or apply a project folder')
  const limits = (await client.capabilities())?.limits ?? defaultLimits
  const isFolder = statSync(dir).isDirectory()
  const files = isFolder ? readProjectFolder(dir, limits) : readZip(dir, limits)
  const outcome = await followChange(
    context,
    (consent) => applyFolder(client, files, { ...consent, ...options }),
    {
      question: (plan) => `Apply this plan (${planCounts(plan, false)})?`,
      labels: { left: 'Not in the folder, and removed only with --prune' },
    },
  ).catch((error: unknown) => {
    if (!(error instanceof InvalidFilesError)) throw error
    throw new InvalidFilesError(
      error.problems.map((one) => ({ ...one, file: join(dir, one.file) })),
    )
  })
  try {
    if (isFolder && outcome.baseline) rememberApply(dir, files, outcome.baseline)
  } catch (error) {
    context.output.warn(`It was applied, but .velin/ could not be written: ${messageOf(error)}`)
  }
  return outcome
}
