import { Stack, Text } from '@mantine/core'
import { isGrave, type Plan, type ServerChange, type Thing } from '@velin/sdk'
import {
  type Aftermath,
  aboutConsequences,
  aboutPlanGroups,
  type ConsequenceGroup,
  consequenceGroupText,
  consequenceText,
  countedKind,
  exactThing,
  fieldValueText,
  groupConsequences,
  groupPlanWarnings,
  groupServerChanges,
  kindName,
  namesText,
} from '@velin/sdk/internal'
import { type ReactNode, useMemo } from 'react'
import { formatDateTime } from '../../i18n/dates.ts'
import { useLanguage } from '../../i18n/language.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import type { Tone } from '../../ui/action.ts'
import { Notice } from '../../ui/Notice.tsx'
import classes from './Differences.module.css'
import { Differences, type Tense } from './Differences.tsx'
import { Fold } from './Fold.tsx'
import { useTexts } from './texts.ts'
import { useGrowingList } from './use-growing-list.tsx'

/** A line, which may stand for several, or have others under it. */
type Line = string | { text: string; each: string[]; under?: string[] }

const textOf = (line: Line): string => (typeof line === 'string' ? line : line.text)

function Lines({ lines }: { lines: Line[] }): ReactNode {
  const distinct = new Map(lines.map((line) => [textOf(line), line]))
  const [shown, more] = useGrowingList([...distinct], 10)
  return (
    <>
      <ul className={classes.lines}>
        {shown.map(([text, line]) => (
          <li key={text}>
            {text}
            {typeof line !== 'string' && line.each.length > 1 && (
              <>
                {' '}
                <Fold>{() => <Lines lines={line.each} />}</Fold>
              </>
            )}
            {typeof line !== 'string' && line.under?.[0] && <Lines lines={line.under} />}
          </li>
        ))}
      </ul>
      {more}
    </>
  )
}

/** A notice that lists some lines, or nothing when there are none. */
export function NoticeList(props: { tone: Tone; title?: string; lines: Line[] }): ReactNode {
  const { lines, ...notice } = props
  if (lines.length === 0) return null
  return (
    <Notice {...notice}>
      <Lines lines={lines} />
    </Notice>
  )
}

function Consequences({ tone, groups }: { tone: Tone; groups: ConsequenceGroup[] }): ReactNode {
  const translate = useTranslate()
  if (groups.length === 0) return null
  const lineOf = (group: ConsequenceGroup): Line => ({
    text: consequenceGroupText(group, translate),
    each: group.consequences.map(consequenceText),
  })
  return (
    <Notice tone={tone}>
      <Stack gap={6}>
        {[...new Set(groups.map(({ kind }) => kind))].map((kind) => (
          <div key={kind}>
            <strong>{translate(aboutConsequences[kind]())}</strong>
            <Lines lines={groups.filter((one) => one.kind === kind).map(lineOf)} />
          </div>
        ))}
      </Stack>
    </Notice>
  )
}

const areGrave = ({ consequences }: ConsequenceGroup): boolean => isGrave(consequences[0])

/** The consequences that an upload asks about. */
export function GraveConsequences({ plan }: { plan: Plan }): ReactNode {
  return <Consequences tone="warning" groups={groupConsequences(plan).filter(areGrave)} />
}

/** The grave consequences, and then the others. */
export function AllConsequences({ consequences, omittedConsequences }: Aftermath): ReactNode {
  const t = useTexts()
  const groups = useMemo(
    () => groupConsequences({ consequences, omittedConsequences }),
    [consequences, omittedConsequences],
  )
  return (
    <>
      <Consequences tone="warning" groups={groups.filter(areGrave)} />
      <Consequences tone="info" groups={groups.filter((one) => !areGrave(one))} />
      {omittedConsequences > 0 && <Text>{t.andMore(omittedConsequences)}</Text>}
    </>
  )
}

/** A plan. What stands in its way and what follows from it come before the differences. */
export function PlanView({ plan, tense = 'planned' }: { plan: Plan; tense?: Tense }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const language = useLanguage()
  const named = (thing: Thing): string => {
    const { kind, name } = exactThing(thing)
    return `${translate(kindName(kind))} ${name}`
  }
  const deed = ({ action, author, time, revision }: ServerChange): string =>
    `${t.done[action]}, ${author}, ${formatDateTime(time)} (${t.revision(revision)})`
  const valuesOf = ({ fields = [], omitted = 0 }: ServerChange, isKept: boolean): string[] => [
    ...fields.map(({ part, partName, field, before, after }) => {
      const [server, folder] = isKept ? [after, before] : [before, after]
      const label = [part, partName, field].filter(Boolean).join(' ')
      const text = (value: unknown): string => fieldValueText({ part, field }, value, language)
      return `${label}: ${t.bothValues(text(server), text(folder))}`
    }),
    ...(omitted > 0 ? [t.andMore(omitted)] : []),
  ]
  const byWhom = (list: 'kept' | 'conflicts'): Line[] =>
    groupServerChanges(plan[list]).map(({ change, names }) => {
      const count = translate(countedKind(exactThing(change).kind, names.length))
      const subject = names.length > 0 ? `${count} (${translate(namesText(names))})` : named(change)
      const under = valuesOf(change, list === 'kept')
      return { text: `${subject}: ${deed(change)}`, each: names, under }
    })
  const warnings = groupPlanWarnings(plan).map(({ warning, likewise, warnings: all }): Line => {
    if (likewise.length === 0) return translate(warning)
    const others = aboutPlanGroups.likewise({ names: namesText(likewise) })
    return { text: `${translate(warning)} ${translate(others)}`, each: all.map(translate) }
  })
  return (
    <Stack gap="sm">
      <NoticeList tone="error" title={t.conflicts} lines={byWhom('conflicts')} />
      <AllConsequences {...plan} />
      <NoticeList tone="warning" lines={warnings} />
      <Differences differences={plan.differences} tense={tense} />
      <NoticeList tone="info" title={t.kept} lines={byWhom('kept')} />
      <NoticeList tone="info" title={t.left} lines={plan.left.map(named)} />
    </Stack>
  )
}
