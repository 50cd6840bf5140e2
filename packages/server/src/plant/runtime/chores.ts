import { messageOf } from '@velin/sdk'
import { aboutDeliveries, type ProjectRecord, type Recipient } from '@velin/sdk/internal'
import { runtimeClock } from '../../platform/clock.ts'
import { Pace } from '../../platform/storage/pace.ts'
import { shrink } from '../../platform/storage/shrink.ts'
import { hour, minute, second } from '../../platform/time.ts'
import { pause, Wakeup } from '../../platform/wakeup.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import { escalatorOf } from '../escalation/escalator.ts'
import { channelsOf, deliver } from '../notifications/gateways.ts'
import { obstacleTo } from '../notifications/outbox.ts'
import { type OutboxRow, tellingOf } from '../notifications/outbox-table.ts'
import { resumeOutbox, Sender, type SenderParts } from '../notifications/sender.ts'
import type { LiveDb } from '../store/live-db.ts'
import { packSamples } from './packer.ts'
import type { Standing } from './standing.ts'
import { sweep } from './sweeping.ts'
import { tidierOf } from './tidying.ts'

const channels = ['email', 'sms', 'webhook'] as const

async function projectOf({ storage }: Services, id: number): Promise<ProjectRecord | undefined> {
  const query = storage.system.selectFrom('project').select('fields').where('id', '=', id)
  const row = await query.executeTakeFirst()
  return row && indexedProject(row)
}

/** What the log says of a message, besides its project. */
function fieldsOf(message: OutboxRow): Record<string, string | number> {
  const { id, channel, recipient: to, kind, about } = message
  const { device, variable } = tellingOf(message)?.notice ?? {}
  const subject = { ...(device && { device }), ...(variable && { variable }) }
  return { ...subject, channel, to, about: about ?? kind, message: id }
}

function senderOf(services: Services, db: LiveDb, counters: Counters): SenderParts {
  const { settings, log } = services
  return {
    db,
    now: runtimeClock.now,
    deliver: (message) => deliver(services, message),
    async obstacleTo({ project_id, channel }) {
      const project = await projectOf(services, project_id)
      if (!project) return aboutDeliveries.projectDeleted()
      return channel === 'none' ? undefined : obstacleTo(channel, project, channelsOf(settings))
    },
    async report(message) {
      const { project_id, state, detail, attempts } = message
      if (state === 'sent') counters.add('notificationsSent')
      if (state === 'failed') counters.add('notificationsFailed')
      const project = (await projectOf(services, project_id))?.name ?? '(deleted)'
      const fields = { project, ...fieldsOf(message) }
      if (state === 'sent') log.info('A notification was sent', fields)
      else log.warn(`A notification was not sent: ${detail}`, { ...fields, attempts, state })
    },
  }
}

export interface ChoreParts {
  services: Services
  db: LiveDb
  counters: Counters
  standing: Standing
  /** Woken when the clock has been set. */
  clockSet: Wakeup
}

/** Runs a chore, which ends with its own rest, again and again while this server is the active one. */
async function repeat(
  { services: { log }, standing }: ChoreParts,
  name: string,
  signal: AbortSignal,
  chore: () => Promise<unknown>,
): Promise<void> {
  while (!signal.aborted) {
    const turn = standing.state === 'active' ? chore() : pause(second / 4, signal)
    await turn.catch((error) => {
      log.error(`${name} failed: ${messageOf(error)}`)
      return pause(5 * second, signal)
    })
  }
}

/** Each channel has its own loop, so that a dead mail server delays no SMS. */
async function keepSending(
  parts: ChoreParts,
  channel: Recipient['channel'],
  wakeup: Wakeup,
  signal: AbortSignal,
): Promise<void> {
  const { services, db, counters } = parts
  const sender = new Sender(senderOf(services, db, counters), channel, { onEnd: wakeup.wake })
  await repeat(parts, 'Notifying', signal, async () => {
    if (await sender.startDue()) await pause(0, signal)
    else await wakeup.wait(signal, second)
  })
  await sender
    .finish()
    .catch((error) => services.log.error(`Notifying failed: ${messageOf(error)}`))
}

/** What was still being written for an erased project is found by the look that follows. */
function keepSweeping(parts: ChoreParts, signal: AbortSignal): Promise<void> {
  const { services } = parts
  const wanted = new Wakeup()
  services.events.on('sweepWanted', wanted.wake)
  services.events.on('resync', wanted.wake)
  return repeat(parts, 'Erasing what nothing lists', signal, async () => {
    const isClean = await sweep(services, signal)
    await wanted.wait(signal, isClean ? hour : 2 * second)
  })
}

function keepShrinking(parts: ChoreParts, signal: AbortSignal): Promise<void> {
  return repeat(parts, 'Giving room back to the disk', signal, async () => {
    await pause(minute, signal)
    for (const name of ['live', 'system']) {
      await shrink(parts.services.storage, name, new Pace(signal)).catch((error) => {
        if (!signal.aborted) throw error
      })
    }
  })
}

/** Escalates, sends, packs samples and deletes old history, until the signal. Tries under way are finished. */
export async function runChores(parts: ChoreParts, signal: AbortSignal): Promise<void> {
  const { services, db, clockSet } = parts
  await resumeOutbox(db, runtimeClock.now())

  const senders = channels.map((channel) => ({ channel, wakeup: new Wakeup() }))
  function wakeSenders(): void {
    for (const { wakeup } of senders) wakeup.wake()
  }
  services.events.on('alarmsChanged', wakeSenders)
  const sending = senders.map(({ channel, wakeup }) => keepSending(parts, channel, wakeup, signal))

  const escalate = escalatorOf({ services, db })
  const escalating = repeat(parts, 'Escalating', signal, async () => {
    const hasActed = await escalate()
    if (hasActed) wakeSenders()
    await pause(hasActed ? 0 : second, signal)
  })

  const tidy = tidierOf(services, db, signal)
  const tidying = repeat(parts, 'Deleting old history', signal, async () => {
    await tidy()
    await clockSet.wait(signal, hour)
  })

  const packing = repeat(parts, 'Packing samples', signal, async () => {
    await packSamples(parts, signal)
    await pause(10 * minute, signal)
  })
  await Promise.all([
    ...sending,
    escalating,
    tidying,
    packing,
    keepShrinking(parts, signal),
    keepSweeping(parts, signal),
  ])
}
