import {
  isInService,
  type OutboxMessage,
  projectStatusName,
  readAcrossProjects,
  type VelinClient,
} from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import type { Column } from '../../output/columns.ts'
import {
  allProjects,
  allProjectsOption,
  assertAllRead,
  mutedText,
  partlyEmpty,
  projectColumn,
} from '../../status/all-projects.ts'
import {
  limitOption,
  rangeOptions,
  readNewest,
  requireSearch,
  searchOption,
} from '../alarm/history-listing.ts'
import { messageColumns, pipedColumns } from './columns.ts'

interface Listing {
  read(client: VelinClient): Promise<OutboxMessage[]>
  limit: number
  empty: string
}

/** Beside a project's name, a subject would be cut before it came to its alarm. */
const narrowColumns: Column<OutboxMessage>[] = [
  messageColumns.time,
  messageColumns.state,
  messageColumns.to,
  { header: 'About', value: (one) => one.variable ?? one.device ?? one.about ?? one.subject },
  messageColumns.detail,
]

async function listOne(
  { output }: Context,
  client: VelinClient,
  { read, empty }: Listing,
): Promise<void> {
  const [setup, messages] = await Promise.all([client.notifications.setup(), read(client)])
  const columns = output.isTerminal ? Object.values(messageColumns) : pipedColumns
  await output.list(messages, columns, empty)
  if (setup.heldBack) output.warn('No notification goes out while the project is New or Suspended.')
}

async function listAll(context: Context, { read, limit, empty }: Listing): Promise<void> {
  const { output } = context
  const projects = await allProjects(context)
  const { rows, unread } = await readAcrossProjects(context.client, projects, read)
  const newest = rows.sort((a, b) => b.time.getTime() - a.time.getTime()).slice(0, limit)
  const isWide = (context.io.stdout.columns || 80) >= 120
  const shown = isWide ? Object.values(messageColumns) : narrowColumns
  const columns = output.isTerminal ? shown : pipedColumns
  await output.list(newest, [projectColumn, ...columns], unread.length > 0 ? partlyEmpty : empty)
  // One project's flood would otherwise hide the others without a word.
  if (limit > 0 && rows.length >= limit)
    output.note(`These are the newest ${limit}. --limit lists any others.`)
  for (const { name, status } of projects) {
    if (!isInService(status)) output.warn(mutedText(name, projectStatusName(status)))
  }
  assertAllRead(unread)
}

export default defineCommand({
  summary: 'List the outbox with the state of each message, newest first',
  aliases: ['ls'],
  json: true,
  options: {
    ...rangeOptions,
    unsent: { description: 'Only what is pending, failed or not sent' },
    ...searchOption,
    ...limitOption,
    ...allProjectsOption,
  },
  examples: [
    'velin notification list --unsent',
    'velin notification list --unsent --all-projects --since 1d',
  ],
  async run(context, { since, until, unsent, search, limit, allProjects: isAll }) {
    const scope = isAll ? undefined : await context.project()
    await context.require('notifications.list', 'show notifications')
    await requireSearch(context, search)
    const read: Listing['read'] = (client) =>
      readNewest(limit, (page) =>
        client.notifications.list({ from: since, to: until, unsent, search, ...page }),
      )
    const empty = search ? 'Nothing matches.' : 'There is no message.'
    const listing = { read, limit, empty }
    return scope ? listOne(context, scope.client, listing) : listAll(context, listing)
  },
})
