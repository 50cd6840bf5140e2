import type { UndoPlan } from '@velin/sdk'
import { confirmPlan, showPlan } from '../changes/follow-change.ts'
import { planCounts } from '../changes/plan-lines.ts'
import { revisionNumber } from '../changes/revision-number.ts'
import { defineCommand } from '../framework/command.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { formatTime } from '../output/time.ts'

const originOf = ({ summary, author, time }: UndoPlan['target']): string =>
  `${summary}, by ${author} at ${formatTime(time)}`

function resultOf({ target, plan, revision }: UndoPlan): object {
  return { applied: revision !== null, revision, undoes: target.revision, ...plan }
}

async function undoTo(context: Context, to: number, dryRun: boolean): Promise<void> {
  const { output } = context
  const { client } = await context.project()
  await context.require('history.undoTo', 'go back to a revision')
  const jsonOf = ({ plan, revision }: UndoPlan) => ({
    applied: revision !== null,
    revision,
    to,
    ...plan,
  })
  const planned = await client.history.undoTo({ revision: to, dryRun: true })
  const { target, plan } = planned
  output.note(`Going back to revision ${to}: ${originOf(target)}`)
  if (dryRun || plan.differences.length === 0) {
    await (output.isJson ? output.json(jsonOf(planned)) : showPlan(output, plan))
    const counts = planCounts(plan, false)
    return output.note(counts ? `Plan: ${counts}. Nothing was changed.` : 'Nothing to take back.')
  }
  await confirmPlan(context, plan, `Take back all that came after revision ${to}?`)
  const done = await client.history.undoTo({ revision: to, expect: plan.fingerprint })
  await output.done(`Went back to revision ${to}, as revision ${done.revision}.`, jsonOf(done))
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
    await context.require('history.undo', 'undo a change')
    const planned = await client.history.planUndo({ revision: chosen })
    const { target, plan } = planned
    output.note(`Taking back revision ${target.revision}: ${originOf(target)}`)
    if (dryRun) {
      await (output.isJson ? output.json(resultOf(planned)) : showPlan(output, plan))
      return output.note(`Plan: ${planCounts(plan, false)}. Nothing was changed.`)
    }
    await confirmPlan(context, plan, `Undo revision ${target.revision}?`)
    const done = await client.history.undo({ revision: target.revision, expect: plan.fingerprint })
    await output.done(
      `Undid revision ${target.revision}, as revision ${done.revision}.`,
      resultOf(done),
    )
  },
})
