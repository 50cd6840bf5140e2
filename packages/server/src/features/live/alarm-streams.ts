import { Encoded } from '../../calls/encoded.ts'
import { alarmsInStep } from '../../runtime/alarms/alarm-store.ts'
import { openLive } from '../../runtime/store/open.ts'
import { pause } from '../../runtime/wakeup.ts'
import { type AlarmEntry, listJson, readEntries } from './alarm-entries.ts'
import { type AlarmChange, AlarmFeed } from './alarm-feed.ts'
import { isVisible, type Scope } from './scope.ts'

type Watching = Scope & { signal: AbortSignal }

export async function listAlarms(scope: Scope): Promise<Encoded> {
  const entries = await readEntries(await openLive(scope), scope.project.id)
  return new Encoded(listJson(entries.filter((entry) => isVisible(scope, entry))))
}

/** Changes as one user sees them, who is not told even the id of an alarm that is hidden. */
function visibleChanges(scope: Scope, changes: AlarmChange[]): AlarmChange[] {
  const ifVisible = (entry?: AlarmEntry) => (entry && isVisible(scope, entry) ? entry : undefined)
  return changes
    .map(({ alarmId, before, after }) => ({
      alarmId,
      before: ifVisible(before),
      after: ifVisible(after),
    }))
    .filter(({ before, after }) => before?.json !== after?.json)
}

interface Batch {
  reset: boolean
  complete: boolean
  changed: AlarmEntry[]
  removed: string[]
}

function encodeBatch({ changed, ...rest }: Batch): Encoded {
  const items = changed.map(({ deviceId, json }) => `{"deviceId":${deviceId},"alarm":${json}}`)
  return new Encoded(`${JSON.stringify(rest).slice(0, -1)},"changed":[${items.join(',')}]}\n`)
}

/** Splits items into at least one step, and tells the first and the last. */
async function* inSteps<Item>(
  feed: AlarmFeed,
  items: readonly Item[],
): AsyncGenerator<{ some: Item[]; isFirst: boolean; isLast: boolean }> {
  for (let start = 0; start === 0 || start < items.length; start += alarmsInStep) {
    if (items.length > alarmsInStep) await feed.turn()
    const end = start + alarmsInStep
    yield { some: items.slice(start, end), isFirst: start === 0, isLast: end >= items.length }
  }
}

/** Every active alarm, and then those that change. */
export async function* watchAlarmChanges(scope: Watching): AsyncGenerator<Encoded> {
  let sent: number | undefined
  for await (const feed of AlarmFeed.follow(scope, scope.signal)) {
    const changes = sent === undefined ? undefined : feed.changesSince(sent)
    sent = feed.version
    if (!changes) {
      for await (const { some, isFirst, isLast } of inSteps(feed, feed.all)) {
        const changed = some.filter((entry) => isVisible(scope, entry))
        if (changed.length > 0 || isFirst || isLast)
          yield encodeBatch({ reset: isFirst, complete: isLast, changed, removed: [] })
      }
      continue
    }
    const visible = visibleChanges(scope, changes)
    if (visible.length === 0) continue
    for await (const { some, isLast } of inSteps(feed, visible)) {
      const changed = some.flatMap(({ after }) => after ?? [])
      const removed = some.filter(({ after }) => !after).map(({ alarmId }) => alarmId)
      yield encodeBatch({ reset: false, complete: isLast, changed, removed })
    }
  }
}

/** A whole list is sent at most as often as makes this many alarms a second. */
const listedPerSecond = 10_000

/** The line of a feed's whole list, which every stream that sees all of it shares. */
const sharedLines = new WeakMap<readonly AlarmEntry[], Encoded<Uint8Array>>()

function wholeLine(scope: Scope, all: readonly AlarmEntry[]): Encoded<Uint8Array> {
  const encode = (entries: readonly AlarmEntry[]) =>
    new Encoded(Buffer.from(`{"alarms":${listJson(entries)}}\n`))
  const visible = all.filter((entry) => isVisible(scope, entry))
  if (visible.length < all.length) return encode(visible)
  const line = sharedLines.get(all) ?? encode(all)
  sharedLines.set(all, line)
  return line
}

/** The whole list, and again whenever it has changed. The longer it is, the less often. */
export async function* watchAlarms(scope: Watching): AsyncGenerator<Encoded<Uint8Array>> {
  const { signal } = scope
  let sent: number | undefined
  for await (const feed of AlarmFeed.follow(scope, signal)) {
    await feed.turn()
    const changes = sent === undefined ? undefined : feed.changesSince(sent)
    sent = feed.version
    if (changes && visibleChanges(scope, changes).length === 0) continue
    const { length } = feed.all
    yield wholeLine(scope, feed.all)
    // All streams rest until the same beat, so that they find the same list and share its line.
    const beat = Math.floor(length / (listedPerSecond / 10)) * 100
    if (beat > 0) await pause(beat - (performance.now() % beat), signal)
  }
}
