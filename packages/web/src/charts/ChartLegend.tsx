import type { ReactNode } from 'react'
import { formatMoment } from '../i18n/dates.ts'
import { useLanguage } from '../i18n/language.ts'
import { formatNumber } from '../i18n/numbers.ts'
import { type ChartScheme, lineStyles } from './palette.ts'
import { type ChartSeries, type Pointer, sampleAt } from './series.ts'
import classes from './TrendChart.module.css'
import { useTexts } from './texts.ts'

interface ReadingProps {
  line: ChartSeries
  pointer: Pointer | null
}

/** A value always stands with the time of its own sample, so that it cannot pass for a later one. */
function Reading({ line, pointer }: ReadingProps): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const { times, values, unit, stopped, takenAt = times } = line
  const index = pointer ? sampleAt(times, values, pointer) : times.length - 1
  const [time, value] = index === null ? [] : [takenAt[index], values[index]]
  const when = time === undefined ? undefined : formatMoment(new Date(time))
  const hasValue = typeof value === 'number' && (pointer !== null || !stopped)
  return (
    <span className={classes.reading}>
      <b>{hasValue ? `${formatNumber(value, language)} ${unit}`.trim() : '–'}</b>{' '}
      {hasValue ? when : when ? t.noneSince(when) : t.noSample}
    </span>
  )
}

interface ChartLegendProps {
  series: readonly ChartSeries[]
  scheme: ChartScheme
  /** Without one, each line's last value is given, unless the line has stopped. */
  pointer: Pointer | null
  /** The labels of the lines that are not drawn. */
  hidden: ReadonlySet<string>
  onToggle(label: string): void
}

/** Each line's name and its value under the pointer. A click hides the line. */
export function ChartLegend(props: ChartLegendProps): ReactNode {
  const { series, scheme, pointer, hidden, onToggle } = props
  const styles = lineStyles(
    scheme,
    series.map(({ variable, takenAt }) => ({ variable, isEarlier: takenAt !== undefined })),
  )
  return (
    <div className={classes.legend}>
      {series.map((line, index) => (
        <button
          key={line.label}
          type="button"
          className={classes.entry}
          title={line.variable}
          aria-pressed={!hidden.has(line.label)}
          onClick={() => onToggle(line.label)}
        >
          <svg width="16" height="4" aria-hidden="true">
            <path
              d="M0 2H16"
              strokeWidth="3"
              stroke={styles[index]?.colour}
              strokeDasharray={styles[index]?.dash.join(' ')}
            />
          </svg>
          {line.label} <Reading line={line} pointer={pointer} />
        </button>
      ))}
    </div>
  )
}
