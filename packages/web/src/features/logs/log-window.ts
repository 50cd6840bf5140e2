import { describeLogChange, followLog, type LogLine, type LogPage, readLog } from '@velin/sdk'
import { useEffect, useState } from 'react'
import { client } from '../../app/client.ts'
import { healingInterval, mayPass } from '../../ui/query-client.ts'

/** Which lines of a log are wanted. */
export interface LogRequest {
  file: string
  count: number
  grep: string
  /** A byte offset to read backwards from. The end of the file by default. */
  before?: number
  follow: boolean
  /** Raised to read the same again. */
  attempt: number
}

export interface LogWindow {
  /** Undefined while they are being read. */
  lines?: LogLine[]
  /** Where earlier lines end. 0 when there are none. */
  start: number
  /** How far a long search has got, from 0 to 1. */
  progress?: number
  /** What last happened to a followed file. */
  change?: string
  isDisconnected?: boolean
  error?: unknown
}

type Update = (change: (before: LogWindow) => LogWindow) => void

const filterOf = (grep: string) => ({ grep: grep ? [grep] : [], ignoreCase: true })

async function keepFollowing(
  page: LogPage,
  request: LogRequest,
  signal: AbortSignal,
  update: Update,
): Promise<void> {
  const query = { cursor: page.cursor, ...filterOf(request.grep) }
  for await (const event of followLog(client, query, { signal })) {
    update((before) => {
      if (event.type === 'changed') return { ...before, change: describeLogChange(event) }
      if (event.type !== 'lines')
        return { ...before, isDisconnected: event.type === 'disconnected' }
      return { ...before, lines: [...(before.lines ?? []), ...event.lines].slice(-request.count) }
    })
  }
}

async function read(request: LogRequest, signal: AbortSignal, update: Update): Promise<void> {
  const { file, count, grep, before, follow } = request
  update(() => ({ start: 0 }))
  const page = await readLog(
    client,
    { file, count, before, finishedOnly: follow, ...filterOf(grep) },
    { signal, onProgress: (progress) => update(() => ({ start: 0, progress })) },
  )
  update(() => ({ lines: page.lines, start: page.start }))
  if (follow) await keepFollowing(page, request, signal, update)
}

/** The wanted lines of a log, and nothing else of it. */
export function useLogWindow({
  file,
  count,
  grep,
  before,
  follow,
  attempt,
}: LogRequest): LogWindow {
  const [shown, setShown] = useState<LogWindow>({ start: 0 })
  useEffect(() => {
    const stop = new AbortController()
    const update: Update = (change) => stop.signal.aborted || setShown(change)
    let retry: ReturnType<typeof setTimeout> | undefined
    function begin(): void {
      read({ file, count, grep, before, follow, attempt }, stop.signal, update).catch((error) => {
        update(() => ({ start: 0, error }))
        if (mayPass(error) && !stop.signal.aborted) retry = setTimeout(begin, healingInterval)
      })
    }
    begin()
    return () => {
      stop.abort()
      clearTimeout(retry)
    }
  }, [file, count, grep, before, follow, attempt])
  return shown
}
