import type { AlarmReplay, ReplayedAlarm } from '@velin/sdk'
import type { Cell, Column } from '../../output/columns.ts'
import type { Output } from '../../output/output.ts'
import { formatDuration, plural } from '../../output/text.ts'

type Side = 'today' | 'proposed'

/** A variable, or all that have samples. */
interface Row {
  name: string
  alarms: ReplayedAlarm[]
}

const lackTexts = { noTrend: 'no trend', noSamples: 'no samples', otherValue: 'read otherwise' }

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0)

/** Empty where there is nothing to add up, since 0 would promise quiet. */
function total({ alarms }: Row, side: Side, key: 'raised' | 'seconds'): number | null {
  const known = alarms.flatMap((alarm) => alarm[side]?.[key] ?? [])
  return known.length > 0 ? sum(known) : null
}

function noteOf({ alarms: [alarm, ...others] }: Row): string {
  if (!alarm || others.length > 0) return ''
  const { lack, today, proposed } = alarm
  if (!proposed) return lack ? lackTexts[lack] : 'not replayed'
  const levels = Object.entries(proposed.levels).map(([level, count]) => `${count} ${level}`)
  return [
    ...(levels.length > 1 ? levels : []),
    ...(proposed.wasOn ? ['on at the start'] : []),
    ...(today ? [] : ['no alarm today']),
  ].join(', ')
}

function lengthFor({ isTerminal }: Output): (seconds: number | null) => Cell {
  return (seconds) => (isTerminal && seconds !== null ? formatDuration(seconds * 1000) : seconds)
}

function printCounts(output: Output, { from, to, alarms }: AlarmReplay): Promise<void> {
  const length = lengthFor(output)
  const seconds = (to.getTime() - from.getTime()) / 1000
  function covered(row: Row): Cell {
    const share = sum(row.alarms.map((one) => one.coveredSeconds)) / row.alarms.length / seconds
    const percent = Math.floor(share * 100 + 1e-9)
    if (!output.isTerminal) return percent
    return percent === 0 && share > 0 ? '<1%' : `${percent}%`
  }
  const figures: Column<Row>[] = [
    { header: 'Today', value: (row) => total(row, 'today', 'raised') },
    { header: 'Proposed', value: (row) => total(row, 'proposed', 'raised') },
    { header: 'On today', value: (row) => length(total(row, 'today', 'seconds')) },
    { header: 'On proposed', value: (row) => length(total(row, 'proposed', 'seconds')) },
    { header: 'Samples', value: (row) => sum(row.alarms.map(({ samples }) => samples)) },
    { header: 'Cover', value: covered },
  ]
  const rows = alarms.map((alarm) => ({ name: alarm.variable, alarms: [alarm] }))
  const replayed = alarms.filter(({ proposed }) => proposed)
  if (output.isTerminal && replayed.length > 1) rows.push({ name: 'Total', alarms: replayed })
  return output.list(rows, [
    { header: 'Variable', value: ({ name }) => name },
    ...figures.map((column): Column<Row> => ({ ...column, align: 'right' })),
    { header: 'Note', value: noteOf },
  ])
}

async function printEpisodes(output: Output, { alarms }: AlarmReplay): Promise<void> {
  const length = lengthFor(output)
  const episodes = alarms.flatMap(({ variable, proposed }) =>
    (proposed?.episodes ?? []).map((episode) => ({ variable, ...episode })),
  )
  await output.list(
    episodes,
    [
      { header: 'Variable', value: ({ variable }) => variable },
      { header: 'Level', value: ({ level }) => level },
      { header: 'From', value: ({ from }) => from },
      { header: 'To', value: ({ to }) => to },
      { header: 'For', value: ({ from, to }) => length((+to - +from) / 1000), align: 'right' },
    ],
    'No alarm would have been on.',
  )
  const omitted = sum(alarms.map(({ proposed }) => proposed?.omittedEpisodes ?? 0))
  if (omitted > 0) output.note(`Not listed: ${plural(omitted, 'earlier episode')}.`)
}

/** A pipe gets one list: the episodes if they were asked for, and else the counts. */
export async function printReplay(
  output: Output,
  replay: AlarmReplay,
  episodes: number | undefined,
): Promise<void> {
  if (output.isJson) return output.json(replay)
  if (output.isTerminal || !episodes) await printCounts(output, replay)
  if (output.isTerminal && episodes) await output.write('\n')
  if (episodes) await printEpisodes(output, replay)
  output.note(replay.summary)
}
