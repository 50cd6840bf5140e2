import { inBatches } from '../../platform/storage/queries.ts'
import type { InProject, LiveDb } from '../store/live-db.ts'
import { dropOldBy } from '../store/old-rows.ts'
import { type AlarmMemory, blankMemory, type RecipientMemory } from './triage.ts'

/** What one recipient has lately been told. Reading it from the outbox would slow every storm. */
interface ToldRow extends InProject {
  recipient: string
  /** The alarm that it is about, or empty for the recipient's limits. */
  alarm: string
  time: number
  /** JSON, in which each `at` counts from `time`. So a clock that is set moves only that. */
  memory: string
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    told: ToldRow
  }
}

const ofRecipient = ''

function recall<Memory>({ memory, time }: ToldRow): Memory {
  return JSON.parse(memory, (key, value) => (key === 'at' ? value + time : value))
}

/** One recipient's memories. Hold the outbox's counter from reading them until they are saved. */
export class Told {
  recipient: RecipientMemory = { slots: [] }
  readonly #keys: Pick<ToldRow, 'project_id' | 'recipient'>
  readonly #alarms = new Map<string, AlarmMemory>()

  constructor(projectId: number, recipient: string) {
    this.#keys = { project_id: projectId, recipient }
  }

  async read(db: LiveDb, alarms: Iterable<string>): Promise<void> {
    const all = db
      .selectFrom('told')
      .selectAll()
      .where((eb) => eb.and(this.#keys))
    for (const some of inBatches([ofRecipient, ...new Set(alarms)])) {
      for (const row of await all.where('alarm', 'in', some).execute()) {
        if (row.alarm === ofRecipient) this.recipient = recall(row)
        else this.#alarms.set(row.alarm, recall(row))
      }
    }
  }

  of(alarm: string): AlarmMemory {
    const memory = this.#alarms.get(alarm) ?? blankMemory()
    this.#alarms.set(alarm, memory)
    return memory
  }

  async save(db: LiveDb, now: number): Promise<void> {
    const fromNow = (key: string, value: unknown): unknown =>
      key === 'at' ? Number(value) - now : value
    const rows = [[ofRecipient, this.recipient] as const, ...this.#alarms].map(
      ([alarm, memory]): ToldRow => ({
        ...this.#keys,
        alarm,
        time: now,
        memory: JSON.stringify(memory, fromNow),
      }),
    )
    for (const some of inBatches(rows)) {
      await db
        .insertInto('told')
        .values(some)
        .onConflict((conflict) =>
          conflict
            .columns(['project_id', 'recipient', 'alarm'])
            .doUpdateSet((eb) => ({ time: now, memory: eb.ref('excluded.memory') })),
        )
        .execute()
    }
  }
}

export async function moveMemories(db: LiveDb, by: number): Promise<void> {
  await db
    .updateTable('told')
    .set((eb) => ({ time: eb('time', '+', by) }))
    .execute()
}

export const dropOldMemories = dropOldBy('told', 'time')
