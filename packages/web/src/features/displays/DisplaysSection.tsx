import { Badge, Button, Group } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import {
  IconAlertTriangle,
  IconArrowDown,
  IconArrowUp,
  IconCopy,
  IconEye,
  IconPencil,
  IconPlus,
  IconTrash,
  IconUpload,
} from '@tabler/icons-react'
import type { DisplaySummary, VelinClient } from '@velin/sdk'
import { boundErrors } from '@velin/sdk/internal'
import { type ReactNode, Suspense, useMemo, useState } from 'react'
import { Link } from 'react-router-dom'
import { useProjectClient, useProjectQuery, useSupports } from '../../app/api.ts'
import { displaysRead, readByRoute } from '../../app/reads.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { Section } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { useComputedProblems, VainCommandsBadge } from '../computed/ProblemBadges.tsx'
import { InstanceBadge } from '../patterns/InstanceBadge.tsx'
import { useHasPatterns } from '../patterns/reads.ts'
import { useListTexts } from './list-texts.ts'
import { inOrder, type Ordered, ordersAfterMove } from './model/order.ts'

const UploadDialog = lazyPart(() => import('./UploadDialog.tsx'))
const PatternList = lazyPart(() => import('../patterns/PatternList.tsx'))
const MakeDialog = lazyPart(() => import('./make/MakeDialog.tsx'))
const CopyDialog = lazyPart(() => import('./CopyDialog.tsx'))

async function saveOrders(api: VelinClient, displays: Ordered[]): Promise<void> {
  if (await api.supports('displays.reorder')) return api.displays.reorder({ displays })
  // Another server may take a field that is left out for an empty one, so the whole display is sent.
  for (const { id, order } of displays) {
    await api.displays.edit({ ...(await api.displays.get({ id })), order })
  }
}

interface OrderInputProps {
  display: DisplaySummary
  onSave(order: number): void
  onRefuse(message: string): void
}

function OrderInput({ display, onSave, onRefuse }: OrderInputProps): ReactNode {
  const label = useListTexts().orderOf(display.name)
  const translate = useTranslate()
  const [typed, setTyped] = useState<number | null>()
  const error = boundErrors({ order: typed }, display).order
  function commit(): void {
    if (error) onRefuse(`${label}: ${translate(error)}`)
    else if (typeof typed === 'number' && typed !== display.order) onSave(typed)
    setTyped(undefined)
  }
  return (
    <NumberField
      size="xs"
      w={64}
      step={1}
      error={!!error}
      aria-label={label}
      value={typed === undefined ? display.order : typed}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  )
}

const fewOf = (names: string[], between: string): string =>
  [...names.slice(0, 20), ...(names.length > 20 ? ['…'] : [])].join(between)

function flag(names: string[] | undefined, say: (count: number) => string): ReactNode {
  return (
    names && (
      <Badge
        color="orange"
        leftSection={<IconAlertTriangle size={13} />}
        title={fewOf(names, '\n')}
      >
        {say(names.length)}
      </Badge>
    )
  )
}

/** The displays of a project, on its page. */
export function DisplaysSection({ projectId }: { projectId: number }): ReactNode {
  const t = useListTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const query = useProjectQuery(...displaysRead, readByRoute)
  const displays = useMemo(() => query.data && inOrder(query.data), [query.data])
  const missing = useProjectQuery(
    ['displays', 'missing-variables'],
    (client, request) => client.displays.missingVariables({}, request),
    { enabled: !!useSupports('displays.missingVariables') && !!displays?.length },
  )
  const hasPatterns = useHasPatterns()
  const computedProblems = useComputedProblems()
  const [uploading, setUploading] = useState<File[]>()
  const [isMaking, setMaking] = useState(false)
  const [copied, setCopied] = useState<number>()

  // Files that are dropped on the page open the upload. An open dialog takes them itself.
  const isForUpload = ({ dataTransfer }: DragEvent): boolean =>
    !!dataTransfer?.types.includes('Files') && !document.querySelector('[aria-modal="true"]')
  useWindowEvent('dragover', (event) => isForUpload(event) && event.preventDefault())
  useWindowEvent('drop', (event) => {
    if (!isForUpload(event)) return
    event.preventDefault()
    setUploading([...(event.dataTransfer?.files ?? [])])
  })

  function reorder(orders: Ordered[]): void {
    void action.run(() => saveOrders(api, orders).then(() => t.orderSaved))
  }

  function move(id: number, step: -1 | 1): void {
    // Until the list is read again, a second move would start from the old order.
    if (!action.pending) reorder(ordersAfterMove(displays ?? [], id, step))
  }

  function remove({ id, name, linkedFrom }: DisplaySummary): Promise<void> {
    const question = {
      title: t.removeTitle(name),
      body: linkedFrom
        ? `${messages.displayErased} ${t.linkedFrom(fewOf(linkedFrom, ', '))}`
        : messages.displayErased,
      confirmLabel: words.remove,
    }
    return askToDelete({ ...question, work: () => api.displays.remove({ id }) })
  }

  function nameCell({ id, name, instance, brokenLinks }: DisplaySummary): ReactNode {
    const variables = missing.data?.find((entry) => entry.id === id)?.variables
    return (
      <Group gap="xs">
        {name}
        <InstanceBadge instance={instance} />
        {flag(variables, t.missingCount)}
        {flag(brokenLinks, t.brokenCount)}
        <VainCommandsBadge problems={computedProblems} id={id} />
      </Group>
    )
  }

  const columns: Column<DisplaySummary>[] = [
    { key: 'id', header: 'ID', value: ({ id }) => id, width: 64 },
    { key: 'name', header: words.name, value: ({ name }) => name, cell: nameCell },
    { key: 'title', header: t.title, value: ({ title }) => title },
    {
      key: 'order',
      header: t.order,
      value: ({ order }) => order,
      cell: (display) => (
        <OrderInput
          onRefuse={(message) => action.show({ tone: 'error', message })}
          display={display}
          onSave={(order) => reorder([{ id: display.id, order }])}
        />
      ),
    },
    {
      key: 'status',
      header: words.status,
      value: ({ active }) => (active ? words.active : words.inactive),
      cell: ({ active }) => (
        <Badge color={active ? 'green' : 'gray'}>{active ? words.active : words.inactive}</Badge>
      ),
    },
  ]

  const rowActions = (display: DisplaySummary): ReactNode => {
    const { id } = display
    return (
      <>
        <IconButton
          icon={IconArrowUp}
          label={t.moveUp}
          disabled={id === displays?.[0]?.id}
          onClick={() => move(id, -1)}
        />
        <IconButton
          icon={IconArrowDown}
          label={t.moveDown}
          disabled={id === displays?.at(-1)?.id}
          onClick={() => move(id, 1)}
        />
        <IconButton icon={IconEye} label={t.show} to={`/project/${projectId}/display/show/${id}`} />
        <IconButton
          icon={IconPencil}
          label={words.edit}
          to={`/project/${projectId}/display/edit/${id}`}
        />
        <IconButton icon={IconCopy} label={t.copyAndRebind} onClick={() => setCopied(id)} />
        <IconButton icon={IconTrash} label={words.remove} danger onClick={() => remove(display)} />
      </>
    )
  }

  const buttons = (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<IconPlus size={15} />}
        onClick={() => setMaking(true)}
      >
        {t.make}
      </Button>
      <Button
        size="xs"
        variant="default"
        leftSection={<IconPlus size={15} />}
        component={Link}
        to={`/display/add/${projectId}`}
      >
        {t.addDisplay}
      </Button>
      <Button
        size="xs"
        variant="default"
        leftSection={<IconUpload size={15} />}
        onClick={() => setUploading([])}
      >
        {t.addMultiple}
      </Button>
    </>
  )

  return (
    <Section
      name="displays"
      title={t.displays}
      count={displays?.length}
      actions={buttons}
      defaultOpen
    >
      <DataTable
        name="displays"
        label={t.displays}
        query={{ data: displays, error: query.error, refetch: query.refetch }}
        columns={columns}
        rowKey={({ id }) => id}
        actions={rowActions}
        pageSize={5}
        empty={t.noDisplays}
      />
      <ActionAlert action={action} />
      <Suspense>{hasPatterns && <PatternList kind="display" />}</Suspense>
      <Suspense>
        {isMaking && <MakeDialog onClose={() => setMaking(false)} />}
        {uploading && <UploadDialog dropped={uploading} onClose={() => setUploading(undefined)} />}
        {copied !== undefined && (
          <CopyDialog
            displayId={copied}
            onClose={() => setCopied(undefined)}
            onCopied={(name) => action.show({ tone: 'success', message: t.copied(name) })}
          />
        )}
      </Suspense>
    </Section>
  )
}
