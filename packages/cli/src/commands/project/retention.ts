import { assertValid, type Retention } from '@velin/sdk'
import { type RetentionKey, retentionKeys, validateRetention } from '@velin/sdk/internal'
import { runPlanned } from '../../changes/run-planned.ts'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { plural } from '../../output/text.ts'

/** An empty text is mostly a shell's variable that is not set, and must not count as a number. */
function daysOf(flag: string, text: string | undefined): number | null | undefined {
  if (text === undefined) return undefined
  if (text === 'server') return null
  if (text === 'forever') return 0
  if (/^\d+$/.test(text)) return Number(text)
  throw new UsageError(`${flag} takes a number of days, "forever" or "server", and not "${text}".`)
}

function keptText(retention: Retention, key: RetentionKey): string {
  const [own, usual] = [retention[key], retention.server[key]]
  const length = (days: number): string => (days === 0 ? 'for ever' : plural(days, 'day'))
  return own === null
    ? `${length(usual)}, as the server keeps them`
    : `${length(own)} (the server's: ${length(usual)})`
}

export default defineCommand({
  summary: 'Show or change how long the project keeps its recordings',
  description: `DAYS is a number, "forever" (or 0), or "server" for as long as the server's own setting
    says. A shorter time asks first and says how much it deletes, since no undo brings that back.`,
  options: {
    trendDays: { value: 'DAYS', description: 'For trend samples' },
    historyDays: { value: 'DAYS', description: 'For alarms, events and messages' },
    dryRun: { description: 'Show what a change would delete, and change nothing' },
  },
  json: true,
  confirms: true,
  examples: [
    'velin project retention',
    'velin project retention --trend-days 3650 --history-days forever',
    'velin project retention --trend-days server --dry-run',
  ],
  async run(context, { dryRun, ...input }) {
    const edit = {
      trendDays: daysOf('--trend-days', input.trendDays),
      historyDays: daysOf('--history-days', input.historyDays),
    }
    assertValid(validateRetention(edit))
    const isChange = retentionKeys.some((key) => edit[key] !== undefined)
    if (dryRun && !isChange) throw new UsageError('--dry-run needs --trend-days or --history-days.')
    const { client } = await context.project()
    await context.require('retention.get', 'keep a retention for each project')
    if (isChange) {
      const question = 'Shorten the retention? What it deletes cannot be brought back.'
      return runPlanned(context, { dryRun, question }, (consent) =>
        client.retention.set({ ...edit, ...consent }),
      )
    }
    await context.output.details(await client.retention.get(), [
      { header: 'Trend samples', value: (kept) => keptText(kept, 'trendDays') },
      { header: 'Alarms, events, messages', value: (kept) => keptText(kept, 'historyDays') },
    ])
  },
})
