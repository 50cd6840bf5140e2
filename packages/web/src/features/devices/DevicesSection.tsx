import { Anchor, Badge, Group, Text } from '@mantine/core'
import { IconPencil, IconPlus, IconRefresh, IconTrash } from '@tabler/icons-react'
import { useQueryClient } from '@tanstack/react-query'
import { type Device, formatEtalon } from '@velin/sdk'
import {
  connectionRowsUsedBy,
  deviceFields,
  deviceRows,
  deviceViews,
  isSwitchedOn,
  labelTexts,
  type Row,
  valueIn,
} from '@velin/sdk/internal'
import { type ReactNode, Suspense, useMemo } from 'react'
import { Link } from 'react-router-dom'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { devicesRead, readByRoute } from '../../app/reads.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { Facts } from '../../ui/Facts.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Section } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { MissingInputsBadge, useComputedProblems } from '../computed/ProblemBadges.tsx'
import { useFieldWords } from '../fields/words.ts'
import { removalAftermath } from '../history/removal-aftermath.tsx'
import { useLabelFilter } from '../monitoring/label-filter.tsx'
import { useListTexts } from './list-texts.ts'

const TemplateCell = lazyPart(() => import('../templates/TemplateCell.tsx'))

const otherListed = deviceRows.filter(({ key, isListed }) => isListed && key !== 'shortname')

function DeviceDetails({ device }: { device: Device }): ReactNode {
  const t = useListTexts()
  const words = useFieldWords()
  const { etalon, connection } = device
  // A connection says where the device is in place of the host, and it has no port of its own.
  const isSaid = ({ key }: Row): boolean =>
    key !== 'template' && (!connection || (key !== 'polling' && key !== 'port'))
  const rows = [...deviceViews.details.filter(isSaid), ...connectionRowsUsedBy(device)]

  function factOf(row: Row): [string, string] {
    const value = isSwitchedOn(row, device) ? valueIn(device, row) : null
    return [words.say(row.label), words.summary(row, value) || words.value(row, value)]
  }

  return (
    <Facts
      facts={[
        ...rows.map(factOf),
        [t.variables, device.variableCount],
        [t.etalon, etalon !== null && formatEtalon(etalon)],
      ]}
    />
  )
}

/** The project page's list of devices. */
export function DevicesSection({ projectId }: { projectId: number }): ReactNode {
  const t = useListTexts()
  const words = useWords()
  const fieldWords = useFieldWords()
  const messages = useMessages()
  const api = useProjectClient()
  const queries = useQueryClient()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const devices = useProjectQuery(...devicesRead, {
    ...readByRoute,
    refetchInterval: 30_000,
  })
  const problems = useComputedProblems()
  const { chosen, input: labelFilter } = useLabelFilter()
  const shown = useMemo(
    () => devices.data?.filter(({ shortname }) => chosen?.has(shortname) ?? true),
    [devices.data, chosen],
  )
  const hasLabels = devices.data?.some(({ labels }) => labelTexts(labels).length > 0)
  const pageOf = ({ id }: Device): string => `/project/edit/${projectId}/device/${id}`

  const labelsColumn: Column<Device> = {
    key: 'labels',
    header: fieldWords.label(deviceFields.labels),
    value: ({ labels }) => labelTexts(labels).join(' '),
    cell: ({ labels }) => (
      <Group gap={4}>
        {labelTexts(labels).map((text) => (
          <Badge key={text} color="gray" tt="none" fw={500}>
            {text}
          </Badge>
        ))}
      </Group>
    ),
  }

  const templateColumn: Column<Device> = {
    key: 'template',
    header: fieldWords.label(deviceFields.template),
    value: ({ template }) => template,
    cell: (device) =>
      device.template && (
        <Suspense fallback={device.template}>
          <TemplateCell device={device} />
        </Suspense>
      ),
  }

  async function refreshWatchdog({ id, identificator, lastMessage: known }: Device): Promise<void> {
    const { lastMessage } = await api.watchdog.get({ identificator })
    // A newer message may have changed the status too, which only the device itself tells.
    const isNews = lastMessage?.getTime() !== known?.getTime()
    const fresh = isNews ? await api.devices.get({ id }) : {}
    queries.setQueryData<Device[]>(['project', projectId, 'devices'], (list) =>
      list?.map((device) => (device.id === id ? { ...device, ...fresh, lastMessage } : device)),
    )
  }

  async function remove(device: Device): Promise<void> {
    const { id, shortname } = device
    const body = (
      <>
        <Text>{messages.confirmDeviceRemoval}</Text>
        <Text fw={600}>{messages.definitionsDeletedToo}</Text>
        {await removalAftermath(api, device)}
      </>
    )
    const question = { title: t.remove(shortname), body, confirmLabel: t.removeDevice }
    await askToDelete({ ...question, work: () => api.devices.remove({ id }) })
  }

  return (
    <Section
      name="devices"
      title={t.devices}
      count={devices.data?.length}
      defaultOpen
      actions={
        <LinkButton to={`/device/add/${projectId}`} icon={IconPlus} size="xs" variant="default">
          {t.addDevice}
        </LinkButton>
      }
    >
      <ActionAlert action={action} />
      <DataTable
        name="devices"
        label={t.devices}
        query={{ ...devices, data: shown }}
        toolbar={labelFilter}
        pageSize={5}
        rowKey={({ id }) => id}
        empty={
          <>
            {t.empty}
            <Anchor component={Link} to={`/device/add/${projectId}`}>
              {t.addFirst}
            </Anchor>
          </>
        }
        columns={[
          {
            key: 'shortname',
            header: fieldWords.label(deviceFields.shortname),
            value: ({ shortname }) => shortname,
            cell: (device) => (
              <Group gap="xs">
                <Anchor component={Link} to={pageOf(device)} fw={600}>
                  {device.shortname}
                </Anchor>
                <MissingInputsBadge problems={problems} id={device.id} />
              </Group>
            ),
          },
          ...otherListed.map((row) => ({
            key: row.key,
            header: fieldWords.label(row),
            value: (device: Device) => fieldWords.value(row, valueIn(device, row)),
          })),
          ...(devices.data?.some(({ template }) => template) ? [templateColumn] : []),
          ...(hasLabels ? [labelsColumn] : []),
          {
            key: 'status',
            header: words.status,
            value: ({ comStatus }) => comStatus,
            cell: ({ comStatus }) => (
              <Badge color={comStatus ? 'green' : 'orange'}>
                {comStatus ? words.active : words.inactive}
              </Badge>
            ),
          },
          {
            key: 'watchdog',
            header: t.watchdog,
            afterActions: true,
            width: 280,
            value: ({ lastMessage }) => lastMessage,
            cell: (device) => (
              <Group gap={4} wrap="nowrap" ml={-6}>
                <IconButton
                  icon={IconRefresh}
                  label={t.refreshWatchdog(device.shortname)}
                  onClick={() => action.run(() => refreshWatchdog(device), { refresh: false })}
                />
                <Text c="dimmed" fz={13}>
                  {device.lastMessage?.toUTCString() ?? t.never}
                </Text>
              </Group>
            ),
          },
        ]}
        details={(device) => <DeviceDetails device={device} />}
        actions={(device) => (
          <>
            <IconButton icon={IconPencil} label={t.edit(device.shortname)} to={pageOf(device)} />
            <IconButton
              icon={IconTrash}
              label={t.remove(device.shortname)}
              danger
              onClick={() => remove(device)}
            />
          </>
        )}
      />
    </Section>
  )
}
