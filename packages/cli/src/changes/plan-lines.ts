import {
  type ChangeAction,
  type Difference,
  type FieldChange,
  isGrave,
  type Plan,
  type ServerChange,
  type Thing,
} from '@velin/sdk'
import {
  type Aftermath,
  aboutConsequences,
  aboutPlanGroups,
  consequenceGroupText,
  consequenceText,
  countedKind,
  type DifferenceGroup,
  exactKindOf,
  exactThing,
  fieldLabel,
  fieldValueText,
  groupConsequences,
  groupDifferences,
  groupPlanWarnings,
  groupServerChanges,
  isGroup,
  lineNotes,
  namesText,
  outlineOfGroup,
  recordKindNames,
  type SharedLine,
} from '@velin/sdk/internal'
import type { Colors } from '../output/colors.ts'
import { visible } from '../output/text.ts'
import { formatTime } from '../output/time.ts'

const marks = { add: '+', change: '~', remove: '-' } as const
const tints = { add: 'green', change: 'yellow', remove: 'red' } as const
const pastTenses = { add: 'added', change: 'changed', remove: 'removed' } as const
const namesOnLine = 12
const fieldsUnderChange = 8

export function thingText(thing: Thing): string {
  const { kind, name } = exactThing(thing)
  return visible(`${recordKindNames[kind]} ${name}`)
}

function marked(action: ChangeAction, text: string, colors: Colors): string {
  return colors[tints[action]](`${marks[action]} ${text}`)
}

function fieldText(line: FieldChange): string {
  const { action, before, after } = line
  const values = { add: [after], change: [before, after], remove: [before] }[action]
  return visible(
    `${fieldLabel(line)}: ${values.map((one) => fieldValueText(line, one)).join(' → ')}`,
  )
}

/** A line for the record, and under a changed one a line for each field. */
export function differenceLines(difference: Difference, colors: Colors): string[] {
  const { action, fields, omitted } = difference
  const heading = marked(action, thingText(difference), colors)
  if (action !== 'change') {
    return [
      fields.length > 0 ? `${heading}  ${colors.dim(fields.map(fieldText).join(', '))}` : heading,
    ]
  }
  const lines = fields.map((one) =>
    one.action === 'change' ? `  ${fieldText(one)}` : marked(one.action, fieldText(one), colors),
  )
  if (omitted > 0) lines.push(colors.dim(`  … and ${omitted} more`))
  return [heading, ...lines.map((line) => `  ${line}`)]
}

function sharedLineText(group: DifferenceGroup, shared: SharedLine, colors: Colors): string {
  const { line, names, isAtLeast } = shared
  const isMarked = group.action === 'change' && line.action !== 'change'
  const text = isMarked ? marked(line.action, fieldText(line), colors) : fieldText(line)
  const notes = visible(lineNotes(group, shared).join('; '))
  const count = countedKind(group.kind, names.length, isAtLeast)
  return `${count}: ${text}${notes && ` ${colors.bold(`(${notes})`)}`}`
}

/** A heading for the records, and under it a line for each thing that several of them share. */
export function groupLines(group: DifferenceGroup, colors: Colors): string[] {
  const { kind, action, names, isAtLeast, omitted } = group
  const title = `${countedKind(kind, names.length, isAtLeast)}: ${visible(namesText(names))}`
  const lines: string[] = []
  if (action === 'change') {
    lines.push(...group.lines.map((shared) => sharedLineText(group, shared, colors)))
  } else {
    const { common, own, partial } = outlineOfGroup(group)
    const outline = [common.map(fieldText).join(', '), visible(own ?? '')].filter(Boolean)
    lines.push(...outline.map(colors.dim))
    lines.push(...partial.map((shared) => sharedLineText(group, shared, colors)))
  }
  if (omitted.lines > 0) {
    const things = countedKind(kind, omitted.records)
    lines.push(colors.dim(aboutPlanGroups.cut({ lines: omitted.lines, things })))
  }
  return [marked(action, title, colors), ...lines.map((line) => `    ${line}`)]
}

/** How much of a change is listed. */
export interface Extent {
  /** Each record by itself, with nothing gathered. */
  isFull?: boolean
  /** How many more records the server left out. */
  omitted?: number
}

/** The differences of a plan or a revision. What only some of a group have stands under it. */
export function differencesLines(
  differences: Difference[],
  colors: Colors,
  { isFull, omitted }: Extent = {},
): string[] {
  return (isFull ? differences : groupDifferences(differences, omitted)).flatMap((entry) => {
    if (!isGroup(entry)) return differenceLines(entry, colors)
    const exceptions = entry.exceptions.flatMap((one) => differenceLines(one, colors))
    return [...groupLines(entry, colors), ...exceptions.map((line) => `  ${line}`)]
  })
}

/** The lines of each kind of consequence, under its heading. */
export function consequenceBlocks(
  aftermath: Aftermath,
  colors: Colors,
  { isFull }: Extent = {},
): string[][] {
  const { consequences, omittedConsequences } = aftermath
  const lines = isFull
    ? consequences.map((one) => ({ kind: exactKindOf(one), text: consequenceText(one) }))
    : groupConsequences(aftermath).map((one) => ({ ...one, text: consequenceGroupText(one) }))
  const blocks = [...new Set(consequences.map(exactKindOf))].map((kind) => {
    const heading = `${aboutConsequences[kind]()}:`
    const alike = consequences.filter((one) => exactKindOf(one) === kind)
    return [
      colors.bold(alike.some(isGrave) ? colors.red(heading) : heading),
      ...lines.filter((one) => one.kind === kind).map(({ text }) => `  ${visible(text)}`),
    ]
  })
  if (omittedConsequences > 0) blocks.push([`… and ${omittedConsequences} more consequences`])
  return blocks
}

/** A plan's warnings. One that is said of several devices comes once, with their names. */
export function warningLines(plan: Plan, { isFull }: Extent = {}): string[] {
  if (isFull) return plan.warnings
  return groupPlanWarnings(plan).map(({ warning, likewise }) =>
    likewise.length > 0
      ? `${warning} ${aboutPlanGroups.likewise({ names: namesText(likewise) })}`
      : warning,
  )
}

/** Who did what and when. `names` are those of several records to which it was done alike. */
export function serverChangeText(change: ServerChange, names: string[] = []): string {
  const { action, author, time, revision } = change
  const deed = `${pastTenses[action]} by ${visible(author)} at ${formatTime(time)}`
  const subject =
    names.length > 0
      ? visible(`${countedKind(exactThing(change).kind, names.length)} (${namesText(names)})`)
      : thingText(change)
  return `${subject}: ${deed} (revision ${revision})`
}

/** The fields in which the server and the folder differ, each with both values. */
function bothValues({ fields = [], omitted = 0 }: ServerChange, isKept: boolean, isFull: boolean) {
  const shown = fields.slice(0, isFull ? undefined : fieldsUnderChange)
  const lines = shown.map(({ part, partName, field, before, after }) => {
    const [server, folder] = (isKept ? [after, before] : [before, after]).map((one) =>
      fieldValueText({ part, field }, one),
    )
    const label = [part, partName, field].filter(Boolean).join(' ')
    return visible(`${label}: ${server} on the server, ${folder} in the folder`)
  })
  const rest = fields.length - shown.length + omitted
  return rest > 0 ? [...lines, `… and ${rest} more`] : lines
}

function serverChangeBlock(
  heading: string,
  plan: Plan,
  list: 'kept' | 'conflicts',
  isFull = false,
) {
  const changes = plan[list]
  if (changes.length === 0) return []
  const groups = isFull
    ? changes.map((change) => ({ change, names: [] }))
    : groupServerChanges(changes)
  return [
    heading,
    ...groups.flatMap(({ change, names }) => [
      `  ${serverChangeText(change, names)}`,
      ...bothValues(change, list === 'kept', isFull).map((line) => `    ${line}`),
    ]),
  ]
}

function thingsLine(label: string, things: Thing[], isFull = false): string[] {
  if (things.length === 0) return []
  const names = things.slice(0, isFull ? undefined : namesOnLine).map(thingText)
  if (things.length > names.length) names.push(`and ${things.length - names.length} more`)
  return [`${label}: ${names.join(', ')}`]
}

/** What a plan's listing has beside its differences and consequences. */
export interface PlanLabels {
  /** For what the server has and the files do not. Without it they are not listed. */
  left?: string
  unchanged?: string
}

/** A whole plan, as blocks with a blank line between them. */
export function planText(
  plan: Plan,
  colors: Colors,
  labels: PlanLabels = {},
  extent: Extent = {},
): string {
  const { isFull } = extent
  const blocks = [
    differencesLines(plan.differences, colors, extent),
    ...consequenceBlocks(plan, colors, extent),
    serverChangeBlock(
      colors.bold('Changed only on the server, and kept unless --overwrite is given:'),
      plan,
      'kept',
      isFull,
    ),
    serverChangeBlock(
      colors.bold(colors.red('Also changed on the server:')),
      plan,
      'conflicts',
      isFull,
    ),
    [
      ...(labels.unchanged ? thingsLine(labels.unchanged, plan.unchanged, isFull) : []),
      ...(labels.left ? thingsLine(labels.left, plan.left, isFull) : []),
    ].map(colors.dim),
  ]
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n')
}

/** Such as `2 to add, 1 to change, 3 unchanged`, or `2 added, …` once it is done. */
export function planCounts({ differences, unchanged }: Plan, isDone: boolean): string {
  const counts = (['add', 'change', 'remove'] as const).map((action) => {
    const count = differences.filter((one) => one.action === action).length
    return count > 0 && `${count} ${isDone ? pastTenses[action] : `to ${action}`}`
  })
  return [...counts, unchanged.length > 0 && `${unchanged.length} unchanged`]
    .filter(Boolean)
    .join(', ')
}
