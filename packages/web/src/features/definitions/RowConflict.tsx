import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import { differencesOf, StaleSave } from '../../ui/StaleSave.tsx'
import type { ListRow } from './properties.ts'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

/** Every row that clashes with someone else's save, with their values beside those typed here. */
export function RowConflict({ edits }: { edits: Edits }): ReactNode {
  const t = useTexts()
  const words = useWords()
  if (!edits.conflict) return null
  const { clashes, gone } = edits.conflict
  const labels: Record<string, string> = {
    ...t.labels,
    description: words.description,
    type: t.type,
    vanished: t.vanished,
  }
  const inWords = (row: ListRow) => ({ ...row, trigger: row.trigger && t.triggers[row.trigger] })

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
