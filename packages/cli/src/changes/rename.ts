import type { RenameRequest } from '@velin/sdk'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { runPlanned } from './run-planned.ts'

/** The old and the new names of a command, two by two. */
export function pairsOf(from: string, to: string, more: string[]): { from: string; to: string }[] {
  if (more.length % 2 === 1) {
    throw new UsageError(`No new name is given for ${more.at(-1)}.`, 'give names as OLD NEW pairs')
  }
  const later = more.flatMap((from, at) => (at % 2 === 0 ? { from, to: more[at + 1] ?? '' } : []))
  return [{ from, to }, ...later]
}

/** Renames as one revision, asking only about grave consequences. */
export async function runRename(
  context: Context,
  request: RenameRequest,
  dryRun: boolean,
): Promise<void> {
  const { client } = await context.project()
  await runPlanned(context, { dryRun, question: 'Rename, with these consequences?' }, (consent) =>
    client.renames.apply({ ...request, ...consent }),
  )
}
