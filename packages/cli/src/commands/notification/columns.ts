import type { OutboxMessage } from '@velin/sdk'
import { usualPriority } from '@velin/sdk/internal'
import { type Column, cellText } from '../../output/columns.ts'

const tones = {
  pending: 'warning',
  sent: undefined,
  failed: 'bad',
  notSent: 'warning',
  digested: 'muted',
} as const

const time: Column<OutboxMessage> = { header: 'Time', value: (message) => message.time }
const subject: Column<OutboxMessage> = { header: 'Subject', value: (message) => message.subject }

/** Scripts cut these by their place, so they stay as they were released. */
export const pipedColumns: Column<OutboxMessage>[] = [
  time,
  { header: 'State', value: (message) => message.state },
  { header: 'To', value: (message) => message.recipient },
  subject,
  { header: 'Tries', value: (message) => message.attempts },
  { header: 'Detail', value: (message) => message.detail },
]

function aboutOf({ about, priority }: OutboxMessage): string {
  return [priority !== usualPriority && priority, about].filter(Boolean).join(' ')
}

function detailOf({ detail, attempts, nextTry, carriedBy }: OutboxMessage): string {
  const notes = [
    carriedBy && `See ${carriedBy}.`,
    nextTry && `Due ${cellText(nextTry, true)}.`,
    attempts > 1 && `${attempts} tries.`,
    detail,
  ]
  return notes.filter(Boolean).join(' ')
}

export const messageColumns = {
  id: { header: 'Id', value: (message) => message.id, align: 'right' },
  time,
  state: {
    header: 'State',
    value: ({ state, exactState }) => (state === 'notSent' ? 'not sent' : (exactState ?? state)),
    tone: ({ state }) => tones[state],
  },
  to: { header: 'To', value: (message) => message.recipient || 'nobody' },
  about: { header: 'About', value: aboutOf },
  subject,
  detail: { header: 'Detail', value: detailOf },
} satisfies Record<string, Column<OutboxMessage>>
