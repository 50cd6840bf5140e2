import type { AuditEntry } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import { count } from '../framework/parsers.ts'
import type { Column } from '../output/columns.ts'
import { requireSearch, searchOption } from './alarm/history-listing.ts'

const tokenColumn: Column<AuditEntry> = { header: 'Token', value: (entry) => entry.token ?? '' }

export default defineCommand({
  summary: 'Read the trail of accounts, rights and sign-ins',
  section: 'Administer',
  description: 'Newest first. Only a super admin may read it.',
  options: {
    limit: { short: 'n', value: 'COUNT', parse: count, default: '50', description: 'How many' },
    actor: { value: 'NAME', description: 'Only what this account did' },
    ...searchOption,
    before: { value: 'ID', parse: count, description: 'Only entries older than this one' },
  },
  json: true,
  examples: ['velin audit', 'velin audit --actor engineer -n 500 --json'],
  async run(context, input) {
    const { client, output } = context
    await requireSearch(context, input.search)
    const entries = await client.audit.list(input)
    await output.list(entries, [
      { header: 'Id', value: (entry) => entry.id, align: 'right' },
      { header: 'Time', value: (entry) => entry.time },
      { header: 'Who', value: (entry) => entry.actor },
      { header: 'From', value: (entry) => entry.address },
      { header: 'Action', value: (entry) => entry.action },
      { header: 'Subject', value: (entry) => entry.subject },
      { header: 'Detail', value: (entry) => entry.detail },
      ...(entries.some(({ token }) => token) ? [tokenColumn] : []),
    ])
  },
})
