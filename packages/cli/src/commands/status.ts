import { type Overview, readOverview } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import { exitCodes, UsageError } from '../framework/exit.ts'
import { printStatus, watchStatus } from '../status/print.ts'

/** Milliseconds. A screen that waited longer for a frozen server would go on saying all is well. */
const liveTimeout = 10_000

export default defineCommand({
  summary: 'Show how all your projects and the server stand, and exit 3 if a person is needed',
  description:
    'A person is needed while an alarm waits for an acknowledgement, a device that is in service ' +
    'is silent or partly read, a message is late or has failed, a project cannot be read, or the ' +
    'server does not record, is overloaded or is short of disk or will be in 14 days. ' +
    'Such a message counts for a day, ' +
    'or until a later one reaches its recipient or a test goes out the same way. --project narrows ' +
    'it to one project, and a saved project does not. A terminal gets one screen, worst first, and ' +
    'with --full every project.',
  section: 'Watch',
  json: true,
  options: { watch: { short: 'w', description: 'Keep it live' } },
  examples: [
    'velin status',
    'velin status --watch',
    '# The projects that need a person',
    "velin status --json | jq -r '.projects[] | select(.needs != []) | .name'",
  ],
  async run(context, { watch }) {
    const { client, flags, signal } = context
    // Mostly a shell's variable that is not set.
    if (flags.project === '') throw new UsageError('--project is empty.')
    const projectId = flags.project ? (await context.project()).id : undefined
    const options = { projectId, signal, listProjects: () => context.projects() }
    const overview = await readOverview(client, options)
    if (watch) {
      const impatient = client.with({ retries: 0, timeout: liveTimeout })
      const read = (): Promise<Overview> => readOverview(impatient, options)
      return watchStatus(context, read, overview)
    }
    await printStatus(context, overview)
    return overview.needsPerson ? exitCodes.found : exitCodes.done
  },
})
