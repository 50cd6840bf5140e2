import { type AuditEntry, isVelinError, type VelinClient } from '@velin/sdk'
import { isPattern, matchName, meantAmong, nameMatcher } from '@velin/sdk/internal'
import { listNamed } from '../definitions/names.ts'
import { defineCommand } from '../framework/command.ts'
import { CommandError } from '../framework/exit.ts'
import { count } from '../framework/parsers.ts'
import { perhaps } from '../framework/unknown-name.ts'
import type { Column } from '../output/columns.ts'
import { withLocalTimes } from '../output/time.ts'
import { readNewest, requireSearch, searchOption } from './alarm/history-listing.ts'

const tokenColumn: Column<AuditEntry> = { header: 'Token', value: (entry) => entry.token ?? '' }

interface Query {
  limit: number
  actor?: string
  search?: string
  before?: number
}

async function read(client: VelinClient, query: Query): Promise<AuditEntry[]> {
  const { actor, limit, search } = query
  if (!actor || !isPattern(actor)) return client.audit.list(query)
  const fits = nameMatcher(actor)
  return readNewest(
    limit,
    ({ before = query.before, ...page }) => client.audit.list({ ...page, before, search }),
    (entry) => fits(entry.actor),
  )
}

/** An actor is right when an account has the name, or the trail does: the account may be gone. */
async function entriesOf(client: VelinClient, query: Query): Promise<AuditEntry[]> {
  const { actor } = query
  const entries = await read(client, query)
  if (!actor || entries.length > 0) return entries
  const accounts = await Promise.all([client.admins.list(), client.users.list()]).catch((error) => {
    // A limited token reads the trail, and no account.
    if (isVelinError(error, 'forbidden')) return []
    throw error
  })
  const usernames = accounts.flat().map(({ username }) => username)
  if (matchName(usernames, actor, String).length > 0) return []
  if ((await read(client, { actor, limit: 1 })).length > 0) return []
  const fault = `The trail has nobody called "${actor}".`
  throw new CommandError(perhaps(fault, meantAmong(actor, usernames)), { code: 'not-found' })
}

export default defineCommand({
  summary: 'Read the trail of accounts, rights and sign-ins',
  section: 'Administer',
  description: 'Newest first. Only a super admin may read it.',
  options: {
    limit: { short: 'n', value: 'COUNT', parse: count, default: '50', description: 'How many' },
    actor: { value: 'NAME', description: 'Only what this account did. * and ? match' },
    ...searchOption,
    before: { value: 'ID', parse: count, description: 'Only entries older than this one' },
  },
  json: true,
  examples: ['velin audit', 'velin audit --actor engineer -n 500 --json'],
  async run(context, input) {
    const { client, output } = context
    await requireSearch(context, input.search)
    const entries = await entriesOf(client, input)
    const columns: Column<AuditEntry>[] = [
      { header: 'Id', value: (entry) => entry.id, align: 'right' },
      { header: 'Time', value: (entry) => entry.time },
      { header: 'Who', value: (entry) => entry.actor },
      { header: 'From', value: (entry) => entry.address },
      { header: 'Action', value: (entry) => entry.action },
      { header: 'Subject', value: (entry) => entry.subject },
      {
        header: 'Detail',
        value: ({ detail }) => (detail && output.isTerminal ? withLocalTimes(detail) : detail),
      },
      ...(entries.some(({ token }) => token) ? [tokenColumn] : []),
    ]
    const isNamed = Boolean(input.actor)
    await listNamed(output, entries, columns, { empty: 'There is nothing to list.', isNamed })
  },
})
