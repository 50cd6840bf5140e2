import {
  type ChangeEvent,
  type ChangeOptions,
  type ChangeOutcome,
  mayHaveBeenDone,
  outcomeOf,
  type Plan,
  type Thing,
  UploadInterruptedError,
} from '@velin/sdk'
import type { Context } from '../framework/context.ts'
import type { Output } from '../output/output.ts'
import type { Progress } from '../output/progress.ts'
import { type PlanLabels, planCounts, planText, thingText, warningLines } from './plan-lines.ts'

const stageLabels = { checking: 'Checking', storing: 'Storing' } as const

/** Prints a plan as the command's data, or with `--json` as a note for whoever is being asked. */
export async function showPlan(output: Output, plan: Plan, labels?: PlanLabels): Promise<void> {
  if (output.isJson) output.writeNote(planText(plan, output.noteColors, labels, output))
  else await output.write(planText(plan, output.colors, labels, output))
  for (const warning of warningLines(plan, output)) output.warn(warning)
}

/** Shows a plan and asks about it. When that ends the command, `--json` still gets the plan. */
export async function confirmPlan(
  context: Context,
  plan: Plan,
  question: string,
  labels?: PlanLabels,
) {
  const { output } = context
  await showPlan(output, plan, labels)
  await context.confirm(question).catch(async (error: unknown) => {
    if (output.isJson) await output.json({ applied: false, revision: null, ...plan })
    throw error
  })
}

async function showInterruption(output: Output, error: UploadInterruptedError): Promise<void> {
  const { stored, failed, notSent } = error
  const lines = (label: string, things: Thing[]): string =>
    things.map((thing) => `${label}: ${thingText(thing)}\n`).join('')
  if (output.isJson) await output.json({ applied: false, stored, failed, notSent })
  else {
    const stop = lines(mayHaveBeenDone(error) ? 'no answer' : 'failed', [failed])
    await output.write(lines('stored', stored) + stop + lines('not sent', notSent))
  }
  output.note('Run the same command again to carry on from there.')
}

/** How a command words a change. */
export interface ChangeWording {
  question(plan: Plan): string
  labels: PlanLabels
}

/**
 * Runs an upload or an apply under a progress bar, asks when it needs consent, and prints its plan
 * once and then its result.
 */
export async function followChange(
  context: Context,
  start: (options: ChangeOptions) => AsyncIterable<ChangeEvent>,
  { question, labels }: ChangeWording,
): Promise<ChangeOutcome> {
  const { output, flags, signal } = context
  let bar: Progress = await output.progress({ label: 'Sending' })
  let wasShown = false
  async function confirm(plan: Plan): Promise<boolean> {
    bar.stop()
    wasShown = true
    await confirmPlan(context, plan, question(plan), labels)
    bar = await output.progress({ label: 'Sending' })
    return true
  }
  const outcome = await outcomeOf(start({ yes: flags.yes, confirm, signal }), (progress) =>
    bar.update({ ...progress, label: stageLabels[progress.stage] }),
  )
    .finally(() => bar.stop())
    .catch(async (error: unknown) => {
      if (error instanceof UploadInterruptedError) await showInterruption(output, error)
      throw error
    })

  const { plan, applied, revision } = outcome
  if (output.isJson) {
    for (const warning of wasShown ? [] : plan.warnings) output.warn(warning)
    await output.json({ applied, revision, ...plan })
  } else if (!wasShown) {
    await showPlan(output, plan, labels)
  }
  return outcome
}

/** The closing line: what was done, or what would be. */
export async function sayResult(output: Output, { plan, applied, revision }: ChangeOutcome) {
  const counts = planCounts(plan, applied)
  if (plan.differences.length === 0)
    await output.done(`Nothing to change${counts && `: ${counts}`}.`)
  else if (!applied) output.note(`Plan: ${counts}. Nothing was changed.`)
  else await output.done(`Stored${revision === null ? '' : ` as revision ${revision}`}: ${counts}.`)
}

/** Runs an upload, which asks only about grave consequences. */
export async function followUpload(
  context: Context,
  dryRun: boolean,
  start: (options: ChangeOptions) => AsyncIterable<ChangeEvent>,
): Promise<void> {
  const outcome = await followChange(context, (options) => start({ ...options, dryRun }), {
    question: () => 'Upload, with these consequences?',
    labels: dryRun ? { unchanged: 'Unchanged', left: 'Left alone' } : {},
  })
  await sayResult(context.output, outcome)
}
