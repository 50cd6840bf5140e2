import { messageOf, nameKey, type VelinError } from '@velin/sdk'
import { aboutRecords, errorOf, type RecordKind, recordKinds } from '@velin/sdk/internal'
import type { Actor } from '../accounts/actor.ts'
import type { Platform } from '../platform/platform.ts'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { ProjectRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import { allowSavedAddresses } from './addresses.ts'
import { ProjectChange } from './change.ts'
import { logChange } from './change-log.ts'
import { assertExpressions } from './computed/check.ts'
import { devicesOf } from './computed/lookup.ts'
import { assertDutyRecords } from './duty/check.ts'
import { dropLooseStore, keepStore, newStoreName } from './loose-stores.ts'
import { auditMembers } from './member-audit.ts'
import { alignAfterCall } from './patterns/door.ts'
import { Project } from './project.ts'
import { altersIndex, claimIdentificators, indexedProject, rebuildIndex } from './project-index.ts'
import { type ProjectDatabase, type ProjectSchema, projectMigrations } from './project-schema.ts'

function noSuchProject(id: number): VelinError {
  return errorOf('not-found', aboutRecords.noProject({ id }))
}

/** Who makes a change, and what history calls it. */
export interface Intent {
  actor: Actor
  action: string
}

/** The first revision of a project. */
interface Founding {
  intent: Intent
  work(change: ProjectChange): Promise<void>
}

/** The server's projects, and the one door through which any of them is changed. */
export class Projects {
  readonly #platform: Platform
  readonly #queues = new Map<number, Promise<unknown>>()

  constructor(platform: Platform) {
    this.#platform = platform
  }

  get #system(): SystemDatabase {
    return this.#platform.storage.system
  }

  /** Every project's row of the index, by id. */
  list(): Promise<ProjectRow[]> {
    return this.#system.selectFrom('project').selectAll().orderBy('id').execute()
  }

  async row(id: number): Promise<ProjectRow> {
    const query = this.#system.selectFrom('project').selectAll().where('id', '=', id)
    const row = await query.executeTakeFirst()
    if (!row) throw noSuchProject(id)
    return row
  }

  /** A project, for reading. */
  async open(id: number): Promise<Project> {
    const { store } = await this.row(id)
    return new Project(id, await this.#platform.storage.open(store, projectMigrations))
  }

  /** Runs `work` in a transaction of the project while no thread or server can change it. */
  locked<T>(id: number, work: (project: Project, row: ProjectRow) => Promise<T>): Promise<T> {
    const { storage } = this.#platform
    const run = async (): Promise<T> => {
      const { store } = await this.row(id)
      const db = await storage.open<ProjectSchema>(store, projectMigrations)
      return db.transaction().execute(async (transaction) => {
        await storage.lock(transaction, store)
        // It may have been deleted, or replaced by a restore, during the wait.
        const row = await this.row(id)
        if (row.store !== store) throw noSuchProject(id)
        return work(new Project(id, transaction), row)
      })
    }
    // Waiting in turn here keeps one busy project from holding all of the thread's connections.
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(run)
    const turn = result.catch(() => {})
    this.#queues.set(id, turn)
    void turn.then(() => this.#queues.get(id) === turn && this.#queues.delete(id))
    return result
  }

  async #record<T>(
    { id, db }: Project,
    intent: Intent & { number: number },
    work: (change: ProjectChange) => Promise<T>,
  ): Promise<{ change: ProjectChange; result: T }> {
    const { limits } = this.#platform.settings
    const change = new ProjectChange(id, db, { ...intent, system: this.#system, limits })
    const result = await work(change)
    await assertExpressions(change.expressions, devicesOf(change))
    await assertDutyRecords(change)
    await alignAfterCall(change)
    await change.tidyPresets()
    if (change.touched.size > 0) {
      const { number, actor, action, undoes, message } = change
      const revision = { number, time: Date.now(), actor_id: actor.id, actor: actor.username }
      await db
        .insertInto('revision')
        .values({ ...revision, action, undoes, message, token: actor.token?.name ?? null })
        .execute()
    }
    return { change, result }
  }

  /**
   * The one door: all of `work` is stored as one revision, or none of it. Identificators are
   * claimed first, then the project commits, and then the index follows.
   */
  async change<T>(
    id: number,
    intent: Intent,
    work: (change: ProjectChange) => Promise<T>,
  ): Promise<T> {
    let hasClaimed = false
    const committing = this.locked(id, async (project) => {
      await intent.actor.confirm?.({ project })
      const number = (await project.revision()).number + 1
      const done = await this.#record(project, { ...intent, number }, work)
      if ([...done.change.touched.values()].some(altersIndex)) {
        await this.#system.transaction().execute((db) => claimIdentificators(db, project))
        hasClaimed = true
      }
      return done
    })
    const { change, result } = await committing.finally(() => hasClaimed && this.reindex(id))
    await this.#announce(change)
    return result
  }

  /** What follows a commit. The change is stored by now, so a failure here is only logged. */
  async #announce(change: ProjectChange): Promise<void> {
    const { events, log } = this.#platform
    const { id, actor, number } = change
    const kinds = new Set<RecordKind>([...change.touched.values()].map(({ kind }) => kind))
    try {
      await allowSavedAddresses(this.#platform, change)
      if (kinds.size === 0) return
      const row = await this.#system
        .updateTable('project')
        .set({ updated_at: Date.now(), updated_by: actor.username })
        .where('id', '=', id)
        .returning('fields')
        .executeTakeFirstOrThrow()
      const { name } = indexedProject(row)
      logChange(log, change, name)
      await auditMembers(this.#system, change, name)
    } catch (error) {
      log.error(`Finishing a change failed: ${messageOf(error)}`, {
        projectId: id,
        revision: number,
      })
    }
    if (kinds.size > 0) await events.publish('projectChanged', { projectId: id, kinds: [...kinds] })
  }

  /** Brings a project's index up to date. If that fails it stays pending, for `repair`. */
  async reindex(id: number): Promise<void> {
    await this.locked(id, (project) =>
      this.#system.transaction().execute((db) => rebuildIndex(db, project)),
    ).catch((error) => {
      this.#platform.log.error(`Indexing failed: ${messageOf(error)}`, { projectId: id })
    })
  }

  /** Reindexes the projects whose change was cut short, here or on another server. */
  async repair(): Promise<void> {
    const pending = this.#system.selectFrom('project').select('id').where('pending', '=', 1)
    for (const { id } of await pending.execute()) {
      await this.reindex(id)
      await this.announceWhole(id)
    }
  }

  /** Tells every part of every server to read a project again. */
  announceWhole(projectId: number): Promise<void> {
    const kinds = [...recordKinds]
    return this.#platform.events.publish('projectChanged', { projectId, kinds })
  }

  /** Adds a project with its own database. Its first revision is made by `work`. */
  create(label: string, intent: Intent, work: Founding['work']): Promise<number> {
    return this.createAndChange(label, { intent, work }, intent, async ({ id }) => id)
  }

  /** Adds a project and makes its second revision too. If either fails, there is no project. */
  async createAndChange<T>(
    label: string,
    first: Founding,
    intent: Intent,
    work: (change: ProjectChange) => Promise<T>,
  ): Promise<T> {
    const id = await takeIds(this.#system, 'project')
    return this.#inLooseStore(`project_${id}`, async (db, store) => {
      const [founded, changed] = await db.transaction().execute(async (transaction) => {
        const project = new Project(id, transaction)
        return [
          await this.#record(project, { ...first.intent, number: 1 }, first.work),
          await this.#record(project, { ...intent, number: 2 }, work),
        ] as const
      })
      const created = { created_at: Date.now(), created_by: intent.actor.username }
      await this.#system
        .transaction()
        .execute((system) => adopt(system, new Project(id, db), { store, label, ...created }))
      await this.#announce(founded.change)
      await this.#announce(changed.change)
      return changed.result
    })
  }

  /** Lets `look` read a project as it would be if it were added. Nothing of it stays. */
  imagine<T>({ intent, work }: Founding, look: (project: Project) => Promise<T>): Promise<T> {
    return this.#inLooseStore('imagined', async (db) => {
      await db
        .transaction()
        .execute((first) => this.#record(new Project(0, first), { ...intent, number: 1 }, work))
      return new Project(0, db).snapshot(look)
    })
  }

  /** A new database of a project, which is dropped afterwards unless `use` has adopted it. */
  async #inLooseStore<T>(prefix: string, use: (db: ProjectDatabase, store: string) => Promise<T>) {
    const { storage } = this.#platform
    const store = await newStoreName(this.#system, prefix)
    try {
      const db = await storage.open<ProjectSchema>(store, projectMigrations, { create: true })
      return await use(db, store)
    } finally {
      await dropLooseStore(storage, store)
    }
  }
}

/** Enters a finished database into the index as a project. */
export async function adopt(
  db: SystemDatabase,
  project: Project,
  own: Pick<ProjectRow, 'store' | 'label' | 'created_at' | 'created_by'>,
): Promise<void> {
  const blank = { fields: '', updated_at: 0, updated_by: '', pending: 1 }
  try {
    const row = { ...own, ...blank, id: project.id, label_key: nameKey(own.label) }
    await db.insertInto('project').values(row).execute()
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw errorOf('duplicate', aboutRecords.databaseTaken({ name: own.label }))
  }
  await claimIdentificators(db, project)
  await rebuildIndex(db, project)
  await keepStore(db, own.store)
}
