import { Badge, Text } from '@mantine/core'
import type { ChangeAction, Difference, FieldChange } from '@velin/sdk'
import {
  aboutPlanGroups,
  countedKind,
  type DifferenceGroup,
  exactThing,
  type GroupedDifference,
  groupDifferences,
  isGroup,
  kindName,
  lineNotes,
  namesText,
  outlineOfGroup,
} from '@velin/sdk/internal'
import { type ReactNode, Suspense, useMemo } from 'react'
import { useLanguage } from '../../i18n/language.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'
import classes from './Differences.module.css'
import { FieldTable, outlineText } from './FieldTable.tsx'
import { Fold } from './Fold.tsx'
import { useTexts } from './texts.ts'
import { useGrowingList } from './use-growing-list.tsx'

const DisplayDifference = lazyPart(() => import('../displays/DisplayDifference.tsx'))

const colours = { add: 'green', change: 'gray', remove: 'red' } as const

/** Whether differences are history, or still a plan. */
export type Tense = 'done' | 'planned'

interface HeadingProps {
  action: ChangeAction
  tense: Tense
  what: string
  name: string
  outline: string
}

function Heading({ action, tense, what, name, outline }: HeadingProps): ReactNode {
  const t = useTexts()
  return (
    <div className={classes.heading}>
      <Badge className={classes.action} color={colours[action]}>
        {t[tense][action]}
      </Badge>
      <div>
        {what} <strong>{name}</strong>
        {outline && (
          <Text span size="xs" c="dimmed" ml="xs">
            {outline}
          </Text>
        )}
      </div>
    </div>
  )
}

const rowsOf = (fields: FieldChange[]) => fields.map((line) => ({ line }))

function OneRecord({ difference, tense }: { difference: Difference; tense: Tense }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { action, fields, omitted, picture } = difference
  const { kind, name } = exactThing(difference)
  const language = useLanguage()
  const outline = action === 'change' ? '' : outlineText(fields, language)
  return (
    <li>
      <Heading {...{ action, tense, name, outline }} what={translate(kindName(kind))} />
      {picture && (
        <div className={classes.within}>
          <Suspense>
            <DisplayDifference {...picture} />
          </Suspense>
        </div>
      )}
      {action === 'change' && fields.length + omitted > 0 && (
        <FieldTable
          name={difference.name}
          rows={rowsOf(fields)}
          rest={omitted > 0 && t.andMore(omitted)}
        />
      )}
    </li>
  )
}

function ManyRecords({ group, tense }: { group: DifferenceGroup; tense: Tense }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { kind, action, names, isAtLeast, omitted, exceptions } = group
  const { common, own = '', partial } = outlineOfGroup(group)
  const language = useLanguage()
  const outline = [outlineText(common, language), translate(own)].filter(Boolean).join('; ')
  const rows = (action === 'change' ? group.lines : partial).map((shared) => ({
    line: shared.line,
    count: translate(countedKind(kind, shared.names.length, shared.isAtLeast)),
    note: lineNotes(group, shared).map(translate).join('; '),
  }))
  const what = translate(countedKind(kind, names.length, isAtLeast))
  const cut = { lines: omitted.lines, things: countedKind(kind, omitted.records) }
  return (
    <li>
      <Heading
        action={action}
        tense={tense}
        what={`${what}:`}
        name={translate(namesText(names))}
        outline={action === 'change' ? '' : outline}
      />
      {rows.length + omitted.lines > 0 && (
        <FieldTable
          name={what}
          rows={rows}
          rest={omitted.lines > 0 && translate(aboutPlanGroups.cut(cut))}
        />
      )}
      <div className={classes.within}>
        {exceptions.length > 0 && (
          <>
            <Text size="sm" fw={600}>
              {t.exceptions}
            </Text>
            <Entries entries={exceptions} tense={tense} />
          </>
        )}
        <Fold>{() => <Entries entries={group.differences} tense={tense} />}</Fold>
      </div>
    </li>
  )
}

function Entries({ entries, tense }: { entries: GroupedDifference[]; tense: Tense }): ReactNode {
  const keyed = entries.map((entry, place) => ({ entry, place }))
  const [shown, more] = useGrowingList(keyed, 50)
  return (
    <ul className={classes.list}>
      {shown.map(({ entry, place }) =>
        isGroup(entry) ? (
          <ManyRecords key={place} group={entry} tense={tense} />
        ) : (
          <OneRecord key={place} difference={entry} tense={tense} />
        ),
      )}
      {more && <li>{more}</li>}
    </ul>
  )
}

interface DifferencesProps {
  differences: Difference[]
  tense: Tense
  /** How many more records the server left out. */
  omitted?: number
}

/** What happens to each record, and once what happens to many. A change has a row a field. */
export function Differences({ differences, tense, omitted }: DifferencesProps): ReactNode {
  const entries = useMemo(() => groupDifferences(differences, omitted), [differences, omitted])
  return <Entries entries={entries} tense={tense} />
}
