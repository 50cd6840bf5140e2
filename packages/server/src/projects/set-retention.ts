import { assertValid, type Consent, needsConfirmation } from '@velin/sdk'
import {
  aboutHistory,
  type RetentionEdit,
  validateRetention,
  withRetention,
} from '@velin/sdk/internal'
import type { ChangeJob } from './changes/job.ts'
import { type Run, runChange } from './changes/run-change.ts'

export function setRetention(
  job: ChangeJob,
  { trendDays, historyDays, ...consent }: Consent & RetentionEdit,
): Promise<Run<void>> {
  const edit = { trendDays, historyDays }
  assertValid(validateRetention(edit))
  return runChange(job, {
    action: aboutHistory.changeRetention(),
    consent,
    permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    async stage({ draft, project }) {
      const before = await project.fields()
      await draft.put({ kind: 'project', before, after: withRetention(before, edit) })
    },
  })
}
