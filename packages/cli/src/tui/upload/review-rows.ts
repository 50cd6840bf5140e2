import { fileName, isGrave, type NamedFile, type Plan, type Problem, type Thing } from '@velin/sdk'
import {
  aboutConsequences,
  consequenceGroupText,
  consequenceText,
  countedKind,
  groupConsequences,
  groupDifferences,
  isGroup,
} from '@velin/sdk/internal'
import picocolors from 'picocolors'
import { differenceLines, groupLines, thingText, warningLines } from '../../changes/plan-lines.ts'
import type { Tone } from '../../output/colors.ts'

const noColors = picocolors.createColors(false)

export const stateTones = {
  invalid: 'bad',
  valid: 'muted',
  danger: 'bad',
  note: 'warning',
  alike: undefined,
  add: 'good',
  change: 'warning',
  remove: 'bad',
  unchanged: 'muted',
  waiting: undefined,
  checked: undefined,
  stored: 'good',
  failed: 'bad',
  'no answer': 'bad',
  'not stored': 'warning',
} satisfies Record<string, Tone | undefined>

/** A file, a thing that the files make, or something that follows from uploading them. */
export interface ReviewRow {
  state: keyof typeof stateTones
  name: string
  /** The first is shown in the table, and all on Enter. */
  details: string[]
  /** Set for what the upload stores. */
  thing?: Thing
}

/** Each file, the faulty ones first. */
export function rowsOfProblems(files: NamedFile[], problems: Problem[]): ReviewRow[] {
  const byFile = new Map<string, string[]>()
  for (const { file, line, column, message } of problems) {
    const place = line === undefined ? '' : `line ${line}${column ? `:${column}` : ''}: `
    const details = byFile.get(file) ?? []
    details.push(place + message)
    byFile.set(file, details)
  }
  const names = new Set([...byFile.keys(), ...files.map(({ name }) => name)])
  return [...names].map((name) => ({
    state: byFile.has(name) ? 'invalid' : 'valid',
    name: fileName(name),
    details: byFile.get(name) ?? [],
  }))
}

/** What follows from the plan comes first, so that it is seen before the upload is confirmed. */
export function rowsOfPlan(plan: Plan): ReviewRow[] {
  const consequences = groupConsequences(plan).map((group): ReviewRow => {
    const [one] = group.consequences
    const [state, heading] = [
      isGrave(one) ? 'danger' : 'note',
      aboutConsequences[group.kind](),
    ] as const
    if (group.devices.length === 0) {
      return {
        state,
        name: one.subject,
        details: [[heading, one.detail].filter(Boolean).join(': ')],
      }
    }
    return {
      state,
      name: countedKind('device', group.devices.length, group.isAtLeast),
      details: [
        `${heading}: ${consequenceGroupText(group)}`,
        ...group.consequences.map(consequenceText),
      ],
    }
  })
  const omitted =
    plan.omittedConsequences > 0 ? [`${plan.omittedConsequences} more consequences`] : []
  const notes = [...omitted, ...warningLines(plan)].map(
    (text): ReviewRow => ({ state: 'note', name: '', details: [text] }),
  )
  // Each thing keeps its own row under these, since that is where its progress shows.
  const groups = groupDifferences(plan.differences)
    .filter(isGroup)
    .map((group): ReviewRow => {
      const [heading = '', ...shared] = groupLines(group, noColors)
      const exceptions = group.exceptions.flatMap((one) => differenceLines(one, noColors))
      const details = [...shared, ...exceptions].map((line) => line.trim())
      return { state: 'alike', name: heading, details }
    })
  const differences = plan.differences.map((difference): ReviewRow => {
    const name = thingText(difference)
    const [heading = '', ...lines] = differenceLines(difference, noColors)
    const details = [heading.slice(`+ ${name}`.length), ...lines].map((line) => line.trim())
    return { state: difference.action, name, details: details.filter(Boolean), thing: difference }
  })
  const unchanged = plan.unchanged.map(
    (thing): ReviewRow => ({ state: 'unchanged', name: thingText(thing), details: [] }),
  )
  return [...consequences, ...notes, ...groups, ...differences, ...unchanged]
}
