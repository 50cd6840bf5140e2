import { useQueryClient } from '@tanstack/react-query'
import {
  type Consent,
  isGrave,
  isVelinError,
  mayHaveBeenDone,
  type Plan,
  VelinError,
} from '@velin/sdk'
import { InProject, useProjectId } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { type Question, useConfirm } from '../../ui/confirm.tsx'
import { useTexts } from '../../ui/texts.ts'
import { PlanView } from './PlanView.tsx'

/**
 * Shows the plan of a change, and once that is agreed stores exactly it. It answers with nothing
 * when the change was called off. A plan with no difference is answered without asking.
 */
export type PlannedChange = <Outcome extends { plan: Plan }>(
  question: Question,
  send: (consent: Consent) => Promise<Outcome>,
) => Promise<Outcome | undefined>

export function usePlannedChange(): PlannedChange {
  const t = useTexts()
  const translate = useTranslate()
  const queries = useQueryClient()
  const projectId = useProjectId()
  const confirm = useConfirm()

  function explain(error: unknown): never {
    if (!isVelinError(error) || !mayHaveBeenDone(error)) throw error
    // The page then shows whether it was stored.
    void queries.invalidateQueries()
    throw new VelinError(error.code, `${translate(error.message)} ${t.mayBeSaved}`, error)
  }

  return async (question, send) => {
    const planned = await send({ dryRun: true, pictures: true })
    const { plan } = planned
    if (plan.differences.length === 0) return planned
    const isAgreed = await confirm({
      danger: plan.consequences.some(isGrave),
      ...question,
      isWide: true,
      body: (
        <InProject value={projectId}>
          {question.body}
          <PlanView plan={plan} />
        </InProject>
      ),
    })
    return isAgreed ? send({ expect: plan.fingerprint }).catch(explain) : undefined
  }
}
