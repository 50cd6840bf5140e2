import { defineCommand } from '../../framework/command.ts'
import {
  limitOption,
  rangeOptions,
  readNewest,
  requireSearch,
  searchOption,
} from '../alarm/history-listing.ts'

const tones = {
  pending: 'warning',
  sent: undefined,
  failed: 'bad',
  notSent: 'warning',
  digested: 'muted',
} as const

export default defineCommand({
  summary: 'List the outbox with the state of each message, newest first',
  aliases: ['ls'],
  json: true,
  options: {
    ...rangeOptions,
    unsent: { description: 'Only what is pending, failed or not sent' },
    ...searchOption,
    ...limitOption,
  },
  examples: ['velin notification list --unsent'],
  async run(context, { since, until, unsent, search, limit }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('notifications.list', 'show notifications')
    await requireSearch(context, search)
    const [setup, messages] = await Promise.all([
      client.notifications.setup(),
      readNewest(limit, (page) =>
        client.notifications.list({ from: since, to: until, unsent, search, ...page }),
      ),
    ])
    await output.list(
      messages,
      [
        { header: 'Time', value: (message) => message.time },
        { header: 'State', value: (message) => message.state, tone: ({ state }) => tones[state] },
        { header: 'To', value: (message) => message.recipient },
        { header: 'Subject', value: (message) => message.subject },
        { header: 'Tries', value: (message) => message.attempts, align: 'right' },
        { header: 'Detail', value: (message) => message.detail },
      ],
      search ? 'Nothing matches.' : 'There is no message.',
    )
    if (setup.heldBack)
      output.warn('No notification goes out while the project is New or Suspended.')
  },
})
