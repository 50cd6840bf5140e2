import { Stack, Table, Text, Title } from '@mantine/core'
import { type FileSummary, formatEtalon } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Notice } from '../../ui/Notice.tsx'
import { useTexts } from './texts.ts'

const mostNames = 8

interface AmountProps {
  sign: '+' | '−'
  count: number
  names?: string[]
}

function Amount({ sign, count, names = [] }: AmountProps): ReactNode {
  const t = useTexts()
  if (count === 0) return <Text c="dimmed">0</Text>
  const listOf = (listed: string[]): ReactNode => (
    <Text ff="monospace" fz="xs" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {listed.join('\n')}
    </Text>
  )
  return (
    <>
      <Text fw={650} c={`var(--mantine-color-${sign === '+' ? 'green' : 'red'}-light-color)`}>
        {sign}
        {count}
      </Text>
      {listOf(names.slice(0, mostNames))}
      {names.length > mostNames && (
        <details>
          <Text component="summary" fz="xs" c="dimmed">
            {t.andMore(names.length - mostNames)}
          </Text>
          {listOf(names.slice(mostNames))}
        </details>
      )}
    </>
  )
}

/** The two etalons, as they are printed, if the files change it. */
export function etalonChangeOf(summary: FileSummary): [string, string] | undefined {
  const { etalonBefore, etalonAfter } = summary
  if (etalonBefore === null || etalonAfter === null || etalonBefore === etalonAfter) return
  return [formatEtalon(etalonBefore), formatEtalon(etalonAfter)]
}

interface FileChangesProps {
  title: string
  summary: FileSummary
  /** A polled device has an etalon too, but nothing depends on it. */
  sendsDatagrams: boolean
}

/** What new device files add and remove. */
export function FileChanges({ title, summary, sendsDatagrams }: FileChangesProps): ReactNode {
  const t = useTexts()
  const etalons = sendsDatagrams && etalonChangeOf(summary)
  const names = (rows: { fullVariable: string }[]): string[] => rows.map((row) => row.fullVariable)
  const { addedVariables, removedVariables } = summary
  const rows = [
    {
      kind: t.kinds.variables,
      count: addedVariables.length,
      added: addedVariables,
      removed: removedVariables,
    },
    { kind: t.kinds.alarms, count: summary.addAlarms, removed: names(summary.delAlarms) },
    { kind: t.kinds.events, count: summary.addEvents, removed: names(summary.delEvents) },
    { kind: t.kinds.trends, count: summary.addTrends, removed: names(summary.delTrends) },
  ].filter(({ count, removed }) => count + removed.length > 0)

  return (
    <Stack gap="xs">
      <Title order={3}>{title}</Title>
      {rows.length === 0 ? (
        <Text c="dimmed">{t.nothingAddedOrRemoved}</Text>
      ) : (
        <Table withTableBorder layout="fixed" aria-label={title}>
          <Table.Thead>
            <Table.Tr>
              <Table.Td w={110} />
              <Table.Th scope="col">{t.addedColumn}</Table.Th>
              <Table.Th scope="col">{t.removedColumn}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody style={{ verticalAlign: 'top' }}>
            {rows.map(({ kind, count, added, removed }) => (
              <Table.Tr key={kind}>
                <Table.Th scope="row">{kind}</Table.Th>
                <Table.Td>
                  <Amount sign="+" count={count} names={added} />
                </Table.Td>
                <Table.Td>
                  <Amount sign="−" count={removed.length} names={removed} />
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
      {etalons && (
        <Notice tone="warning" title={t.etalonChanges(...etalons)}>
          {t.etalonAdvice}
        </Notice>
      )}
    </Stack>
  )
}
