import { isInService, isVelinError, messageOf } from '@velin/sdk'
import { runtimeClock } from '../../platform/clock.ts'
import { monotonic, second } from '../../platform/time.ts'
import type { Services } from '../../projects/services.ts'
import { alarmIdOf, readAlarms } from '../alarms/alarm-store.ts'
import { channelsOf } from '../notifications/gateways.ts'
import { type Channels, type Origin, queueTellings } from '../notifications/outbox.ts'
import type { LiveDb } from '../store/live-db.ts'
import { takeTurns } from './course.ts'
import { type Duty, planOf, readDuty } from './duty.ts'
import {
  type Escalation,
  lockEscalations,
  projectsDue,
  readDue,
  readPlans,
  reviewOthers,
  writeEscalations,
} from './escalation-table.ts'
import { underNamesOf } from './names.ts'
import { Roster } from './roster.ts'

export interface EscalatorParts {
  db: LiveDb
  channels: Channels
  /** A project as it is now, or undefined if it is gone. */
  projectOf(id: number): Promise<(Origin & Duty) | undefined>
  report(projectId: number, error: unknown): void
  now(): number
  /** A clock that is never set. */
  monotonic(): number
}

/** An edit of a policy reaches the steps that are waiting within this time. */
const reviewInterval = 5 * second
const retryWait = 5 * second

/** An alarm that was renamed since its raising is told of under its new name. */
async function followNames(
  db: LiveDb,
  projectId: number,
  escalations: ReadonlyMap<string, Escalation>,
): Promise<void> {
  for await (const rows of readAlarms(db, projectId, escalations.keys())) {
    for (const row of rows) {
      const course = escalations.get(alarmIdOf(row))?.course
      if (course) course.notice = underNamesOf(row, course.notice)
    }
  }
}

/** Takes the steps and repeats of policies as they fall due. All that it knows is in the store. */
export class Escalator {
  readonly #parts: EscalatorParts
  /** When each project that failed is tried again. */
  readonly #failing = new Map<number, number>()
  #nextReview = -Infinity

  constructor(parts: EscalatorParts) {
    this.#parts = parts
  }

  /** Does a short piece of what is due in each project, and says whether there was any. */
  async step(): Promise<boolean> {
    const { db, now, monotonic } = this.#parts
    if (monotonic() >= this.#nextReview) await this.#review()
    let wasBusy = false
    for (const id of await projectsDue(db, now())) {
      if (await this.#inProject(id, (project) => this.#takeDue(project))) wasBusy = true
    }
    return wasBusy
  }

  async #review(): Promise<void> {
    const { db, now, monotonic } = this.#parts
    for (const { project_id: id, plan: stored } of await readPlans(db)) {
      await this.#inProject(id, async ({ policies }) => {
        const plan = planOf(policies)
        if (plan !== stored)
          await db
            .transaction()
            .execute((transaction) => reviewOthers(transaction, id, plan, now()))
      })
    }
    this.#nextReview = monotonic() + reviewInterval
  }

  /** A project that cannot be read must not stop the others. It says whether the work was done. */
  async #inProject(id: number, work: (project: Origin & Duty) => Promise<void>): Promise<boolean> {
    const { projectOf, report, monotonic } = this.#parts
    if (monotonic() < (this.#failing.get(id) ?? -Infinity)) return false
    this.#failing.delete(id)
    try {
      const project = await projectOf(id)
      if (project) await work(project)
      return project !== undefined
    } catch (error) {
      this.#failing.set(id, monotonic() + retryWait)
      report(id, error)
      return false
    }
  }

  /** A turn is noted in the transaction that writes its messages, so no server takes it again. */
  #takeDue(project: Origin & Duty): Promise<void> {
    const { channels } = this.#parts
    const isHeard = isInService(project.status)
    return this.#parts.db.transaction().execute(async (db) => {
      await lockEscalations(db, project.id)
      const now = this.#parts.now()
      const roster = new Roster(project, now)
      const due = await readDue(db, project.id, now)
      await followNames(db, project.id, due)
      const tellings = [...due.values()].flatMap(({ course, startedAt }) =>
        takeTurns(roster, course, { about: 'reminder', elapsed: now - startedAt, isHeard }),
      )
      await writeEscalations(db, project.id, roster, due)
      await queueTellings(db, project, tellings, channels, now)
    })
  }
}

async function projectOf({ projects }: Services, id: number): Promise<(Origin & Duty) | undefined> {
  const source = await projects.open(id).catch((error) => {
    if (!isVelinError(error, 'not-found')) throw error
  })
  return source?.snapshot(async (project) => {
    const { name, status } = await project.fields()
    return { id, name, status, ...(await readDuty(project)) }
  })
}

/** The active server's chore. It says whether it did anything, and so should be called again. */
export function escalatorOf(parts: { services: Services; db: LiveDb }): () => Promise<boolean> {
  const { services, db } = parts
  const escalator = new Escalator({
    db,
    channels: channelsOf(services.settings),
    projectOf: (id) => projectOf(services, id),
    report: (projectId, error) =>
      services.log.error(`Its alarms cannot be escalated: ${messageOf(error)}`, { projectId }),
    now: runtimeClock.now,
    monotonic,
  })
  return () => escalator.step()
}
