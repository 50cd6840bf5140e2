import { Select, Text } from '@mantine/core'
import { parseRouteId } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useSupports } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { devicesRead, displaysRead } from '../../app/reads.ts'
import { useAddress } from '../../ui/address.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { LoadOlder } from '../../ui/LoadOlder.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { groupsRead, policiesRead, webhooksRead } from '../on-call/reads.ts'
import { useTemplates } from '../templates/reads.ts'
import { HistoryFilters, type Narrowing, narrowingIn } from './HistoryFilters.tsx'
import { RevisionCard } from './RevisionCard.tsx'
import { useTexts } from './texts.ts'

const pageSize = 20
const wholeUpTo = 100
const kinds = ['template', 'device', 'display', 'group', 'policy', 'webhook'] as const

interface Chosen {
  kind?: (typeof kinds)[number]
  id?: number
}

function chosenIn(params: URLSearchParams): Chosen {
  for (const kind of kinds) {
    const id = parseRouteId(params.get(kind) ?? undefined)
    if (id !== null) return { kind, id }
  }
  return {}
}

function RecordChooser({ kind, id }: Chosen): ReactNode {
  const t = useTexts()
  const [, setParams] = useAddress()
  const devices = useProjectQuery(...devicesRead)
  const displays = useProjectQuery(...displaysRead)
  const onCall = { enabled: useSupports('groups.list') === true }
  const lists = {
    template: useTemplates().data,
    device: devices.data?.map(({ id, shortname }) => ({ id, name: shortname })),
    display: displays.data,
    group: useProjectQuery(...groupsRead, onCall).data,
    policy: useProjectQuery(...policiesRead, onCall).data,
    webhook: useProjectQuery(...webhooksRead, onCall).data,
  }
  const groups = kinds.map((one) => ({
    group: t.records[one],
    items: lists[one]?.map(({ id, name }) => ({ value: `${one} ${id}`, label: name })) ?? [],
  }))
  const value = kind ? `${kind} ${id}` : 'all'
  const isListed = groups.some(({ items }) => items.some((item) => item.value === value))
  const isDeleted = kind && !isListed && lists[kind]
  function choose(choice: string | null): void {
    const [chosenKind, chosenId = null] = choice?.split(' ') ?? []
    setParams(Object.fromEntries(kinds.map((one) => [one, one === chosenKind ? chosenId : null])))
  }
  return (
    <Select
      aria-label={t.filter}
      w={260}
      searchable
      limit={100}
      allowDeselect={false}
      value={value}
      onChange={choose}
      onFocus={({ currentTarget }) => currentTarget.select()}
      data={[
        { value: 'all', label: t.wholeProject },
        ...(isDeleted ? [{ value, label: t.deleted(String(id)) }] : []),
        ...groups,
      ]}
    />
  )
}

function Revisions({ record, narrowing }: { record: Chosen; narrowing: Narrowing }): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const pages = usePages(
    ['project', useProjectId(), 'history', record, narrowing],
    (page, request) => api.history.list({ ...record, ...narrowing, ...page, wholeUpTo }, request),
    { limit: pageSize },
  )
  return (
    <>
      <Loaded query={pages}>
        {(entries) =>
          entries.map((entry, index) => (
            <RevisionCard
              key={entry.revision}
              entry={entry}
              record={{ ...record, variables: narrowing.variables }}
              isLatest={index === 0 && !record.kind && Object.keys(narrowing).length === 0}
            />
          ))
        }
      </Loaded>
      {pages.data?.length === 0 && <Text c="dimmed">{t.noMatch}</Text>}
      <LoadOlder pages={pages} />
    </>
  )
}

export default function HistoryPage(): ReactNode {
  const t = useTexts()
  const isSupported = useSupports('history.list')
  const canNarrow = useSupports('historyFilters')
  const [params] = useAddress()
  const [record, narrowing] = [chosenIn(params), narrowingIn(params)]
  return (
    <ProjectPage
      title={t.title}
      description={t.description}
      actions={isSupported && <RecordChooser {...record} />}
    >
      <Needs feature="history.list">
        {canNarrow && <HistoryFilters />}
        <Revisions key={JSON.stringify([record, narrowing])} {...{ record, narrowing }} />
      </Needs>
    </ProjectPage>
  )
}
