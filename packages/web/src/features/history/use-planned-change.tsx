import { type Consent, isGrave, type Plan } from '@velin/sdk'
import { type Question, useConfirm } from '../../ui/confirm.tsx'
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
  const confirm = useConfirm()
  return async (question, send) => {
    const planned = await send({ dryRun: true })
    const { plan } = planned
    if (plan.differences.length === 0) return planned
    const isAgreed = await confirm({
      danger: plan.consequences.some(isGrave),
      ...question,
      isWide: true,
      body: (
        <>
          {question.body}
          <PlanView plan={plan} />
        </>
      ),
    })
    return isAgreed ? send({ expect: plan.fingerprint }) : undefined
  }
}
