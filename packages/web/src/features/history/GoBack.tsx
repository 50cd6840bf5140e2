import { Button } from '@mantine/core'
import type { UndoPlan } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient, useSupports } from '../../app/api.ts'
import type { Action } from '../../ui/action.ts'
import { useTexts } from './texts.ts'
import { UndoDialog } from './UndoDialog.tsx'

/** The button that takes back all that came after a revision, once its plan has been read. */
export function GoBack({ revision, action }: { revision: number; action: Action }): ReactNode {
  const t = useTexts()
  const { history } = useProjectClient()
  const [planned, setPlanned] = useState<UndoPlan>()
  if (!useSupports('history.undoTo')) return null

  async function plan(): Promise<void> {
    setPlanned(await history.undoTo({ revision, dryRun: true, pictures: true }))
  }
  function goBack({ plan }: UndoPlan): void {
    setPlanned(undefined)
    void action.run(async () => {
      const done = await history.undoTo({ revision, expect: plan.fingerprint })
      return t.wentBack(revision, done.revision ?? 0)
    })
  }
  return (
    <>
      <Button
        variant="subtle"
        size="xs"
        flex="none"
        disabled={action.pending}
        onClick={() => action.run(plan, { refresh: false })}
      >
        {t.goBackTitle(revision)}
      </Button>
      {planned && (
        <UndoDialog
          undo={planned}
          goesBack
          onConfirm={() => goBack(planned)}
          onClose={() => setPlanned(undefined)}
        />
      )}
    </>
  )
}
