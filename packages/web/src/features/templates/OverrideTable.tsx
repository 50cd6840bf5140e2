import { Text } from '@mantine/core'
import { IconArrowBackUp } from '@tabler/icons-react'
import type { FieldChange, Instance, OverrideChoice } from '@velin/sdk'
import type { ReactNode } from 'react'
import { IconButton } from '../../ui/IconButton.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { useOverrideWords } from './override-words.ts'
import { useTexts } from './texts.ts'
import { choiceOf } from './use-reset.ts'

const pageSize = 10

interface OverrideTableProps {
  instance: Instance
  onReset(overrides: OverrideChoice[]): void
}

/** All in which a device departs from its template, each with the way back. */
export function OverrideTable({ instance, onReset }: OverrideTableProps): ReactNode {
  const t = useTexts()
  const wordsOf = useOverrideWords()
  const { id, shortname, overrides, omitted } = instance
  return (
    <>
      <DataTable<FieldChange>
        transient
        label={t.overridesOf(shortname)}
        query={{ data: overrides }}
        rowKey={({ part, field }) => `${part} ${field}`}
        pageSize={pageSize}
        filterable={overrides.length > pageSize}
        empty={t.noOverrides}
        columns={[
          { key: 'variable', header: t.variable, mono: true, value: ({ part }) => part },
          { key: 'field', header: t.field, value: (line) => wordsOf(line).field },
          { key: 'own', header: t.inDevice, value: (line) => wordsOf(line).own },
          { key: 'given', header: t.inTemplate, value: (line) => wordsOf(line).given },
        ]}
        actions={(line) => (
          <IconButton
            icon={IconArrowBackUp}
            label={t.useTemplatesFor(`${line.part}, ${wordsOf(line).field}`)}
            onClick={() => onReset([choiceOf(id, line)])}
          />
        )}
      />
      {omitted > 0 && <Text size="sm">{t.andMore(omitted)}</Text>}
    </>
  )
}
