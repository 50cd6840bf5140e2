import { IconChartLine } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { defineTexts } from '../../i18n/texts.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { serverClock } from '../../ui/server-clock.ts'

const useTexts = defineTexts({
  en: { chartOf: (name: string) => `Chart of ${name}` },
  cs: { chartOf: (name) => `Graf: ${name}` },
})

const hour = 3_600_000

/** The query that makes a page of trends draw some variables, around a time or else of a span. */
function chartQuery(variables: readonly string[], when: Date | string = '24h'): string {
  const query = new URLSearchParams(variables.map((variable) => ['trend', variable]))
  if (typeof when === 'string') query.set('range', when)
  else if (serverClock.now() - when.getTime() < 4 * hour) query.set('range', '8h')
  else {
    query.set('from', new Date(when.getTime() - 4 * hour).toISOString())
    query.set('to', new Date(when.getTime() + 4 * hour).toISOString())
  }
  return query.toString()
}

interface ChartLinkProps {
  /** The route of the page of trends. */
  page: string
  /** A device's own alarm has none, and gets no link. */
  variable: string | string[] | null
  /** A time, or the name of a span that ends now. */
  around?: Date | string
  /** What several variables are called together. */
  name?: string
}

/** For a row of a table. */
export function ChartLink({ page, variable, around, name }: ChartLinkProps): ReactNode {
  const t = useTexts()
  if (!variable) return null
  const to = `${page}${page.includes('?') ? '&' : '?'}${chartQuery([variable].flat(), around)}`
  return <IconButton icon={IconChartLine} label={t.chartOf(name ?? String(variable))} to={to} />
}
