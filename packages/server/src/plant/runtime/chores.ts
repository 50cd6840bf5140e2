import { messageOf, type NotificationChannel } from '@velin/sdk'
import { aboutDeliveries, type ProjectRecord } from '@velin/sdk/internal'
import { runtimeClock } from '../../platform/clock.ts'
import { hour, second } from '../../platform/time.ts'
import { pause, Wakeup } from '../../platform/wakeup.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import { channelsOf, deliver } from '../notifications/gateways.ts'
import { obstacleTo } from '../notifications/outbox.ts'
import { resumeOutbox, type SenderParts, sendDue } from '../notifications/sender.ts'
import type { LiveDb } from '../store/live-db.ts'
import type { Standing } from './standing.ts'
import { tidierOf } from './tidying.ts'

async function projectOf({ storage }: Services, id: number): Promise<ProjectRecord | undefined> {
  const query = storage.system.selectFrom('project').select('fields').where('id', '=', id)
  const row = await query.executeTakeFirst()
  return row && indexedProject(row)
}

function senderOf(services: Services, db: LiveDb, counters: Counters): SenderParts {
  const { settings, log } = services
  return {
    db,
    now: runtimeClock.now,
    deliver: (message) => deliver(settings, message),
    async obstacleTo({ project_id, channel }) {
      const project = await projectOf(services, project_id)
      return project
        ? obstacleTo(channel, project, channelsOf(settings))
        : aboutDeliveries.projectDeleted()
    },
    async report({ project_id, channel, recipient: to, state, detail, attempts }) {
      if (state === 'sent') counters.add('notificationsSent')
      if (state === 'failed') counters.add('notificationsFailed')
      const project = (await projectOf(services, project_id))?.name ?? '(deleted)'
      if (state === 'sent') log.info('A notification was sent', { project, channel, to })
      else log.warn(`A notification was not sent: ${detail}`, { project, channel, to, attempts })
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

/** Sends notifications and deletes old history, until the signal. A try under way is finished. */
export async function runChores(parts: ChoreParts, signal: AbortSignal): Promise<void> {
  const { services, db, counters, clockSet } = parts
  const sender = senderOf(services, db, counters)
  await resumeOutbox(db, runtimeClock.now())

  // Each channel has its own loop, so that a dead mail server delays no SMS.
  function keepSending(channel: NotificationChannel): Promise<void> {
    const wakeup = new Wakeup()
    services.events.on('alarmsChanged', wakeup.wake)
    return repeat(parts, 'Notifying', signal, async () => {
      if (await sendDue(sender, channel)) await pause(0, signal)
      else await wakeup.wait(signal, second)
    })
  }

  const tidy = tidierOf(services, db, signal)
  const tidying = repeat(parts, 'Deleting old history', signal, async () => {
    await tidy()
    await clockSet.wait(signal, hour)
  })
  await Promise.all([keepSending('email'), keepSending('sms'), tidying])
}
