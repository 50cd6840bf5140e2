import { EventEmitter } from 'node:events'
import { Counters } from '../../packages/server/src/plant/counters.ts'
import type { Protocols } from '../../packages/server/src/plant/protocols/protocols.ts'
import { Inbox } from '../../packages/server/src/plant/protocols/udp/inbox.ts'
import { Engine } from '../../packages/server/src/plant/runtime/engine.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import type { Services } from '../../packages/server/src/projects/services.ts'

/** Runs the runtime's engine in the test's thread. `reader` stands for the socket's thread. */
export async function runEngine(services: Services, protocols?: Protocols) {
  const reader = new EventEmitter()
  const inbox = new Inbox({ reader, backlog: new Int32Array(1) })
  const counters = new Counters()
  const engine = new Engine({ services, db: await openLive(services), inbox, counters, protocols })
  const running = engine.run(new AbortController().signal)
  function stop(): Promise<void> {
    reader.emit('message', null)
    return running
  }
  return { reader, counters, stop }
}
