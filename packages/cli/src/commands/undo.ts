import type { UndoPlan } from '@velin/sdk'
import { confirmPlan, showPlan } from '../changes/follow-change.ts'
import { planCounts } from '../changes/plan-lines.ts'
import { revisionNumber } from '../changes/revision-number.ts'
import { planUndo, planUndoTo } from '../changes/undoing.ts'
import { defineCommand } from '../framework/command.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'

function resultOf({ target, plan, revision }: UndoPlan): object {
  return { applied: revision !== null, revision, undoes: target.revision, ...plan }
}

async function undoTo(context: Context, to: number, dryRun: boolean): Promise<void> {
  const { output } = context
  const { client } = await context.project()
  const jsonOf = ({ plan, revision }: UndoPlan) => ({
    applied: revision !== null,
    revision,
    to,
    ...plan,
  })
  const { planned, heading, question, store } = await planUndoTo(client, to)
  const { plan } = planned
  output.note(heading)
  if (dryRun || plan.differences.length === 0) {
    await (output.isJson ? output.json(jsonOf(planned)) : showPlan(output, plan))
    const counts = planCounts(plan, false)
    return output.note(counts ? `Plan: ${counts}. Nothing was changed.` : 'Nothing to take back.')
  }
  await confirmPlan(context, plan, question)
  const { done, message } = await store()
  await output.done(message, jsonOf(done))
}

export default defineCommand({
  summary: 'Take back one change, or all since a revision, as a new change',
  description:
    'Without a revision it takes back your own latest change, and a second undo walks further ' +
    'back. It refuses when a later change depends on that one, and it never grants access.',
  section: 'Change safely',
  json: true,
  confirms: true,
  arguments: { revision: { description: 'Its number in velin history', optional: true } },
  options: {
    to: { value: 'REVISION', description: 'Take back all that came after it, by anyone' },
    dryRun: { description: 'Show what it would do, and change nothing' },
  },
  examples: ['velin undo', 'velin undo 42 --dry-run', 'velin undo 42 --yes', 'velin undo --to 40'],
  async run(context, { revision, to, dryRun }) {
    if (to !== undefined && revision !== undefined) {
      throw new UsageError('Give a revision or --to, not both.')
    }
    if (to !== undefined) return undoTo(context, revisionNumber(to), dryRun)
    const { output } = context
    const chosen = revision === undefined ? undefined : revisionNumber(revision)
    const { client } = await context.project()
    const { planned, heading, question, store } = await planUndo(client, chosen)
    const { plan } = planned
    output.note(heading)
    if (dryRun) {
      await (output.isJson ? output.json(resultOf(planned)) : showPlan(output, plan))
      return output.note(`Plan: ${planCounts(plan, false)}. Nothing was changed.`)
    }
    await confirmPlan(context, plan, question)
    const { done, message } = await store()
    await output.done(message, resultOf(done))
  },
})
