import { Badge } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import { type DefinitionKind, settingsOf, splitVariableName } from '@velin/sdk'
import {
  rowsOfKind,
  rowsOfSection,
  scaleText,
  variableFields,
  variableViews,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import type { Column } from '../../ui/table/DataTable.tsx'
import { useFieldWords } from '../fields/words.ts'
import { OverrideBadges } from '../templates/override-marks.tsx'
import classes from './columns.module.css'
import { type ListRow, usePropertyLabels } from './properties.ts'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

/** What is set on a row, in a few words, so that nobody has to open every row to see it. */
function Summary({ row, kinds }: { row: ListRow; kinds: DefinitionKind[] }): ReactNode {
  const words = useFieldWords()
  const settings = settingsOf(row)
  const ofKinds = kinds.flatMap((kind) => rowsOfKind(variableViews.summary, kind))
  const parts = [...rowsOfSection('source'), ...ofKinds.filter(({ section }) => !section)].map(
    (setting) => words.summary(setting, settings[setting.key]),
  )
  return <span className={classes.summary}>{parts.filter(Boolean).join(' · ')}</span>
}

function ScaleSummary({ row }: { row: ListRow }): ReactNode {
  const words = useFieldWords()
  const scale = scaleText(row, (value) => words.value(variableFields.divider, value))
  const missing = words.summary(variableFields.notAvailable, row.notAvailable ?? [])
  const parts = [scale, row.phUnit, missing].filter(Boolean)
  return <span className={classes.summary}>{parts.join(' · ')}</span>
}

interface ColumnMakers {
  tick(property: 'active' | DefinitionKind, header: string): Column<ListRow>
  namePart(part: 'module' | 'object' | 'variable'): Column<ListRow>
  description: Column<ListRow>
  /** No column, here and below, on a narrow screen, where the description needs the room. */
  scale: Column<ListRow>[]
  summary(kindsOf: (row: ListRow) => DefinitionKind[]): Column<ListRow>[]
}

/**
 * The columns that the lists share. Cells show unconfirmed changes, while sorting and filtering go
 * by what is saved, so a row does not move away from under the pointer.
 */
export function useColumns({ shown, change }: Edits): ColumnMakers {
  const t = useTexts()
  const words = useWords()
  const labels = usePropertyLabels()
  const isWide = useMediaQuery('(min-width: 1100px)', true, { getInitialValueInEffect: false })
  const descriptions = (row: ListRow): (string | undefined)[] => [
    row.shortUserDesc ?? row.userDescription,
    row.longUserDesc || row.description,
  ]

  return {
    tick: (property, header) => ({
      key: property,
      header,
      width: 1,
      value: (row) => !row[property],
      cell: (row) => (
        <input
          type="checkbox"
          className={`mantine-focus-auto ${property === 'active' ? classes.switch : classes.letter}`}
          data-letter={header}
          aria-label={`${labels[property]}: ${row.variable}`}
          title={labels[property]}
          checked={!!shown(row)[property]}
          disabled={row.vanished}
          onChange={(event) => change([row], { [property]: event.currentTarget.checked })}
        />
      ),
    }),
    namePart: (part) => ({
      key: part,
      header: t[part],
      mono: true,
      // The module's value is the full name, so that a pasted full name is found.
      value: (row) => (part === 'module' ? row.variable : splitVariableName(row.variable)[part]),
      cell: (row) => splitVariableName(row.variable)[part],
    }),
    description: {
      key: 'description',
      header: words.description,
      value: (row) => descriptions(row).join(' ').trim(),
      cell: (row) => (
        <>
          {descriptions(shown(row)).find(Boolean)}
          {row.vanished && (
            <Badge color="yellow" ml="xs">
              {t.vanished}
            </Badge>
          )}
          <OverrideBadges variable={row.variable} />
        </>
      ),
    },
    scale: isWide
      ? [{ key: 'scale', header: t.scale, cell: (row) => <ScaleSummary row={shown(row)} /> }]
      : [],
    summary(kindsOf) {
      const cell = (row: ListRow): ReactNode => (
        <Summary row={shown(row)} kinds={kindsOf(shown(row))} />
      )
      return isWide ? [{ key: 'settings', header: t.settings, cell }] : []
    },
  }
}
