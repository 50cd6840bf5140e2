import {
  type DisplayElement,
  messageOf,
  parseColour,
  type TrendQuery,
  variablesOfElement,
} from '@velin/sdk'
import { defaultGraphMinutes } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import type { TimeRange } from '../../charts/series.ts'
import { TrendChart } from '../../charts/TrendChart.tsx'
import { useTrends } from '../../charts/use-trends.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { defineTexts } from '../../i18n/texts.ts'
import { serverClock } from '../../ui/server-clock.ts'
import type { Draw, TrendSource } from '../drawing.ts'
import { isDark, isOpaque } from '../element-style.ts'
import { useIsCanvasDark } from '../scheme.ts'
import { TextWithValue } from '../TextWithValue.tsx'
import classes from './graph.module.css'

const useTexts = defineTexts({
  en: { graph: 'Graph', noTrends: 'Trends are not available', noTrendChosen: 'No trend to draw' },
  cs: {
    graph: 'Graf',
    noTrends: 'Trendy nejsou k dispozici',
    noTrendChosen: 'Žádný trend k vykreslení',
  },
})

const minute = 60_000

function filterOf(element: DisplayElement): TrendQuery | undefined {
  const { preset } = element
  if (typeof preset === 'number') return { preset }
  if (typeof preset === 'string' && preset) return { presetName: preset }
  const variables = variablesOfElement(element)
  return variables.length > 0 ? { variables } : undefined
}

function Sketch({ note }: { note?: string }): ReactNode {
  return (
    <>
      <svg className={classes.sketch} viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden>
        <path
          d="M0 0v40h100M0 32l14-4 12 3 16-20 14 4 16-7 14 6 14-5"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      <span className={classes.note}>{note}</span>
    </>
  )
}

interface ChartProps {
  element: DisplayElement
  filter: TrendQuery
  source: TrendSource
  label: string
}

function Chart({ element, filter, source, label }: ChartProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const isCanvasDark = useIsCanvasDark()
  const { minutes } = element
  const span = (typeof minutes === 'number' && minutes > 0 ? minutes : defaultGraphMinutes) * minute
  function range(): TimeRange {
    const to = serverClock.now()
    return { from: Math.max(to - span, 0), to }
  }
  const { data, error, isPrevious, outdated } = useTrends({
    key: ['graph', source.key, filter, span],
    read: (request) =>
      source.read({ ...filter, from: new Date(range().from), points: 400 }, request),
    range,
    interval: minute / 2,
  })
  if (!data || isPrevious) return error ? <Sketch note={translate(messageOf(error))} /> : null
  if (data.lines.length === 0) return <Sketch note={t.noTrendChosen} />
  const back = parseColour(element.backColor)
  const scheme = (isOpaque(back) ? isDark(back) : isCanvasDark) ? 'dark' : 'light'
  return (
    <div className={classes.chart}>
      <TrendChart
        series={data.lines}
        range={data.range}
        label={label}
        scheme={scheme}
        height="100%"
      />
      {outdated && <b className={classes.outdated}>{outdated}</b>}
    </div>
  )
}

interface PlotProps {
  element: DisplayElement
  source: TrendSource | undefined
  designing: boolean
}

/** A graph's plot: its trends where they can be read, and else a sketch that says why not. */
function Plot({ element, source, designing }: PlotProps): ReactNode {
  const t = useTexts()
  const filter = filterOf(element)
  const subject = String(filter?.variables?.join(', ') ?? element.preset)

  function plot(): ReactNode {
    if (!filter) return <Sketch note={t.noTrendChosen} />
    if (designing) return <Sketch note={subject} />
    if (!source) return <Sketch note={t.noTrends} />
    return (
      <Chart element={element} filter={filter} source={source} label={`${t.graph}: ${subject}`} />
    )
  }

  return <div className={classes.plot}>{plot()}</div>
}

export const graph: Draw<'graph'> = ({ element, frame, spoken, designing, trends }) => (
  <div {...frame(classes.graph)}>
    {element.text && <TextWithValue text={element.text} />}
    <Plot element={element} source={trends} designing={designing} />
    {spoken}
  </div>
)
