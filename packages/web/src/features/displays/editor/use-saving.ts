import { isVelinError, mayHaveBeenDone } from '@velin/sdk'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { useMessages } from '../../../i18n/messages.ts'
import { type Action, type Done, useAction } from '../../../ui/action.ts'
import {
  contentOf,
  type DisplayContent,
  type Draft,
  draftOf,
  isSameDraft,
  withFields,
} from '../model/draft.ts'
import { mergeDrafts } from '../model/merge.ts'
import { useTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'

interface Saving {
  action: Action
  /** The stored display that the changes were made to. */
  base: Draft
  /** What someone else has saved since, once a save has run into it. */
  theirs: Draft | undefined
  isChanged: boolean
  /** Whether what is stored is no longer what was opened. */
  isSaved: boolean
  save(): void
  keepMine(): void
  takeTheirs(): void
}

/** Where a display, or a pattern of displays, is kept. */
export interface DisplayStore<Stored> {
  read(): Promise<Stored>
  /** Tells whether it was saved, since the admin may call that off. */
  write(edited: Stored): Promise<boolean>
}

/** Saves an edited display, but never over a version that the admin has not seen. */
export function useSaving<Stored extends DisplayContent>(
  editor: EditorHandle,
  opened: Stored,
  store: DisplayStore<Stored>,
): Saving {
  const t = useTexts()
  const messages = useMessages()
  const action = useAction()
  const [stored, setStored] = useState(opened)
  const [newer, setNewer] = useState<Stored>()
  // What the saves without an answer sent, which is nobody else's work if it turns up stored.
  const [unanswered, setUnanswered] = useState<Draft[]>([])
  const base = useMemo(() => draftOf(stored), [stored])
  const theirs = useMemo(() => newer && draftOf(newer), [newer])
  const isChanged = unanswered.length > 0 || !isSameDraft(editor.draft, base)

  // "Saved" must not stay on screen above changes that are not.
  const dropSuccess = useEffectEvent(() => action.outcome?.tone === 'success' && action.show(null))
  useEffect(() => {
    if (isChanged) dropSuccess()
  }, [isChanged])

  async function write(draft: Draft, over: Stored, isRetry = false): Promise<Done> {
    const content = contentOf(draft)
    // Asking first also protects the work of others on a server that keeps no versions.
    const present = await store.read()
    const found = draftOf(present)
    const isKnown = [draftOf(over), ...unanswered].some((known) => isSameDraft(found, known))
    if (!isKnown) return setNewer(present)
    try {
      if (!(await store.write({ ...present, ...content }))) return
    } catch (error) {
      if (isVelinError(error, 'stale') && !isRetry) return write(draft, over, true)
      if (mayHaveBeenDone(error)) setUnanswered([...unanswered, draft])
      throw error
    }
    adopt({ ...present, ...content })
    return messages.displayEdited
  }

  function run(work: () => Promise<Done>): void {
    if (!action.pending) void action.run(work, { refresh: false })
  }

  function adopt(display: Stored): void {
    setStored(display)
    setNewer(undefined)
    setUnanswered([])
  }

  return {
    action,
    base,
    theirs,
    isChanged,
    isSaved: stored !== opened,
    save() {
      if (!editor.validate()) return action.show(null)
      if (!isChanged) {
        return action.show({ tone: 'info', message: messages.noChanges })
      }
      const draft = withFields(editor.draft, { name: editor.draft.fields.name.trim() })
      if (draft.fields.name !== editor.draft.fields.name) editor.edit(draft)
      run(() => write(draft, stored))
    },
    keepMine() {
      if (!newer || !theirs) return
      const { draft, toReview } = mergeDrafts(base, editor.draft, theirs)
      editor.edit(draft, { selection: toReview })
      adopt(newer)
      if (toReview.size > 0) action.show({ tone: 'warning', message: t.reviewMerged })
      else run(() => write(draft, newer))
    },
    takeTheirs() {
      if (!newer || !theirs) return
      editor.edit(theirs, { selection: new Set() })
      adopt(newer)
    },
  }
}
