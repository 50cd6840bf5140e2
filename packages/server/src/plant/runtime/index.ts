import { once } from 'node:events'
import { messageOf } from '@velin/sdk'
import { stackOf } from '../../platform/storage/failures.ts'
import { second } from '../../platform/time.ts'
import type { Services } from '../../projects/services.ts'
import { Counters } from '../counters.ts'
import '../messages.ts'
import { oncePerMinute } from '../../platform/throttle.ts'
import { pause } from '../../platform/wakeup.ts'
import { openLive } from '../store/open.ts'
import { Standing } from './standing.ts'
import type { Succession } from './term.ts'
import { type IdleThread, loadThread, startThreads, type Threads } from './threads.ts'

export interface Runtime {
  udp: { host: string; port: number }
  counters: Pick<Counters, 'read'>
  stop(): Promise<void>
}

const restartWait = second

/** Receives, polls and notifies for as long as this server is the active one. */
export async function startRuntime(services: Services): Promise<Runtime> {
  const { settings, storage, log } = services
  const counters = new Counters()
  const standing = new Standing()
  const udp = { host: settings.host, port: settings.udpPort }
  const reportRefusal = oncePerMinute(log.error)
  let threads: Threads | undefined
  let successor: IdleThread | undefined
  let watch: { ending: AbortController; over: Promise<void> } | undefined
  let patience: NodeJS.Timeout | undefined
  let phase: 'starting' | 'running' | 'restoring' | 'stopping' = 'starting'
  await openLive(services)

  async function start(succession: Succession): Promise<void> {
    const shared = { counters: counters.memory, standing: standing.memory }
    const bound = { ...settings, udpPort: udp.port }
    threads = await startThreads({ ...shared, settings: bound, succession }, successor)
    successor = undefined
    udp.port = threads.port
  }

  async function stopThreads(): Promise<void> {
    const last = threads
    threads = undefined
    await last?.stop()
    const rows = standing.waitingRows
    standing.waitingRows = 0
    counters.add('rowsDropped', rows)
    if (rows > 0) log.warn('History that had not been stored is lost', { rows })
  }

  /** A plant must not go unwatched because a thread has crashed. */
  async function supervise(signal: AbortSignal): Promise<void> {
    const aborted = once(signal, 'abort')
    const isWanted = (): boolean => !signal.aborted && standing.state === 'active'
    const report = (error: unknown): void =>
      log.error(`Receiving has stopped, and is started again: ${stackOf(error)}`)
    for (;;) {
      const cause = threads && (await Promise.race([threads.ended, aborted]))
      // The thread ends without an error when another server has written to the store meanwhile.
      const isCrash = cause instanceof Error
      if (isCrash && isWanted()) report(cause)
      await stopThreads()
      if (isWanted()) await pause(restartWait, signal)
      if (!isWanted()) return
      await start(isCrash ? 'killed' : 'takeover').catch(report)
    }
  }

  async function endWatch(): Promise<void> {
    const last = watch
    watch = undefined
    last?.ending.abort()
    await last?.over
  }

  async function beginWatch(): Promise<void> {
    await endWatch()
    standing.state = 'active'
    await start(phase === 'restoring' ? 'restored' : phase === 'starting' ? 'killed' : 'takeover')
    if (phase === 'restoring') phase = 'running'
    const ending = new AbortController()
    watch = { ending, over: supervise(ending.signal) }
  }

  /** Without its database the server cannot know whether another has taken over, so it listens on. */
  function hold(): void {
    const { outageSeconds: seconds } = settings
    standing.state = 'holding'
    log.warn(
      'This server has lost its database, and no longer receives commands or notifies. For a while it keeps what devices report',
      { seconds },
    )
    patience = setTimeout(() => {
      standing.state = 'database'
      threads?.stopReceiving()
      if (threads) log.warn('The database is still away, so devices are no longer heard')
    }, seconds * second)
  }

  async function retire(): Promise<void> {
    clearTimeout(patience)
    if (!watch) return
    standing.state = 'stopped'
    await endWatch()
    log.info('This server no longer receives, polls or notifies')
  }

  const stopLeading = await storage.lead({
    async gained() {
      clearTimeout(patience)
      try {
        if (threads && standing.state === 'holding') standing.state = 'active'
        else await beginWatch()
      } catch (error) {
        // At the start the error ends the server. Later the lock is given up, and tried for again.
        if (phase !== 'starting') reportRefusal(`This server cannot take over. ${messageOf(error)}`)
        throw error
      }
      log.info('This server receives, polls and notifies', { udp: udp.port })
    },
    async lost() {
      // A restore stops the runtime, but leaves the server its lock.
      if (phase !== 'stopping' && storage.isLeading()) {
        phase = 'restoring'
        // Loading a thread's code is most of the pause, so the old one works on meanwhile.
        successor ??= loadThread()
        await successor.loaded
      }
      if (phase === 'running') hold()
      else await retire()
    },
  })
  phase = 'running'

  async function stop(): Promise<void> {
    phase = 'stopping'
    await stopLeading()
    await retire()
    await successor?.worker.terminate()
  }
  return { udp, counters, stop }
}
