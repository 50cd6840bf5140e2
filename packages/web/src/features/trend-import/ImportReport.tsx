import { formatProblem, type TrendImport } from '@velin/sdk'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../i18n/dates.ts'
import { useLanguage } from '../../i18n/language.ts'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { NoticeList } from '../history/PlanView.tsx'
import { useImportWords } from './field-hints.ts'
import { useTexts } from './texts.ts'

/** What an import of samples does, or did, to each trend. */
export function ImportReport({ report }: { report: TrendImport }): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const translate = useImportWords()
  type Row = TrendImport['trends'][number]
  const columns: Column<Row>[] = [
    { key: 'variable', header: t.variable, value: ({ variable }) => variable },
    ...(['from', 'to'] as const).map((key) => ({
      key,
      header: t[key],
      value: (row: Row) => row[key].getTime(),
      cell: (row: Row) => formatDateTime(row[key]),
    })),
    ...(['added', 'same', 'different'] as const).map((key) => ({
      key,
      header: t.counts[key],
      value: (row: Row) => row[key],
      cell: (row: Row) => row[key].toLocaleString(language),
    })),
  ]
  const problems = report.problems.map(formatProblem).map(translate)
  return (
    <>
      <NoticeList tone="error" title={t.refused(report.refused)} lines={problems} />
      <NoticeList tone="warning" lines={report.warnings.map(translate)} />
      {report.trends.length > 0 && (
        <DataTable
          name="importedTrends"
          label={t.trends}
          query={{ data: report.trends }}
          columns={columns}
          rowKey={({ variable }) => variable}
          pageSize={10}
          filterable={false}
        />
      )}
    </>
  )
}
