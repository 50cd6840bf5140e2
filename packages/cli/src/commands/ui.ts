import { defineCommand } from '../framework/command.ts'
import { UsageError } from '../framework/exit.ts'
import { pick, projectKind } from '../framework/find.ts'

export default defineCommand({
  summary: 'Be on call full screen: from the status to the cause, and act on it',
  description:
    'It opens on the status of all your projects, and has the alarms, values, outbox, history, watchdog, projects and uploads. Only a super admin has the logs. --project narrows it to one project, and a saved project does not. Press ? for the keys, : to jump to a name, and q to quit.',
  section: 'Watch',
  examples: ['velin ui', 'velin ui -p Waterworks', 'velin ui --profile plant'],
  async run(context) {
    const { client, output } = context
    if (!output.isTerminal || !context.io.stdin.isTTY) {
      const hint = 'velin status --watch, or velin logs tail -f'
      throw new UsageError('velin ui needs a terminal.', hint)
    }
    const [{ runUi }, admin] = await Promise.all([
      import('../tui/run.tsx'),
      context.me(),
      // Known from the start, so that a question is there at once for the keys that answer it.
      client.capabilities(),
    ])
    const typed = context.flags.project
    const project = typed ? pick(await context.projects(), typed, projectKind) : undefined
    await runUi({ client, admin, project, colors: output.colors, signal: context.signal })
  },
})
