import type { OutboxMessage } from '@velin/sdk'
import { messageColumns } from '../../commands/notification/columns.ts'
import type { Column } from '../../output/columns.ts'
import type { Host, Page } from '../page.ts'
import { LaterPage } from '../pages/later-page.tsx'
import { fieldsOf, TextPage } from '../pages/text-page.tsx'
import type { Places } from '../place.ts'

const { id, time, state, to, about, subject, detail } = messageColumns

const fields: Column<OutboxMessage>[] = [
  state,
  { ...detail, tone: state.tone },
  to,
  { header: 'Channel', value: ({ channel, exactChannel }) => exactChannel ?? channel },
  time,
  { header: 'Sent', value: ({ sentAt }) => sentAt },
  about,
  { header: 'Alarm', value: ({ variable, device }) => variable ?? device },
  {
    header: 'Policy',
    value: ({ routes = [] }) =>
      routes.map(({ policy, step, group }) => `${policy} (step ${step + 1}, ${group})`),
  },
  id,
  subject,
]

/** All that is known of a message, and its text. */
export function messagePage(host: Host, { project, id }: Places['message']): Page {
  const title = `Message ${id}`
  return new LaterPage(host, title, async (signal) => {
    const { notifications } = host.client.forProject(project.id)
    const [message] = await notifications.list({ before: id + 1, limit: 1 }, { signal })
    if (message?.id !== id) throw new Error(`The outbox of ${project.name} has no message ${id}.`)
    const lines = message.text.split(/\r?\n/)
    const text = lines.map((line, at) => ({ label: at === 0 ? 'Text' : '', text: line }))
    return new TextPage(host, title, [...fieldsOf(message, fields), ...text])
  })
}
