import { type EditSides, isVelinError, mayHaveBeenDone } from '@velin/sdk'
import { type Choose, itemDifference, otherKeysOf, sameJson } from '@velin/sdk/internal'
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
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
import { type DraftMerge, mergeDrafts, rebaseOver } from '../model/merge.ts'
import { useSavingTexts } from './saving-texts.ts'
import type { EditorHandle } from './use-editor.ts'

/** What an edit is measured against. */
interface Standing {
  /** The stored display that the changes were made to. */
  base: Draft
  /** What the saves without an answer sent, which is nobody else's work if it turns up stored. */
  unanswered: Draft[]
}

export interface Saving {
  action: Action
  base: Draft
  /** What a save has run into: someone else's that clashes with it. */
  clashing: Omit<EditSides<Draft>, 'mine'> | undefined
  /** Whether a save has found that it is no longer there. */
  isRemoved: boolean
  isChanged: boolean
  /** Whether this editor has saved it. */
  isSaved: boolean
  save(): void
  /** Settles the clashes and goes on over the other's work, with a save or without. */
  settle(choose: Choose, then: 'save' | 'edit'): void
}

/** Where a display, or a pattern of displays, is kept. */
export interface DisplayStore<Stored> {
  read(): Promise<Stored>
  /** Tells whether it was saved, since the admin may call that off. */
  write(edited: Stored): Promise<boolean>
}

const mostTries = 5

const isStoredAs = (a: Draft, b: Draft): boolean => sameJson(contentOf(a), contentOf(b))

/** Saves an edited display together with what others have saved meanwhile, unless the two clash. */
export function useSaving<Stored extends DisplayContent>(
  editor: EditorHandle,
  opened: Draft,
  store: DisplayStore<Stored>,
): Saving {
  const t = useSavingTexts()
  const messages = useMessages()
  const action = useAction()
  const [standing, setStanding] = useState<Standing>({ base: opened, unanswered: [] })
  const [clashing, setClashing] = useState<Saving['clashing']>()
  const [isRemoved, setRemoved] = useState(false)
  const [isSaved, setSaved] = useState(false)
  const isChanged = standing.unanswered.length > 0 || !isSameDraft(editor.draft, standing.base)

  // The admin can go on drawing while a save waits for the server.
  const latest = useRef(editor.draft)
  useLayoutEffect(() => {
    latest.current = editor.draft
  }, [editor.draft])

  // "Saved" must not stay on screen above changes that are not.
  const dropSuccess = useEffectEvent(() => action.outcome?.tone === 'success' && action.show(null))
  useEffect(() => {
    if (isChanged) dropSuccess()
  }, [isChanged])

  function adopt(from: Standing, theirs: Draft, merge: DraftMerge, choose: Choose): Standing {
    const draft = merge.settle(choose)
    editor.dispatch({ type: 'merge', draft, rebase: rebaseOver({ ...from, theirs }) })
    latest.current = draft
    const next = { base: theirs, unanswered: [] }
    setStanding(next)
    setClashing(undefined)
    return next
  }

  /** What has come in from others, in sentences. */
  function newsOf({ base, unanswered }: Standing, theirs: Draft): string[] {
    if (unanswered.some((sent) => isStoredAs(sent, theirs))) return []
    const { added, removed, changed, restacked } = itemDifference(base.items, theirs.items)
    const touched = new Set([
      ...added,
      ...removed,
      ...changed.map((one) => one.after),
      ...restacked,
    ])
    const ownOf = ({ fields, source }: Draft) => [fields, otherKeysOf(source)]
    if (touched.size === 0 && sameJson(ownOf(base), ownOf(theirs))) return []
    const { name } = theirs.fields
    const isRenamed = [base, ...unanswered].every(({ fields }) => fields.name !== name)
    const count = unanswered.length > 0 ? 0 : touched.size
    return [t.merged(count), ...(isRenamed ? [t.renamed(name)] : [])]
  }

  async function write(start: Standing, told: string[] = []): Promise<Done> {
    let [from, details] = [start, told]
    for (let tries = 1; ; tries++) {
      // Asking first also protects the work of others on a server that keeps no versions.
      const present = await store.read()
      setRemoved(false)
      const theirs = draftOf(present)
      if (!isStoredAs(theirs, from.base)) {
        const merge = mergeDrafts({ ...from, mine: latest.current, theirs })
        if (merge.clashes.length > 0) {
          const found = { ...from, theirs }
          // The choices that were made stay, as long as they are about the same save.
          return setClashing((shown) => (shown && isStoredAs(shown.theirs, theirs) ? shown : found))
        }
        details = [...new Set([...details, ...newsOf(from, theirs)])]
        from = adopt(from, theirs, merge, () => 'mine')
      }
      setClashing(undefined)
      const draft = latest.current
      try {
        const isThere = isStoredAs(draft, theirs)
        if (!isThere && !(await store.write({ ...present, ...contentOf(draft) }))) {
          return details.length > 0 ? { tone: 'info', message: t.notSavedYet, details } : undefined
        }
      } catch (error) {
        if (isVelinError(error, 'stale', 'not-found') && tries < mostTries) continue
        if (mayHaveBeenDone(error))
          setStanding({ ...from, unanswered: [...from.unanswered, draft] })
        throw error
      }
      setStanding({ base: draft, unanswered: [] })
      setSaved(true)
      return { tone: 'success', message: messages.displayEdited, details }
    }
  }

  function run(from: Standing, told?: string[]): void {
    const work = (): Promise<Done> =>
      write(from, told).catch((error) => {
        if (!isVelinError(error, 'not-found')) throw error
        setClashing(undefined)
        setRemoved(true)
      })
    void action.run(work, { refresh: false })
  }

  return {
    action,
    base: standing.base,
    clashing,
    isRemoved,
    isChanged,
    isSaved,
    save() {
      if (action.pending) return
      if (!editor.validate()) return action.show(null)
      if (!isChanged) return action.show({ tone: 'info', message: messages.noChanges })
      const name = editor.draft.fields.name.trim()
      if (name !== editor.draft.fields.name) {
        latest.current = withFields(editor.draft, { name })
        editor.edit(latest.current)
      }
      run(standing)
    },
    settle(choose, then) {
      if (!clashing || action.pending || (then === 'save' && !editor.validate())) return
      const { theirs } = clashing
      const details = newsOf(standing, theirs)
      const merge = mergeDrafts({ ...clashing, mine: editor.draft })
      const from = adopt(standing, theirs, merge, choose)
      if (then === 'save') return run(from, details)
      const message = isSameDraft(latest.current, theirs) ? t.asStored : t.notSavedYet
      action.show({ tone: 'info', message, details })
    },
  }
}
