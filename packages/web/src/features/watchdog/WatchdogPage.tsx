import { Badge, SimpleGrid, Text } from '@mantine/core'
import { mutedProjects, parseSelector, rankWatchdog, selects, type WatchdogRow } from '@velin/sdk'
import { watchdogStateOf } from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { useServerQuery } from '../../app/api.ts'
import { formatAgo } from '../../i18n/dates.ts'
import { useLanguage } from '../../i18n/language.ts'
import { useWords } from '../../i18n/words.ts'
import { Notice } from '../../ui/Notice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { serverClock } from '../../ui/server-clock.ts'
import { type Column, DataTable, pageSizes } from '../../ui/table/DataTable.tsx'
import { useLabelFilterOf } from '../monitoring/label-filter.tsx'
import { ProjectAnchor } from '../projects/ProjectAnchor.tsx'
import { useTexts } from './texts.ts'

const states = ['stale', 'neverHeard', 'partlyRead', 'outOfService', 'online'] as const
const colors = {
  stale: 'red',
  neverHeard: 'yellow',
  partlyRead: 'orange',
  outOfService: 'gray',
  online: 'green',
  computed: 'gray',
}

function Totals({ rows }: { rows: WatchdogRow[] }): ReactNode {
  const t = useTexts()
  return (
    <SimpleGrid cols={{ base: 2, xs: 5 }} spacing="sm">
      {states.map((state) => {
        const inState = rows.filter((row) => watchdogStateOf(row) === state)
        const isAbnormal = inState.some(({ stale }) => stale || state === 'partlyRead')
        const color = isAbnormal ? `var(--mantine-color-${colors[state]}-text)` : undefined
        return (
          <Card key={state}>
            <div>
              <Text size="xs" c="dimmed" fw={600}>
                {t.states[state]}
              </Text>
              <Text fz={26} fw={650} lh={1.2} c={color}>
                {inState.length}
              </Text>
            </div>
          </Card>
        )
      })}
    </SimpleGrid>
  )
}

export default function WatchdogPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const language = useLanguage()
  const query = useServerQuery(
    ['watchdog'],
    async ({ watchdog }, request) => {
      // The rows must not go on saying "Online" for long above a server that hangs.
      const entries = await watchdog.list({}, { ...request, timeout: 10_000 })
      return rankWatchdog(entries, { now: new Date(serverClock.now()) })
    },
    { refetchInterval: 5000 },
  )
  const { selector = '', input } = useLabelFilterOf(query.data)
  // Shortnames repeat between projects, so each row is judged by its own labels.
  const data = useMemo(() => {
    const terms = parseSelector(selector)
    return query.data?.filter(({ labels }) => selects(terms, labels))
  }, [query.data, selector])
  // The totals stay those of all devices, so that a filter hides no outage.
  const rows = query.error ? undefined : query.data
  const muted = mutedProjects(rows ?? []).map(({ name }) => name)
  const columns: Column<WatchdogRow>[] = [
    { key: 'shortname', header: t.shortname, value: ({ shortname }) => shortname },
    {
      key: 'project',
      header: t.project,
      value: (row) => row.projectName,
      cell: (row) => <ProjectAnchor {...row} />,
    },
    { key: 'ident', header: t.identificator, value: (row) => row.identificator },
    {
      key: 'state',
      header: words.status,
      value: (row) => t.states[watchdogStateOf(row)],
      cell: (row) => (
        <Badge color={colors[watchdogStateOf(row)]}>{t.states[watchdogStateOf(row)]}</Badge>
      ),
    },
    {
      key: 'last',
      header: t.lastMessage,
      value: ({ lastMessage }) => lastMessage,
      cell: ({ lastMessage }) => lastMessage?.toUTCString(),
    },
    {
      key: 'age',
      header: t.heard,
      cell: ({ lastMessage, age }) =>
        lastMessage && age !== null && formatAgo(lastMessage, language),
      width: 150,
    },
  ]

  return (
    <Page title={t.title} description={t.intro}>
      {rows && <Totals rows={rows} />}
      {muted.length > 0 && <Notice tone="warning">{t.muted(muted.join(', '))}</Notice>}
      <Card>
        <DataTable
          label={t.devices}
          query={{ ...query, data }}
          toolbar={input}
          columns={columns}
          rowKey={({ identificator }) => identificator}
          pageSize={15}
          pageSizes={pageSizes}
          empty={t.empty}
        />
      </Card>
    </Page>
  )
}
