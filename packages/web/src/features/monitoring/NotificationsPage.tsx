import { Badge, Button, SegmentedControl, Switch, Text, TextInput } from '@mantine/core'
import { IconSend } from '@tabler/icons-react'
import type { NotificationChannel, OutboxMessage } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient, useProjectId, useProjectQuery } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useTimeColumn } from '../../live/cells.tsx'
import type { Done } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { LoadOlder } from '../../ui/LoadOlder.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { useSearch } from '../../ui/use-search.ts'
import { MonitoringPage } from './MonitoringPage.tsx'
import { useTexts } from './texts.ts'

interface TestMessage {
  channel: NotificationChannel
  recipient: string
}

const channels = ['email', 'sms'] as const
const colours = {
  pending: 'accent',
  sent: 'green',
  failed: 'red',
  notSent: 'yellow',
  digested: 'gray',
}

function TestDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const form = useForm<TestMessage>({ channel: 'email', recipient: '' }, ({ recipient }) => ({
    ...(!recipient.trim() && { recipient: t.recipientRequired }),
  }))

  async function send(values: TestMessage): Promise<Done> {
    const { state, detail, recipient } = await api.notifications.sendTest(values)
    if (state === 'sent') return t.testSent(recipient)
    const tone = state === 'pending' ? 'info' : 'error'
    return { tone, message: t.deliveries[state], details: detail ? [detail] : [] }
  }

  return (
    <Dialog title={t.sendTest} onClose={onClose}>
      <Form form={form} submitLabel={t.send} onSubmit={send}>
        <SegmentedControl
          aria-label={t.channel}
          data={channels.map((value) => ({ value, label: t.channels[value] }))}
          {...form.getInputProps('channel')}
        />
        <TextInput
          data-autofocus
          label={t.recipient}
          type={form.values.channel === 'sms' ? 'tel' : 'email'}
          {...form.getInputProps('recipient')}
        />
      </Form>
    </Dialog>
  )
}

function DeliveryCell({ state, detail, attempts }: OutboxMessage): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  return (
    <>
      <Badge color={colours[state]}>{t.deliveries[state]}</Badge>
      <Text fz="xs" c="dimmed" miw={120} maw={280}>
        {[translate(detail), attempts > 1 && t.tries(attempts)].filter(Boolean).join(' · ')}
      </Text>
    </>
  )
}

function Outbox(): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const [params, setParams] = useAddress()
  const [isTesting, setTesting] = useState(false)
  const unsent = params.has('unsent')
  const setup = useProjectQuery(['notification-setup'], (api, request) =>
    api.notifications.setup({}, request),
  ).data
  const search = useSearch({ ...t.channels, ...t.deliveries })
  const pages = usePages(
    ['project', useProjectId(), 'notifications', unsent, search],
    (page, request) => api.notifications.list({ ...page, ...search, unsent }, request),
    { refetchInterval: 5000 },
  )
  const hindrances = [
    ...(setup?.heldBack ? [t.heldBack] : []),
    ...channels
      .filter((name) => setup?.[name] === false)
      .map((name) => t.noGateway(t.channels[name])),
  ]

  return (
    <>
      {hindrances.length > 0 && (
        <Notice tone="warning" style={{ whiteSpace: 'pre-line' }}>
          {hindrances.join('\n')}
        </Notice>
      )}
      <DataTable
        label={t.notifications}
        query={pages}
        filteredByServer
        pageSize={25}
        rowKey={({ id }) => id}
        empty={unsent ? undefined : t.noMessages}
        toolbar={
          <>
            <Switch
              label={t.onlyUnsent}
              checked={unsent}
              mr="xs"
              onChange={() => setParams({ unsent: unsent ? null : '1' })}
            />
            <Button leftSection={<IconSend size={16} />} onClick={() => setTesting(true)}>
              {t.sendTest}
            </Button>
          </>
        }
        columns={[
          useTimeColumn<OutboxMessage>(),
          { key: 'channel', header: t.channel, value: ({ channel }) => t.channels[channel] },
          { key: 'recipient', header: t.recipient, value: ({ recipient }) => recipient },
          {
            key: 'message',
            header: t.message,
            value: ({ subject, text }) => `${subject} ${text}`,
            cell: ({ subject, text }) => <Text lineClamp={2}>{subject || text}</Text>,
          },
          {
            key: 'delivery',
            header: t.delivery,
            value: ({ state }) => t.deliveries[state],
            cell: (message) => <DeliveryCell {...message} />,
          },
        ]}
        details={({ text }) => <Text style={{ whiteSpace: 'pre-wrap' }}>{text}</Text>}
      />
      <LoadOlder pages={pages} />
      {isTesting && <TestDialog onClose={() => setTesting(false)} />}
    </>
  )
}

export default function NotificationsPage(): ReactNode {
  return (
    <MonitoringPage>
      <Outbox />
    </MonitoringPage>
  )
}
