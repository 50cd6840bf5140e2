import {
  type DefinitionKind,
  type FieldErrors,
  mayHaveBeenDone,
  type Saved,
  saveMerged,
} from '@velin/sdk'
import { validateEditedSettings } from '@velin/sdk/internal'
import { useMemo, useState } from 'react'
import { type Action, useAction } from '../../ui/action.ts'
import {
  type Change,
  changeRows,
  type Drafts,
  editOf,
  markUnanswered,
  type Rebased,
  rebase,
  withDraft,
} from './drafts.ts'
import { keyOf, type ListRow, type Properties } from './properties.ts'
import { usePreview } from './use-preview.tsx'

/** How the settings of a list's rows are judged. */
export interface SettingChecks {
  validate(before: ListRow, after: Partial<Properties>): FieldErrors
  /** Those of some settings that the usual bounds hold for. All, by default. */
  bounded?(values: Partial<Properties>): Partial<Properties>
}

/** Where a list's rows are kept. */
export interface RowStore {
  /** That of a list of definitions. */
  kind?: DefinitionKind
  /** Sends changed rows, and answers with the message to show, or nothing if it was called off. */
  save(rows: ListRow[]): Promise<string | undefined>
  /** Whether `save` shows a plan, which then stands for the usual preview. */
  showsPlan?: boolean
  checks?: SettingChecks
  reload(): Promise<readonly ListRow[]>
}

/** A list's unconfirmed changes, and what can be done with them. */
export interface Edits {
  drafts: Drafts<ListRow>
  action: Action
  checks: SettingChecks
  /** Set while a save stands refused because someone else has changed the same fields. */
  conflict: Rebased<ListRow> | undefined
  shown(row: ListRow): ListRow
  change(rows: readonly ListRow[], change: Change<ListRow>): void
  discard(): void
  confirm(): void
  keepMine(): void
  takeTheirs(): void
}

const none: Drafts<ListRow> = new Map()

/** Each row has a version of its own, so the first one's only tells that the server keeps them. */
function savedOf(values: Record<string, ListRow>): Saved<Record<string, ListRow>> {
  return { values, version: Object.values(values)[0]?.version }
}

export function useEdits(store: RowStore): Edits {
  const { kind, save, reload, showsPlan, checks = { validate: validateEditedSettings } } = store
  const isAgreed = usePreview(kind)
  const action = useAction()
  const [drafts, setDrafts] = useState(none)
  const [theirRows, setTheirRows] = useState<readonly ListRow[]>()
  const conflict = useMemo(() => {
    const moved = theirRows && rebase(drafts, theirRows, keyOf)
    return moved && moved.clashes.length + moved.gone.length > 0 ? moved : undefined
  }, [drafts, theirRows])

  function settle(remaining: Drafts<ListRow>): void {
    setDrafts(remaining)
    setTheirRows(undefined)
  }

  /** Answers with the message of a save, or with nothing when it clashed with someone else's. */
  async function send(sent: Drafts<ListRow>): Promise<string | undefined> {
    const { base, ...edit } = editOf(sent)
    let rows: readonly ListRow[] = []
    const outcome = await saveMerged({
      ...edit,
      base: savedOf(base),
      save: (values) => save(Object.values(values)),
      async read() {
        rows = await reload()
        const edited = rows.filter((row) => sent.has(keyOf(row)))
        return savedOf(Object.fromEntries(edited.map((row) => [keyOf(row), row])))
      },
    }).catch((error) => {
      if (mayHaveBeenDone(error)) setDrafts(markUnanswered(sent))
      throw error
    })
    if (outcome.isSaved) return outcome.result
    setTheirRows(rows)
  }

  async function submit(sent: Drafts<ListRow>): Promise<void> {
    settle(sent)
    if (sent.size === 0) return
    let message: string | undefined
    await action.run(async () => {
      if (showsPlan || (await isAgreed(sent))) message = await send(sent)
      return message
    })
    // Only now has the list been read again, so no row flashes back to its old state.
    if (message !== undefined) setDrafts(none)
  }

  return {
    drafts,
    action,
    checks,
    conflict,
    shown: (row) => withDraft(row, drafts.get(keyOf(row))),
    change(rows, change) {
      action.show(null)
      setDrafts((before) => changeRows(before, rows, change, keyOf))
    },
    discard: () => settle(none),
    confirm: () => void submit(drafts),
    keepMine: () => void submit(conflict?.preferringMine ?? drafts),
    takeTheirs: () => settle(conflict?.preferringTheirs ?? drafts),
  }
}
