import { defineCommand } from '../framework/command.ts'
import { UsageError } from '../framework/exit.ts'

export default defineCommand({
  summary: 'Watch the server full screen: logs, watchdog, projects and uploads',
  description: 'Press ? for the keys, and q to quit. Only a super admin has the Logs view.',
  section: 'Watch',
  examples: ['velin ui', 'velin ui --profile plant'],
  async run(context) {
    const { client, output } = context
    if (!output.isTerminal || !context.io.stdin.isTTY) {
      const hint = 'velin logs tail -f, or velin watchdog --watch'
      throw new UsageError('velin ui needs a terminal.', hint)
    }
    const [{ runUi }, admin] = await Promise.all([import('../tui/run.tsx'), context.me()])
    await runUi({ client, admin, colors: output.colors, signal: context.signal })
  },
})
