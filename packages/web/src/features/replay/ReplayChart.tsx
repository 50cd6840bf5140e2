import { Text, useComputedColorScheme } from '@mantine/core'
import type { ReplayedAlarm } from '@velin/sdk'
import { variableFields } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectQuery } from '../../app/api.ts'
import type { ChartBand, ChartLimit, Tone } from '../../charts/overlays.ts'
import { TrendChart } from '../../charts/TrendChart.tsx'
import { linesOf } from '../../charts/trend-lines.ts'
import { formatDateTime } from '../../i18n/dates.ts'
import { LoadError } from '../../ui/Loaded.tsx'
import { serverClock } from '../../ui/server-clock.ts'
import { useFieldWords } from '../fields/words.ts'
import {
  limitKeys,
  onStoredScale,
  type Settings,
  type Subject,
  showsOtherwise,
} from './proposal.ts'
import { useTexts } from './texts.ts'
import { useReplay } from './use-replay.ts'

const thirtyDays = 30 * 24 * 3_600_000

function useLines(variable: string) {
  return useProjectQuery(['replay-trend', variable], async (api, request) => {
    const from = serverClock.now() - thirtyDays
    const query = { variables: [variable], from: new Date(from), points: 600 }
    const trends = await api.trends.read(query, request)
    const range = { from, to: serverClock.now() }
    // A variable's whole range would press two near limits into one line.
    const lines = linesOf(trends, range.to).map(({ min: _min, max: _max, ...line }) => line)
    return { lines, range }
  })
}

interface ReplayChartProps {
  subject: Subject
  /** Undefined while what is typed cannot be replayed. */
  proposal: Settings | undefined
}

/** A trend with today's and the typed limits, and under it when each would have been in alarm. */
export function ReplayChart({ subject, proposal }: ReplayChartProps): ReactNode {
  const { variable, stored } = subject
  const t = useTexts()
  const words = useFieldWords()
  const scheme = useComputedColorScheme(undefined, { getInitialValueInEffect: false })
  const trend = useLines(variable)
  const replay = useReplay([variable], proposal)
  const [alarm] = replay.data?.alarms ?? []

  if (trend.error && !trend.data) {
    // An outage is said once, by the replay.
    return replay.error ? null : <LoadError query={trend} title={t.trendUnread} />
  }
  const [line] = trend.data?.lines ?? []
  if (!trend.data || !line?.values.some((value) => value !== null)) return null
  const { unit } = line

  function limitsOf(tone: Tone, settings: Settings): ChartLimit[] {
    return limitKeys.flatMap((key) => {
      const [limit, field] = [settings[key], variableFields[key]]
      if (typeof limit !== 'number') return []
      const label = `${words.label(field)} ${words.value(field, limit)}`
      return { tone, unit, label, value: onStoredScale(limit, stored, settings) }
    })
  }

  /** An empty band would promise quiet, so its label says when it is only unknown. */
  function bandOf(tone: Tone, name: string, outcome?: ReplayedAlarm['today']): ChartBand {
    const isAwaited = proposal && !replay.data && !replay.error
    if (!outcome) return { tone, label: `${name}: ${isAwaited ? '…' : t.notReplayed}`, spans: [] }
    const { raised, episodes, omittedEpisodes } = outcome
    const start = omittedEpisodes > 0 && episodes[0]?.from
    const cut = start ? `, ${t.drawnFrom(formatDateTime(start))}` : ''
    const spans = episodes.map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }))
    return { tone, label: `${name}: ${t.alarms(raised)}${cut}`, spans }
  }

  const today = stored.alarm ? limitsOf('usual', stored) : []
  const typed = proposal ? limitsOf('proposed', { ...stored, ...proposal }) : []
  const moved = typed.filter(
    ({ label, value }) => !today.some((one) => one.label === label && one.value === value),
  )
  return (
    <>
      <TrendChart
        series={trend.data.lines}
        range={trend.data.range}
        label={t.chart(variable)}
        scheme={scheme}
        height={290}
        limits={[...today, ...moved]}
        bands={[
          ...(stored.alarm ? [bandOf('usual', t.today, alarm?.today)] : []),
          bandOf('proposed', t.typed, alarm?.proposed),
        ]}
      />
      {proposal && showsOtherwise(stored, proposal) && (
        <Text size="xs" c="dimmed">
          {t.storedScale}
        </Text>
      )}
    </>
  )
}
