import { type Consent, needsConfirmation, type RenameOutcome, type RenameRequest } from '@velin/sdk'
import { aboutHistory, declareRenames, requestedRenames } from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { runChange } from '../changes/run-change.ts'

/** Renames devices and variables, with all that names them, as one revision. */
export async function rename(
  job: ChangeJob,
  { dryRun, yes, expect, ...request }: RenameRequest & Consent,
): Promise<RenameOutcome> {
  const { plan, applied, revision } = await runChange(job, {
    action: aboutHistory.rename(),
    consent: { dryRun, yes, expect },
    permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    stage: async ({ draft }) => declareRenames(draft, await requestedRenames(draft, request)),
  })
  return { plan, applied, revision }
}
