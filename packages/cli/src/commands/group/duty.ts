import { dutyPeriods } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { exitCodes, UsageError } from '../../framework/exit.ts'
import { duration } from '../../framework/parsers.ts'
import { formatProjectMinute } from '../../output/project-time.ts'
import { dutyClient, findGroup } from './groups.ts'
import { momentAt, projectTime, whyText } from './times.ts'

const longest = 366 * 86_400_000

export default defineCommand({
  summary: 'Say who is on duty, now or at another time',
  description: `A time without a zone is on the project's clock, and so are those in the table. It
    exits with 3 if a group has nobody on duty at any of that time.`,
  arguments: { group: { description: 'Its id or name. By default all groups', optional: true } },
  options: {
    at: { value: 'TIME', parse: projectTime, shownDefault: 'now', description: 'From when' },
    for: { value: 'DURATION', parse: duration, description: 'List each handover for so long' },
  },
  json: true,
  examples: [
    'velin group duty',
    "velin group duty 'East duty' --at '2027-03-28 02:30'",
    "velin group duty 'East duty' --for 2w",
  ],
  async run(context, input) {
    const { output } = context
    if ((input.for ?? 0) > longest) throw new UsageError('Give --for at most 1y.')
    const client = await dutyClient(context)
    const [groups, { timeZone }] = await Promise.all([
      input.group === undefined ? client.groups.list() : findGroup(client, input.group),
      client.locale.get(),
    ])
    const from = momentAt(client, input.at, timeZone)
    const rows = [groups].flat().flatMap((group) =>
      dutyPeriods(group, { from, to: from + (input.for ?? 0) }, timeZone).map((period) => ({
        group: group.name,
        ...period,
      })),
    )
    const dayOf = (time: Date): string =>
      time.toLocaleDateString('en', { timeZone, weekday: 'short' })
    const shown = (time: Date): string | Date =>
      output.isTerminal ? `${dayOf(time)} ${formatProjectMinute(time, timeZone)}` : time
    await output.list(
      rows,
      [
        { header: 'Group', value: (row) => row.group },
        { header: `From (${timeZone})`, value: (row) => shown(row.from) },
        { header: 'Until', value: (row) => row.to && shown(row.to) },
        {
          header: 'On duty',
          value: ({ onDuty }) =>
            onDuty.length > 0 ? onDuty.map((one) => `${one.member} (${whyText(one)})`) : 'nobody',
          tone: ({ onDuty }) => (onDuty.length > 0 ? undefined : 'warning'),
        },
      ],
      'There is no group. Add one with: velin group add NAME MEMBER...',
    )
    return rows.some(({ onDuty }) => onDuty.length === 0) ? exitCodes.found : undefined
  },
})
