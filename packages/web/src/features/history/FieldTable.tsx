import type { FieldChange } from '@velin/sdk'
import { fieldLabel, fieldValueText } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { type Language, useLanguage } from '../../i18n/language.ts'
import classes from './Differences.module.css'
import { useTexts } from './texts.ts'
import { useGrowingList } from './use-growing-list.tsx'

/** The fields of what is added or removed, on one line. */
export function outlineText(fields: FieldChange[], language: Language): string {
  return fields
    .map(
      (line) => `${fieldLabel(line)}: ${fieldValueText(line, line.after ?? line.before, language)}`,
    )
    .join(', ')
}

interface FieldTableProps {
  name: string
  /** A line that several records share tells how many they are, and which. */
  rows: { line: FieldChange; count?: string; note?: string }[]
  /** Tells of the lines that the server left out. */
  rest: ReactNode
}

/** A row for each field, with its value before and after. */
export function FieldTable({ name, rows, rest }: FieldTableProps): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const [shown, more] = useGrowingList(rows, 20)
  const isShared = rows.some(({ count }) => count)
  return (
    <table className={classes.fields} aria-label={name}>
      <thead>
        <tr>
          {isShared && <th scope="col">{t.where}</th>}
          <th scope="col">{t.field}</th>
          <th scope="col">{t.before}</th>
          <th scope="col">{t.after}</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ line, count, note }) => (
          <tr key={JSON.stringify([line, count, note])}>
            {isShared && (
              <td className={classes.where}>
                {count} {note && <strong>({note})</strong>}
              </td>
            )}
            <th scope="row">{fieldLabel(line)}</th>
            <td className={line.action === 'add' ? undefined : classes.before}>
              {fieldValueText(line, line.before, language)}
            </td>
            <td className={line.action === 'remove' ? undefined : classes.after}>
              {fieldValueText(line, line.after, language)}
            </td>
          </tr>
        ))}
        {(more || rest) && (
          <tr>
            <td colSpan={isShared ? 4 : 3}>{more || rest}</td>
          </tr>
        )}
      </tbody>
    </table>
  )
}
