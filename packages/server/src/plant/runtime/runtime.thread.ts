import { parentPort } from 'node:worker_threads'
import { second } from '../../platform/time.ts'
import { Wakeup } from '../../platform/wakeup.ts'
import { openServices } from '../../projects/services.ts'
import { Counters } from '../counters.ts'
import { Inbox } from '../protocols/udp/inbox.ts'
import { openLive } from '../store/open.ts'
import { runChores } from './chores.ts'
import { Engine } from './engine.ts'
import { Standing } from './standing.ts'
import type { RuntimeOptions } from './threads.ts'

parentPort?.postMessage('loaded')
const options = await new Promise<RuntimeOptions>((resolve) => parentPort?.once('message', resolve))
const { settings, succession } = options
const services = await openServices(settings)
const db = await openLive(services)
const counters = new Counters(options.counters)
const inbox = new Inbox(options.inbox)

const standing = new Standing(options.standing)
const parts = { services, db, counters, standing, clockSet: new Wakeup() }
const engine = new Engine({ ...parts, inbox, succession })
const ended = new AbortController()

const waiting = setInterval(() => {
  services.log.warn('Nothing is recorded yet: the database is slow, or a frozen server holds it')
}, 10 * second)
await engine.claim()
clearInterval(waiting)
await Promise.all([
  engine.run(ended.signal).then(() => ended.abort()),
  runChores(parts, AbortSignal.any([inbox.closed, ended.signal])),
])
await services.close()
// This ends only the thread, and with it any connection that a gateway or a device has left open.
process.exit()
