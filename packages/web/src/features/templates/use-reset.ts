import type { FieldChange, OverrideChoice } from '@velin/sdk'
import { useProjectClient } from '../../app/api.ts'
import type { Action } from '../../ui/action.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useTexts } from './texts.ts'

export function choiceOf(deviceId: number, { part, field }: FieldChange): OverrideChoice {
  return { deviceId, variable: part, field: field || undefined }
}

/** Gives the function that drops overrides once their plan is agreed, and tells whether it did. */
export function useReset(action: Action): (overrides: OverrideChoice[]) => Promise<boolean> {
  const t = useTexts()
  const api = useProjectClient()
  const change = usePlannedChange()
  return async (overrides) => {
    let isDone = false
    await action.run(async () => {
      const outcome = await change({ title: t.resetTitle, confirmLabel: t.reset }, (consent) =>
        api.templates.reset({ overrides, ...consent }),
      )
      isDone = outcome !== undefined
      return outcome && (outcome.applied ? t.wasReset : { tone: 'info', message: t.unchanged })
    })
    return isDone
  }
}
