import { Button, Group, Stack, Table, Text } from '@mantine/core'
import { type EditSides, mergeEdits } from '@velin/sdk'
import { isLabels, isSameValue, labelTexts } from '@velin/sdk/internal'
import { isValidElement, type ReactNode, useEffect, useRef } from 'react'
import { useWords } from '../i18n/words.ts'
import { Notice } from './Notice.tsx'
import classes from './StaleSave.module.css'
import { useTexts } from './texts.ts'

interface SidesTableProps {
  /** Of what is compared, of my side and of theirs. */
  headings: [string, string, string]
  children: ReactNode
}

/** Rows that set two people's values side by side. */
export function SidesTable({
  headings: [subject, mine, theirs],
  children,
}: SidesTableProps): ReactNode {
  const t = useTexts()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section className={classes.sides} tabIndex={0} aria-label={t.staleTitle}>
      <Table stickyHeader layout="fixed">
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="36%">{subject}</Table.Th>
            <Table.Th>{mine}</Table.Th>
            <Table.Th>{theirs}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <tbody>{children}</tbody>
      </Table>
    </section>
  )
}

export interface Difference {
  label: string
  /** Undefined for a field that was not edited here, which saving leaves as it is. */
  mine: unknown
  theirs: unknown
}

/** The fields of one thing that clash, and for context those that only the other side changed. */
export function differencesOf<Values extends object>(
  sides: EditSides<Values>,
  labelOf: (field: string) => string,
  describe?: (values: Values) => object,
): Difference[] {
  const clashing = new Set(mergeEdits(sides).clashes.map(({ path }) => path[0]))
  const [base, mine] = [new Map(Object.entries(sides.base)), new Map(Object.entries(sides.mine))]
  const shown = (values: Values): Map<string, unknown> =>
    new Map(Object.entries({ ...values, ...describe?.(values) }))
  const [shownMine, shownTheirs] = [shown(sides.mine), shown(sides.theirs)]
  return Object.entries(sides.theirs).flatMap(([field, theirs]) => {
    const side = { label: labelOf(field), theirs: shownTheirs.get(field) }
    if (clashing.has(field)) return { ...side, mine: shownMine.get(field) }
    const before = base.get(field)
    const isOnlyTheirs = isSameValue(before, mine.get(field)) && !isSameValue(before, theirs)
    return isOnlyTheirs && field !== 'version' ? { ...side, mine: undefined } : []
  })
}

interface StaleSaveProps {
  differences: Difference[]
  /** Whether the choice is only about the fields that clash, as all else is merged. */
  isMerged?: boolean
  onKeepMine(): void
  onTakeTheirs(): void
}

/** A field's value as text, unless it is drawn already. */
function Value({ value }: { value: unknown }): ReactNode {
  const t = useTexts()
  const words = useWords()
  if (isValidElement(value)) return value
  if (typeof value === 'boolean') return value ? words.yes : words.no
  const shown = isLabels(value) ? labelTexts(value) : value
  const text = Array.isArray(shown) ? shown.join('; ') : String(shown ?? '')
  return text || <Text c="dimmed">{t.blank}</Text>
}

/** A save that met someone else's: both versions side by side, and the choice between them. */
export function StaleSave(props: StaleSaveProps): ReactNode {
  const { differences, isMerged, onKeepMine, onTakeTheirs } = props
  const t = useTexts()
  const choices = useRef<HTMLDivElement>(null)
  // At the end of a long form, the choice would appear below the edge of the screen.
  useEffect(() => {
    choices.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  const clashCount = differences.filter(({ mine }) => mine !== undefined).length
  return (
    <Notice tone="warning" role="alert" title={t.staleTitle}>
      <Stack gap="xs">
        <span>
          {t.staleBody} {isMerged && t.onlyClashes(clashCount)}
        </span>
        {differences.length > 0 && (
          <SidesTable headings={[t.field, t.yours, t.theirs]}>
            {differences.map(({ label, mine, theirs }) => (
              <tr key={label} data-clash={mine !== undefined || undefined}>
                <th scope="row">{label}</th>
                <td>{mine === undefined ? t.notChanged : <Value value={mine} />}</td>
                <td>
                  <Value value={theirs} />
                </td>
              </tr>
            ))}
          </SidesTable>
        )}
        <Group ref={choices} gap="xs" style={{ scrollMarginBottom: 72 }}>
          <Button size="xs" onClick={onKeepMine}>
            {t.keepMine}
          </Button>
          <Button size="xs" variant="default" onClick={onTakeTheirs}>
            {t.takeTheirs}
          </Button>
        </Group>
      </Stack>
    </Notice>
  )
}
