import { type Consent, needsConfirmation, type TemplateOutcome } from '@velin/sdk'
import type { ChangeJob } from '../changes/job.ts'
import { type Bench, type Recipe, runChange } from '../changes/run-change.ts'

/** Changes templates or instances on the terms of an upload. `stage` gives the ids that it adds. */
export async function runTemplateChange(
  job: ChangeJob,
  { dryRun, yes, expect, pictures }: Consent,
  recipe: Pick<Recipe<number[]>, 'action' | 'files' | 'expected'>,
  stage: (bench: Bench) => Promise<number[]>,
): Promise<TemplateOutcome> {
  const { result, ...run } = await runChange(job, {
    ...recipe,
    consent: { dryRun, yes, expect, pictures },
    permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    stage,
  })
  return { ...run, ids: run.applied ? result : [] }
}
