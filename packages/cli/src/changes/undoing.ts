import type { UndoPlan, VelinClient } from '@velin/sdk'
import { requireFeature } from '../framework/require.ts'
import { formatTime } from '../output/time.ts'

/** An undo that is planned, with the words in which a command and the UI tell of it. */
export interface Undoing {
  planned: UndoPlan
  heading: string
  question: string
  /** Stores exactly the plan, or nothing. */
  store(): Promise<{ done: UndoPlan; message: string }>
}

const originOf = ({ summary, author, time }: UndoPlan['target']): string =>
  `${summary}, by ${author} at ${formatTime(time)}`

/** Of one revision, by default the admin's own latest. */
export async function planUndo(client: VelinClient, chosen?: number): Promise<Undoing> {
  await requireFeature(client, 'history.undo', 'undo a change')
  const planned = await client.history.planUndo({ revision: chosen })
  const { revision } = planned.target
  return {
    planned,
    heading: `Taking back revision ${revision}: ${originOf(planned.target)}`,
    question: `Undo revision ${revision}?`,
    async store() {
      const done = await client.history.undo({ revision, expect: planned.plan.fingerprint })
      return { done, message: `Undid revision ${revision}, as revision ${done.revision}.` }
    },
  }
}

/** Of all that came after a revision. */
export async function planUndoTo(client: VelinClient, revision: number): Promise<Undoing> {
  await requireFeature(client, 'history.undoTo', 'go back to a revision')
  const planned = await client.history.undoTo({ revision, dryRun: true })
  return {
    planned,
    heading: `Going back to revision ${revision}: ${originOf(planned.target)}`,
    question: `Take back all that came after revision ${revision}?`,
    async store() {
      const done = await client.history.undoTo({ revision, expect: planned.plan.fingerprint })
      return { done, message: `Went back to revision ${revision}, as revision ${done.revision}.` }
    },
  }
}
