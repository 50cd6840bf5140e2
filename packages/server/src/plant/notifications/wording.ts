import type { NotificationChannel } from '@velin/sdk'
import { pluralOf, shorten } from '@velin/sdk/internal'
import type { AlarmRow } from '../alarms/alarm-table.ts'

export interface Wording {
  subject: string
  body: string
}

/** In characters. Each part has a share, so that a long one cannot push the others out. */
const longest = { sms: 320, subject: 200, project: 60, value: 60, nameInSms: 70 }

/** A message cut to the length that may go out, whatever the outbox holds. */
export function withinLength<Message extends Wording & { channel: NotificationChannel }>(
  message: Message,
): Message {
  const { channel, subject, body } = message
  return {
    ...message,
    subject: shorten(subject, longest.subject),
    body: channel === 'sms' ? shorten(body, longest.sms) : body,
  }
}

function utc(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

function subjectOf(project: string, text: string): string {
  return shorten(`${shorten(oneLine(project), longest.project)}: ${oneLine(text)}`, longest.subject)
}

export function alarmWording(
  channel: NotificationChannel,
  project: string,
  alarm: AlarmRow,
): Wording {
  const name = alarm.variable ?? alarm.device
  const subject = subjectOf(project, `${name} ${alarm.description}`)
  const value = `${JSON.parse(alarm.value) ?? ''} ${alarm.unit}`.trim()
  if (channel === 'sms') {
    const shown = shorten(oneLine(value), longest.value)
    const parts = [`ALARM ${subject}`, shown && `value ${shown}`, utc(alarm.raised_at)]
    return { subject, body: parts.filter(Boolean).join(', ') }
  }
  const lines = [
    `Alarm: ${name}`,
    alarm.description && `Description: ${alarm.description}`,
    value && `Value: ${value}`,
    `Raised: ${utc(alarm.raised_at)}`,
    `Project: ${project}`,
  ]
  return { subject, body: `${lines.filter(Boolean).join('\n')}\n` }
}

/** How many alarms a digest names. */
export const digestLines: Record<NotificationChannel, number> = { sms: 3, email: 200 }

export function digestWording(
  channel: NotificationChannel,
  project: string,
  count: number,
  first: { time: number; subject: string }[],
): Wording {
  const subject = subjectOf(project, `${count} more ${pluralOf(count, 'en', ['alarm', 'alarms'])}`)
  const names = first.map((alarm) => {
    const name = alarm.subject.replace(subjectOf(project, ''), '')
    return channel === 'sms' ? shorten(name, longest.nameInSms) : `${utc(alarm.time)}  ${name}`
  })
  const rest = count > first.length ? [`and ${count - first.length} more`] : []
  return { subject, body: [subject, ...names, ...rest].join('\n') }
}

export function testWording(project: string, by: string): Wording {
  // The Czech pangram shows whether accents survive the way.
  const body = `Test from Velin, sent by ${by}. Příliš žluťoučký kůň úpěl ďábelské ódy.`
  return { subject: subjectOf(project, 'test message'), body }
}
