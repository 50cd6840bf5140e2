import { minute } from '../../platform/time.ts'
import type { StoredRefusal } from '../devices/refusals.ts'
import type { Sender } from '../devices/sender.ts'
import type { OfDevice } from '../store/live-db.ts'
import { type Facts, type Note, noteAt, type RefusalFacts } from './note.ts'
import type { Notebook } from './notebook.ts'
import { type RefusalTopic, topicOf } from './refusal-topic.ts'

/** Refusals that are further apart are two episodes: with a message between them, and without. */
const [apartWhileHeard, apartWhileSilent] = [minute, 60 * minute]

/** A message, by when it came and from where. */
interface Heard {
  time: number | null
  sender: Sender | undefined
}

/** Notes what happens to one device. A message that comes in time never gets here. */
export class DeviceDiary {
  readonly #notebook: Notebook
  readonly #owner: OfDevice
  readonly #episodes = new Map<RefusalTopic, Note<RefusalFacts>>()

  constructor(notebook: Notebook, owner: OfDevice) {
    this.#notebook = notebook
    this.#owner = owner
  }

  add(time: number, facts: Facts, until?: number): void {
    this.#notebook.add(this.#owner, noteAt(time, facts, until))
  }

  /** The device is heard for the first time, or after more than its timeout. */
  heardAfter(last: Heard, sender: Sender, now: number): void {
    this.#episodes.clear()
    if (last.time === null) this.add(now, { kind: 'firstHeard', sender })
    else this.add(last.time, { kind: 'quiet', before: last.sender ?? sender, after: sender }, now)
  }

  /** However many refusals come, each topic gets at most one new note a minute, or a silence. */
  refused(refusal: StoredRefusal, heardAt: number | null): void {
    const { time } = refusal
    const topic = topicOf(refusal)
    const open = this.#episodes.get(topic)
    const fresh: RefusalFacts = { kind: 'refusals', last: refusal, heardAt, runFrom: time, run: 1 }
    const wasHeard = open?.facts.heardAt !== heardAt
    if (!open || Math.abs(time - open.until) > (wasHeard ? apartWhileHeard : apartWhileSilent)) {
      const note = { ...noteAt(time, fresh), topic }
      this.#episodes.set(topic, note)
      this.#notebook.add(this.#owner, note)
      return
    }
    open.facts = wasHeard ? fresh : { ...open.facts, last: refusal, run: open.facts.run + 1 }
    open.until = Math.max(open.until, time)
    open.count += 1
    this.#notebook.amend(this.#owner, open)
  }
}
