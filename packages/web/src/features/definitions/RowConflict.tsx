import { choiceOf, valueIn, variableRows } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import { differencesOf, StaleSave } from '../../ui/StaleSave.tsx'
import { useFieldWords } from '../fields/words.ts'
import { type ListRow, usePropertyLabels } from './properties.ts'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

/** Every row that clashes with someone else's save, with their values beside those typed here. */
export function RowConflict({ edits }: { edits: Edits }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const { say } = useFieldWords()
  const propertyLabels = usePropertyLabels()
  if (!edits.conflict) return null
  const { clashes, gone } = edits.conflict
  const labels: Record<string, string> = {
    ...propertyLabels,
    description: words.description,
    type: t.type,
    vanished: t.vanished,
  }

  function inWords(row: ListRow): object {
    const choices = variableRows.flatMap((setting) => {
      const choice = choiceOf(setting, valueIn(row, setting))
      return choice ? [[setting.key, say(choice.label)]] : []
    })
    return { ...row, ...Object.fromEntries(choices) }
  }

  const differences = [
    ...gone.map(({ base, change }) => ({
      label: base.variable,
      mine: Object.keys(change).map((field) => labels[field] ?? field),
      theirs: t.rowGone,
    })),
    ...clashes.flatMap(({ base, mine, theirs, unanswered }) =>
      differencesOf(
        {
          base: inWords(base),
          mine: inWords(mine),
          theirs: inWords(theirs),
          unanswered: unanswered?.map(inWords),
        },
        (field) => `${theirs.variable}: ${labels[field] ?? field}`,
      ),
    ),
  ]
  return (
    <StaleSave
      isMerged
      differences={differences}
      onKeepMine={edits.keepMine}
      onTakeTheirs={edits.takeTheirs}
    />
  )
}
