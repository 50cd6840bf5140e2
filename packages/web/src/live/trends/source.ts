import type {
  RequestOptions,
  TrendFilter,
  TrendMarks,
  TrendQuery,
  TrendSeries,
  TrendTable,
  TrendTableQuery,
} from '@velin/sdk'
import type { ReactNode } from 'react'
import type { CsvForm } from '../CsvButton.tsx'

export interface TrendName {
  variable: string
  description: string
}

export type ChangeMark = TrendMarks['changes'][number]

/** Where a page of trends gets what it shows: an admin's calls, or a user's. */
export interface TrendSource {
  /** Names whose trends these are, such as a project's id. */
  scope: string | number
  /** The project's. An older server does not tell it. */
  timeZone: string | undefined
  list(request: RequestOptions): Promise<TrendName[]>
  read(query: TrendQuery, request: RequestOptions): Promise<TrendSeries[]>
  exportCsv(filter: TrendFilter & CsvForm): Promise<Response>
  readTable(query: TrendTableQuery, request: RequestOptions): Promise<TrendTable>
  exportTable(query: TrendTableQuery & CsvForm): Promise<Response>
  /** Absent where the server is known to have none. */
  readMarks?(filter: TrendFilter, request: RequestOptions): Promise<TrendMarks>
  /** Only for those who are given changes of configuration. */
  renderChange?(change: ChangeMark): ReactNode
}

export interface ChosenTrends {
  /** What is drawn, such as a preset's name. It also names the CSV file. */
  label: string
  filter: Pick<TrendFilter, 'preset' | 'variables'>
}

/** The zone that this device shows its times in. */
export const ownZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone
