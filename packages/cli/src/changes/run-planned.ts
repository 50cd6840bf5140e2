import type { Consent, RenameOutcome } from '@velin/sdk'
import type { Context } from '../framework/context.ts'
import { confirmPlan, sayResult, showPlan } from './follow-change.ts'

interface Terms {
  dryRun?: boolean
  question: string
  /** It destroys something, so it asks also where the plan has no grave consequence. */
  alwaysAsks?: boolean
}

/** Makes a change that one call plans or stores, asking where it has to, and prints its plan once. */
export async function runPlanned(
  context: Context,
  { dryRun, question, alwaysAsks }: Terms,
  send: (consent: Consent) => Promise<RenameOutcome & { ids?: number[] }>,
): Promise<void> {
  const { output, flags } = context
  const isPlanned = dryRun || (alwaysAsks && !flags.yes)
  let outcome = await send(isPlanned ? { dryRun: true } : { yes: flags.yes })
  if (!dryRun && !outcome.applied && outcome.plan.differences.length > 0) {
    await confirmPlan(context, outcome.plan, question)
    outcome = await send({ expect: outcome.plan.fingerprint })
  } else if (output.isJson) {
    for (const warning of outcome.plan.warnings) output.warn(warning)
  } else {
    await showPlan(output, outcome.plan)
  }
  const { plan, applied, revision, ids } = outcome
  if (output.isJson) await output.json({ applied, revision, ids, ...plan })
  await sayResult(output, { type: 'outcome', ...outcome })
}
