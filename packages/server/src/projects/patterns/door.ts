import { setImmediate as nextTurn } from 'node:timers/promises'
import { compareNames, nameKey } from '@velin/sdk'
import {
  Draft,
  displayFor,
  followsPattern,
  type Instance,
  type InstanceKind,
  instanceKinds,
  patternKinds,
  sameJson,
  withEveryList,
} from '@velin/sdk/internal'
import type { ProjectChange, Touched } from '../change.ts'
import { recordSourceOf, recordStoreOf } from '../changes/project-store.ts'

/** A draft within a direct call. Nobody reads its plan, so it spares looking up trends' names. */
export function draftWithin(change: ProjectChange): Promise<Draft> {
  const source = { ...recordSourceOf(change, async () => false), trendNames: async () => new Map() }
  return Draft.open(recordStoreOf(change, source, {}))
}

/** A deleted instance must not come back with the next change, so its pattern leaves it out. */
async function leaveOut(change: ProjectChange, kind: InstanceKind, tie: Instance): Promise<void> {
  const pattern = await change.find(patternKinds[kind], tie.pattern)
  const device = await change.findHead('device', tie.device)
  if (!pattern || !device) return
  const except = [...new Set([...pattern.except, device.shortname])].sort(compareNames)
  await change.save(patternKinds[kind], { ...pattern, except })
}

/** An instance that was only moved goes on following, and its pattern remembers its order. */
async function noteDisplayEdit(change: ProjectChange, id: number, tie: Instance): Promise<void> {
  const display = await change.get('display', id)
  const pattern = await change.get('displayPattern', tie.pattern)
  const device = await change.head('device', tie.device)
  const made = { ...display, ...displayFor(pattern, device) }
  const looks = (one: typeof display) => ({
    ...one,
    order: 0,
    elements: withEveryList(one.elements),
  })
  if (!sameJson(looks(display), looks(made))) {
    await change.save('display', { ...display, instance: { ...tie, own: true } })
  } else if (display.order !== made.order) {
    const others = Object.entries(pattern.orders).filter(
      ([name]) => nameKey(name) !== nameKey(device.shortname),
    )
    const own = display.order === pattern.order ? [] : [[device.shortname, display.order]]
    const orders = Object.fromEntries([...others, ...own])
    await change.save('displayPattern', { ...pattern, orders })
  }
}

async function noteEdit(change: ProjectChange, { kind, before, after }: Touched): Promise<void> {
  if ((kind !== 'display' && kind !== 'preset') || !before?.instance) return
  const { id, instance } = before
  if (!after) return leaveOut(change, kind, instance)
  if (!followsPattern(after)) return
  if (kind === 'display') return noteDisplayEdit(change, id, instance)
  const preset = await change.get('preset', id)
  await change.save('preset', { ...preset, instance: { ...instance, own: true } })
}

async function hasPatterns(change: ProjectChange): Promise<boolean> {
  return (
    (await change.list('presetPattern')).length + (await change.list('displayPattern')).length > 0
  )
}

/**
 * Ends a direct call, which knows nothing of patterns. An instance that it has edited stops
 * following, the instances of the devices that it has touched are brought in line, and links
 * follow the displays that got another name.
 */
export async function alignAfterCall(change: ProjectChange): Promise<void> {
  if (change.isDrafted) return
  const touched = [...change.touched.values()]
  for (const one of touched) await noteEdit(change, one)
  const devices = touched.filter((one) => one.kind === 'device')
  const renamed = touched.flatMap(({ kind, before, after }) =>
    kind === 'display' && before && after && before.name !== after.name ? { before, after } : [],
  )
  if (renamed.length === 0 && (devices.length === 0 || !(await hasPatterns(change)))) return
  const draft = await draftWithin(change)
  draft.instances.hidesOrphans = true
  for (const { before, after } of devices) {
    if (before) draft.instances.devices.wasOnce(before)
    const id = (after ?? before)?.id
    if (id !== undefined) draft.instances.noteDevice(id, after)
  }
  for (const kind of instanceKinds) {
    await draft.settle(patternKinds[kind])
    await draft.settle(kind)
  }
  const displays = draft.instances.records.display
  for (const { before, after } of renamed) {
    displays.wasOnce(before)
    displays.changed.set(after.id, after)
  }
  // A direct call runs on the thread that answers, and thousands of instances may lead to a display.
  await draft.links.follow(draft, nextTurn)
}
