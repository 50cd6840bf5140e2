import { exactThing } from '../../../domain/records/thing.ts'
import type { Consequence, Plan, ServerChange } from '../../../wire/changes.ts'
import type { Aftermath } from '../device-removal.ts'
import { type ExactKind, exactKindOf } from '../plan-text.ts'
import {
  byWording,
  fewestInGroup,
  gather,
  type Some,
  withoutName,
  withPlace,
  wordsOf,
} from './alike.ts'

/** A consequence that befalls one thing, or several devices alike. */
export interface ConsequenceGroup {
  kind: ExactKind
  /** What befalls them, with `{device}` for each. When it `varies`, it is the first one's. */
  text: string
  /** Empty for a consequence that stands alone. */
  devices: string[]
  varies: boolean
  /** Whether the consequences that the server left out may add to the devices. */
  isAtLeast: boolean
  consequences: Some<Consequence>
}

/** A consequence on one line. */
export function consequenceText({ subject, detail }: Consequence): string {
  return detail ? `${subject}: ${detail}` : subject
}

const ofDevice: Consequence['kind'][] = ['etalonChanged', 'heardEtalonChanged']
const byDetail: ExactKind[] = ['bindingBroken', 'bindingMissing', 'presetTrendLost']

function deviceOf(one: Consequence): string {
  if (ofDevice.includes(one.kind)) return one.subject
  if (one.kind === 'extraConfDangling') return ''
  if (byDetail.includes(exactKindOf(one))) return /^([^.]+)\.[^.]+\./.exec(one.detail)?.[1] ?? ''
  return one.subject.split('.')[0] ?? ''
}

/** Gathers the consequences that differ only by their device. */
export function groupConsequences(aftermath: Aftermath): ConsequenceGroup[] {
  const last = aftermath.omittedConsequences > 0 ? aftermath.consequences.at(-1) : undefined
  const all = aftermath.consequences.map((one) => {
    const device = deviceOf(one)
    const [subject, detail] = [withoutName(one.subject, device), withoutName(one.detail, device)]
    return { one, kind: exactKindOf(one), device, subject, detail }
  })
  const groups = new Map<Consequence, ConsequenceGroup>()
  const alike = gather(all, ({ kind, subject }) => `${kind} ${subject}`).flatMap((some) => {
    // One display can lose many variables of a device, and none of them stands for the others.
    const isOnceEach = new Set(some.map(({ device }) => device)).size === some.length
    if (isOnceEach) return byWording(some, ({ detail }) => detail)
    return gather(some, ({ detail }) => detail).map((items) => ({ items, varies: false }))
  })
  for (const { items, varies } of alike) {
    const devices = [...new Set(items.map(({ device }) => device))]
    const [{ one: first, kind, device, subject, detail }, ...others] = items
    if (devices.length < fewestInGroup || devices.includes('')) {
      for (const { one } of items) groups.set(one, alone(one))
      continue
    }
    const pattern =
      first.subject === device ? detail : consequenceText({ ...first, subject, detail })
    groups.set(first, {
      kind,
      text: varies ? consequenceText(first) : withPlace(pattern),
      devices,
      varies,
      isAtLeast: last !== undefined && exactKindOf(last) === kind,
      consequences: [first, ...others.map(({ one }) => one)],
    })
  }
  return aftermath.consequences.flatMap((one) => groups.get(one) ?? [])
}

function alone(one: Consequence): ConsequenceGroup {
  const [kind, text] = [exactKindOf(one), consequenceText(one)]
  return { kind, text, devices: [], varies: false, isAtLeast: false, consequences: [one] }
}

/** A warning, and the other devices of which the same is said. */
export interface WarningGroup {
  /** As the server worded it, so that it can be translated. */
  warning: string
  likewise: string[]
  warnings: string[]
}

/** Gathers the warnings of a plan that differ only by the name of one of its devices. */
export function groupPlanWarnings(plan: Plan): WarningGroup[] {
  const things = [...plan.differences, ...plan.unchanged]
  const devices = new Set(things.filter(({ kind }) => kind === 'device').map(({ name }) => name))
  const all = plan.warnings.map((warning) => ({
    warning,
    device: wordsOf(warning).find((word) => devices.has(word)) ?? '',
  }))
  return gather(all, ({ warning, device }) => withoutName(warning, device)).flatMap((some) => {
    const warnings = some.map(({ warning }) => warning)
    const [, ...likewise] = new Set(some.map(({ device }) => device))
    if (likewise.length + 1 >= fewestInGroup)
      return { warning: some[0].warning, likewise, warnings }
    return warnings.map((warning) => ({ warning, likewise: [], warnings: [warning] }))
  })
}

/** What one revision did alike to some records of a kind. */
export interface ServerChangeGroup {
  change: ServerChange
  /** Empty for a record that stands alone. */
  names: string[]
}

/** Gathers what is kept, or in conflict, and differs only by the record's name. */
export function groupServerChanges(changes: ServerChange[]): ServerChangeGroup[] {
  const keyOf = (change: ServerChange): string =>
    JSON.stringify({ ...change, name: undefined, exactName: undefined })
  return gather(changes, keyOf).flatMap((some) =>
    some.length < fewestInGroup
      ? some.map((change) => ({ change, names: [] }))
      : { change: some[0], names: some.map((change) => exactThing(change).name) },
  )
}
