import { type Draft, type Ids, isSameDraft } from './draft.ts'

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
  /** For each save of someone else that was merged in, what brings an older draft up to it. */
  rebases: readonly Rebase[]
}

type Rebase = (draft: Draft) => Draft

export type EditorAction =
  | { type: 'edit'; draft: Draft; selection?: Ids; gesture?: string }
  | { type: 'select'; selection: Ids }
  /** Takes back the gesture that is under way, and leaves nothing to redo. */
  | { type: 'cancel'; gesture: string }
  | { type: 'undo' | 'redo' }
  /** Goes on with a draft that has someone else's work in it. That is no step, so no undo takes it back. */
  | { type: 'merge'; draft: Draft; rebase: Rebase }

const undoSteps = 200

export function startEditing(draft: Draft): EditorState {
  return { draft, selection: new Set(), past: [], future: [], gesture: undefined, rebases: [] }
}

/** A draft with all that was merged in since it was made. Steps are rebased only once they are needed. */
function upToDate(draft: Draft, { rebases }: EditorState): Draft {
  const missed = rebases.slice(draft.merges)
  if (missed.length === 0) return draft
  return { ...missed.reduce((older, rebase) => rebase(older), draft), merges: rebases.length }
}

/** The nearest of some steps that still changes something, and those beyond it. */
function nearest(steps: readonly Moment[], state: EditorState): [Moment?, ...Moment[]] {
  for (const [index, step] of steps.entries()) {
    const draft = upToDate(step.draft, state)
    if (draft !== step.draft && isSameDraft(draft, state.draft)) continue
    return [{ draft, selection: present(step.selection, draft) }, ...steps.slice(index + 1)]
  }
  return []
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
      const { selection = state.selection, gesture } = action
      if (action.draft === state.draft) return state
      // A drag that began before a merge still works on the draft that it began with.
      const draft = upToDate(action.draft, state)
      const continues = gesture !== undefined && gesture === state.gesture
      return {
        ...state,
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
      const [previous, ...earlier] = nearest(past.toReversed(), state)
      if (!previous) return past.length > 0 ? { ...state, past: [] } : state
      const steps = { past: earlier.reverse(), future: [now, ...future] }
      return { ...state, ...previous, ...steps, gesture: undefined }
    }
    case 'redo': {
      const [next, ...later] = nearest(future, state)
      if (!next) return future.length > 0 ? { ...state, future: [] } : state
      return { ...state, ...next, past: [...past, now], future: later, gesture: undefined }
    }
    case 'merge': {
      const { rebases } = state
      return {
        ...state,
        draft: { ...action.draft, merges: rebases.length + 1 },
        selection: present(state.selection, action.draft),
        rebases: [...rebases, action.rebase],
      }
    }
  }
}
