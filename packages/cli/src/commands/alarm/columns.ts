import type { ActiveAlarm, Priority } from '@velin/sdk'
import type { Tone } from '../../output/colors.ts'
import type { Column } from '../../output/columns.ts'

type Graded = Pick<ActiveAlarm, 'priority' | 'level' | 'limit'>

/** As near to the console's shapes as every terminal's font has. */
export const priorityMarks: Record<Priority, { shape: string; tone?: Tone }> = {
  critical: { shape: '■', tone: 'bad' },
  high: { shape: '▲', tone: 'warning' },
  medium: { shape: '◆' },
  low: { shape: '●', tone: 'muted' },
}

/** No space, which would let a narrow table take it for prose and cut it first. */
export const priorityColumn: Column<Graded> = {
  header: 'Priority',
  value: ({ priority }) => priority && `${priorityMarks[priority].shape}\u00a0${priority}`,
  tone: ({ priority }) => priority && priorityMarks[priority].tone,
}

const signs = { on: '', high: '>', highHigh: '>>', low: '<', lowLow: '<<' }

/** `>90` for a limit, and `>>95` for an outer one. */
export function limitText({ level, limit }: Pick<Graded, 'level' | 'limit'>): string {
  return level ? `${signs[level]}${limit ?? ''}` : ''
}

export const limitColumn: Column<Graded> = { header: 'Limit', value: limitText }

const tones = {
  unacknowledged: 'bad',
  acknowledged: 'warning',
  returned: undefined,
  shelved: 'muted',
} as const

function exactState({ state, on, suppressed, shelvedUntil }: ActiveAlarm): string {
  if (state !== 'shelved') return state
  if (suppressed && !shelvedUntil) return 'suppressed'
  return on ? 'shelved:on' : 'shelved:normal'
}

type Measured = Pick<ActiveAlarm, 'value' | 'unit'>

/** A pipe has the unit also where there is no value, as it always had. */
export const pipedValue = ({ value, unit }: Measured): string => `${value ?? ''} ${unit}`.trim()

export const valueText = (row: Measured): string => (row.value === null ? '' : pipedValue(row))

export const alarmColumns = {
  code: { header: 'Code', value: (alarm) => alarm.code, align: 'right' },
  state: { header: 'State', value: exactState, tone: (alarm) => tones[alarm.state] },
  name: { header: 'Alarm', value: (alarm) => alarm.variable ?? alarm.device },
  description: { header: 'Description', value: (alarm) => alarm.description },
  value: { header: 'When raised', value: valueText },
  raised: { header: 'Raised', value: (alarm) => alarm.raisedAt },
  by: { header: 'By', value: (alarm) => alarm.shelvedBy ?? alarm.acknowledgedBy },
  note: {
    header: 'Note',
    value: (alarm) => (alarm.shelvedUntil ? alarm.shelveReason : alarm.comment),
  },
} satisfies Record<string, Column<ActiveAlarm>>
