import type { Draft, Ids } from './draft.ts'

/** What undo brings back. */
interface Moment {
  draft: Draft
  selection: Ids
}

export interface EditorState extends Moment {
  past: readonly Moment[]
  future: readonly Moment[]
  /** The gesture that made the last change. More changes of it join the same undo step. */
  gesture: string | undefined
}

export type EditorAction =
  | { type: 'edit'; draft: Draft; selection?: Ids; gesture?: string }
  | { type: 'select'; selection: Ids }
  /** Takes back the gesture that is under way, and leaves nothing to redo. */
  | { type: 'cancel'; gesture: string }
  | { type: 'undo' | 'redo' }

const undoSteps = 200

export function startEditing(draft: Draft): EditorState {
  return { draft, selection: new Set(), past: [], future: [], gesture: undefined }
}

function present(ids: Ids, { items }: Draft): Ids {
  const kept = items.filter(({ id }) => ids.has(id))
  return kept.length === ids.size ? ids : new Set(kept.map(({ id }) => id))
}

export function editorReducer(state: EditorState, action: EditorAction): EditorState {
  const { past, future } = state
  const now: Moment = { draft: state.draft, selection: state.selection }
  switch (action.type) {
    case 'select':
      return { ...state, selection: action.selection, gesture: undefined }
    case 'edit': {
      const { draft, selection = state.selection, gesture } = action
      if (draft === state.draft) return state
      const continues = gesture !== undefined && gesture === state.gesture
      return {
        draft,
        selection: present(selection, draft),
        past: continues ? past : [...past.slice(1 - undoSteps), now],
        future: [],
        gesture,
      }
    }
    case 'cancel':
      if (action.gesture !== state.gesture) return state
      return { ...editorReducer(state, { type: 'undo' }), future: [] }
    case 'undo': {
      const previous = past.at(-1)
      if (!previous) return state
      return { ...previous, past: past.slice(0, -1), future: [now, ...future], gesture: undefined }
    }
    case 'redo': {
      const [next, ...later] = future
      return next ? { ...next, past: [...past, now], future: later, gesture: undefined } : state
    }
  }
}
