import type { RecordKind } from '../../../domain/records/kind-names.ts'
import { aboutPlanGroups } from '../../../sentences/catalogues/plan-groups.ts'
import type { Sentence } from '../../../sentences/keys.ts'
import type { FieldChange } from '../../../wire/changes.ts'
import { kindName } from '../plan-text.ts'
import { briefNames } from './brief-names.ts'
import type { DifferenceGroup, SharedLine } from './differences.ts'
import type { ConsequenceGroup } from './notes.ts'

const withOwnPlural = ['device', 'display', 'preset', 'member'] as const

/** What a line of a difference is about. `pinned` is the one field that nobody sets by name. */
export function fieldLabel({ part, partName, field }: FieldChange): string {
  const name = part && field === 'pinned' ? 'overrides that equal the template' : field
  return [part, partName, name].filter(Boolean).join(' ')
}

/** Such as `40 devices`, or `at least 20 devices`. */
export function countedKind(kind: RecordKind, count: number, isAtLeast = false): Sentence {
  const known = withOwnPlural.find((one) => one === kind)
  const things = known
    ? aboutPlanGroups[known]({ count })
    : aboutPlanGroups.otherKind({ count, kind: kindName(kind) })
  return isAtLeast ? aboutPlanGroups.atLeast({ things }) : things
}

/** Such as `PS01 … PS40`, or `EAST, MILL and 38 more`. */
export function namesText(names: readonly string[]): Sentence {
  const { text, more } = briefNames(names)
  return more > 0
    ? aboutPlanGroups.namesAndMore({ names: text, count: more })
    : aboutPlanGroups.names({ names: text })
}

/** Which of a group's records have a line, unless all do, and whose values it shows. */
export function lineNotes(group: DifferenceGroup, shared: SharedLine): Sentence[] {
  const { names, lacking, varies, isAtLeast } = shared
  const notes: Sentence[] = []
  if (names.length < group.names.length) {
    notes.push(
      !isAtLeast && lacking.length * 2 <= names.length
        ? aboutPlanGroups.allBut({ names: namesText(lacking) })
        : namesText(names),
    )
  }
  if (varies) notes.push(aboutPlanGroups.example({ name: names[0] ?? '' }))
  return notes
}

/** What is said of records that are added or removed. */
export interface GroupOutline {
  /** What all of them have. */
  common: FieldChange[]
  /** Names the fields in which each has a value of its own. */
  own?: Sentence
  /** What only some have. */
  partial: SharedLine[]
}

/** Sorts the lines of records that are added or removed by how many share them. */
export function outlineOfGroup({ lines, names }: DifferenceGroup): GroupOutline {
  const ofAll = lines.filter((one) => one.names.length === names.length)
  const fields = ofAll.filter(({ varies }) => varies).map(({ line }) => fieldLabel(line))
  return {
    common: ofAll.filter(({ varies }) => !varies).map(({ line }) => line),
    own: fields.length > 0 ? aboutPlanGroups.ownFields({ fields: fields.join(', ') }) : undefined,
    partial: lines.filter((one) => !ofAll.includes(one)),
  }
}

/** A consequence, or those of several devices, on one line. */
export function consequenceGroupText(
  { text, devices, varies, isAtLeast }: ConsequenceGroup,
  translate: (sentence: string) => string = String,
): string {
  const [name] = devices
  if (name === undefined) return text
  const notes = [namesText(devices), ...(varies ? [aboutPlanGroups.example({ name })] : [])]
  const count = translate(countedKind('device', devices.length, isAtLeast))
  return `${count}: ${text} (${notes.map(translate).join('; ')})`
}
