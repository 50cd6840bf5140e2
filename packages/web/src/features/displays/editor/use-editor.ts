import { type FieldErrors, validateDisplay } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { boundErrors } from '@velin/sdk/internal'
import { type Dispatch, useMemo, useReducer, useState } from 'react'
import { focusUnclearNumber } from '../../../ui/NumberField.tsx'
import { elementErrors } from '../model/bounds.ts'
import { chosenItems, type Draft, type Ids } from '../model/draft.ts'
import { type EditorAction, editorReducer, startEditing } from '../model/editor-state.ts'

export type PanelTab = 'display' | 'properties' | 'elements'

/** A display being edited, and the ways to change it. */
export interface EditorHandle {
  draft: Draft
  selection: Ids
  /** The selected items. */
  chosen: Item[]
  canUndo: boolean
  canRedo: boolean
  dispatch: Dispatch<EditorAction>
  edit(draft: Draft, options?: { selection?: Ids; gesture?: string }): void
  select(ids: Iterable<string>): void
  tab: PanelTab
  setTab(tab: PanelTab): void
  /** What is wrong in the display's fields, from the first attempt to save on. */
  errors: FieldErrors
  /** What is wrong in the selected elements. */
  chosenErrors: FieldErrors
  /** Whether the display can be saved. If not, the faulty field is brought into view. */
  validate(): boolean
}

export function useEditor(first: Draft): EditorHandle {
  const [state, dispatch] = useReducer(editorReducer, first, startEditing)
  const [tab, setTab] = useState<PanelTab>('display')
  const [wasSubmitted, setSubmitted] = useState(false)
  const { draft, selection } = state
  const errors = { ...validateDisplay(draft.fields), ...boundErrors(draft.fields, first.fields) }
  const chosen = useMemo(() => chosenItems(draft, selection), [draft, selection])
  const errorsOf = (item: Item) => Object.entries(elementErrors(item, first))

  // The panel follows the selection, but not away from the list that it is being picked from.
  const follow = (keys: Ids): void =>
    setTab((now) => (now === 'elements' ? now : keys.size > 0 ? 'properties' : 'display'))

  return {
    draft,
    selection,
    chosen,
    canUndo: state.past.length > 0,
    canRedo: state.future.length > 0,
    dispatch,
    edit(next, options) {
      dispatch({ type: 'edit', draft: next, ...options })
      if (options?.selection) follow(options.selection)
    },
    select(keys) {
      const next = new Set(keys)
      dispatch({ type: 'select', selection: next })
      follow(next)
    },
    tab,
    setTab,
    errors: wasSubmitted ? errors : {},
    chosenErrors: Object.fromEntries(chosen.flatMap(errorsOf)),
    validate() {
      if (focusUnclearNumber()) return false
      setSubmitted(true)
      if (Object.keys(errors).length > 0) {
        setTab('display')
      } else {
        const faulty = draft.items.find((item) => errorsOf(item).length > 0)
        if (!faulty) return true
        dispatch({ type: 'select', selection: new Set([faulty.id]) })
        setTab('properties')
      }
      requestAnimationFrame(() => {
        document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
      })
      return false
    },
  }
}
