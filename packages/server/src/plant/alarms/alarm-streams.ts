import { Encoded } from '../../platform/encoded.ts'
import { pause } from '../../platform/wakeup.ts'
import { isVisible, type Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { type AlarmEntry, newestFirst, readEntries } from './alarm-entries.ts'
import { type AlarmChange, AlarmFeed } from './alarm-feed.ts'
import { alarmsInStep } from './alarm-store.ts'

type Watching = Scope & { signal: AbortSignal }

export async function listAlarms(scope: Scope): Promise<Encoded> {
  const entries = await readEntries(await openLive(scope), scope.project.id)
  const visible = newestFirst(entries.filter((entry) => isVisible(scope, entry)))
  return new Encoded(`[${visible.map(({ json }) => json).join(',')}]`)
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

/** As bytes, since a text that waits for a slow reader stays in the heap long after it is sent. */
type Line = Encoded<Uint8Array>

function encodeBatch({ changed, ...rest }: Batch): Line {
  const items = changed.map(({ deviceId, json }) => `{"deviceId":${deviceId},"alarm":${json}}`)
  const head = JSON.stringify(rest).slice(0, -1)
  return new Encoded(Buffer.from(`${head},"changed":[${items.join(',')}]}\n`))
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
export async function* watchAlarmChanges(scope: Watching): AsyncGenerator<Line> {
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
const sharedLines = new WeakMap<readonly AlarmEntry[], Promise<Line>>()

async function encodeList(feed: AlarmFeed, entries: readonly AlarmEntry[]): Promise<Line> {
  const [opening, closing] = ['{"alarms":[', ']}\n']
  const commas = Math.max(0, entries.length - 1)
  const frame = opening.length + commas + closing.length
  const line = Buffer.alloc(entries.reduce((size, { bytes }) => size + bytes, frame))
  let end = line.write(opening)
  for await (const { some, isFirst } of inSteps(feed, newestFirst(entries))) {
    end += line.write((isFirst ? '' : ',') + some.map(({ json }) => json).join(','), end)
  }
  line.write(closing, end)
  return new Encoded(line)
}

function wholeLine(scope: Scope, feed: AlarmFeed): Promise<Line> {
  const { all } = feed
  const visible = all.filter((entry) => isVisible(scope, entry))
  if (visible.length < all.length) return encodeList(feed, visible)
  const line = sharedLines.get(all) ?? encodeList(feed, all)
  sharedLines.set(all, line)
  return line
}

/** The whole list, and again whenever it has changed. The longer it is, the less often. */
export async function* watchAlarms(scope: Watching): AsyncGenerator<Line> {
  const { signal } = scope
  let sent: number | undefined
  for await (const feed of AlarmFeed.follow(scope, signal)) {
    await feed.turn()
    const changes = sent === undefined ? undefined : feed.changesSince(sent)
    sent = feed.version
    if (changes && visibleChanges(scope, changes).length === 0) continue
    const { length } = feed.all
    yield await wholeLine(scope, feed)
    // All streams rest until the same beat, so that they find the same list and share its line.
    const beat = Math.floor(length / (listedPerSecond / 10)) * 100
    if (beat > 0) await pause(beat - (performance.now() % beat), signal)
  }
}
