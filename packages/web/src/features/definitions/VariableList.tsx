import { definitionKinds } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useCapabilities } from '../../app/api.ts'
import type { Loadable } from '../../ui/Loaded.tsx'
import { BulkTicks } from './BulkActions.tsx'
import { useColumns } from './columns.tsx'
import { EditableList } from './EditableList.tsx'
import { type ListRow, useProperties } from './properties.ts'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

interface VariableListProps {
  query: Loadable<readonly ListRow[]>
  edits: Edits
  pageSize: number
  ownActions?(row: ListRow): ReactNode
  moreActions?(row: ListRow): ReactNode
  children: ReactNode
}

/** A device's variables, each with its A, E and T ticks and its properties. */
export function VariableList(props: VariableListProps): ReactNode {
  const t = useTexts()
  const isVelin = !!useCapabilities()
  const { ofKind, section } = useProperties()
  const { tick, namePart, description, scale, summary } = useColumns(props.edits)
  const type = { key: 'type', header: t.type, mono: true, value: (row: ListRow) => row.type }
  return (
    <EditableList
      {...props}
      label={t.variables}
      columns={[
        tick('alarm', 'A'),
        tick('event', 'E'),
        tick('trend', 'T'),
        { ...namePart('object'), value: (row) => row.variable },
        namePart('variable'),
        ...(isVelin ? [type] : []),
        description,
        ...scale,
        ...summary((row) => definitionKinds.filter((kind) => row[kind])),
      ]}
      groups={[
        { properties: ofKind() },
        ...section('scale'),
        ...definitionKinds.map((kind) => ({ tick: kind, properties: ofKind(kind) })),
        ...section('source'),
      ]}
      bulkTicks={(rows) => <BulkTicks rows={rows} edits={props.edits} />}
    />
  )
}
