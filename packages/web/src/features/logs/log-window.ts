import {
  describeLogChange,
  followLog,
  type LogFilter,
  type LogLine,
  type LogPage,
  readLog,
} from '@velin/sdk'
import { useEffect, useState } from 'react'
import { client } from '../../app/client.ts'
import { healingInterval, mayPass } from '../../ui/query-client.ts'
import { filterOf, type LogChoice } from './log-choice.ts'

/** The most lines that the page holds, with their context. */
export const mostLines = 50_000

/** Which lines of a log are wanted. */
export interface LogRequest {
  /** Keep it the same between renders. */
  choice: LogChoice
  count: number
  /** How many lines to show on each side of a matching one. */
  context: number
  /** A byte offset to read backwards from. The end of the file by default. */
  before?: number
  follow: boolean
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

/** The last `count` matching lines, with their context. */
function lastLines(lines: LogLine[], { count, context }: LogRequest): LogLine[] {
  const matches = lines.flatMap((line, at) => (line.context ? [] : [at]))
  const [dropped, kept] = [matches.at(-count - 1), matches.at(-count)]
  if (dropped === undefined || kept === undefined) return lines
  return lines.slice(Math.max(dropped + 1, kept - context))
}

async function keepFollowing(
  query: LogFilter & Pick<LogPage, 'cursor'>,
  request: LogRequest,
  signal: AbortSignal,
  update: Update,
): Promise<void> {
  for await (const event of followLog(client, query, { signal })) {
    update((before) => {
      if (event.type === 'changed') return { ...before, change: describeLogChange(event) }
      if (event.type !== 'lines')
        return { ...before, isDisconnected: event.type === 'disconnected' }
      return { ...before, lines: lastLines([...(before.lines ?? []), ...event.lines], request) }
    })
  }
}

async function read(request: LogRequest, signal: AbortSignal, update: Update): Promise<void> {
  const { choice, count, context, before, follow } = request
  const around = context > 0 && { contextBefore: context, contextAfter: context }
  const filter = { ...filterOf(choice), ...around }
  update(() => ({ start: 0 }))
  const page = await readLog(
    client,
    { ...filter, file: choice.file, count, before, finishedOnly: follow },
    { signal, onProgress: (progress) => update(() => ({ start: 0, progress })) },
  )
  update(() => ({ lines: page.lines, start: page.start }))
  if (follow) await keepFollowing({ ...filter, cursor: page.cursor }, request, signal, update)
}

/** The wanted lines of a log, and nothing else of it. */
export function useLogWindow({ choice, count, context, before, follow }: LogRequest): LogWindow {
  const [shown, setShown] = useState<LogWindow>({ start: 0 })
  useEffect(() => {
    const stop = new AbortController()
    const update: Update = (change) => stop.signal.aborted || setShown(change)
    let retry: ReturnType<typeof setTimeout> | undefined
    function begin(): void {
      read({ choice, count, context, before, follow }, stop.signal, update).catch((error) => {
        update(() => ({ start: 0, error }))
        if (mayPass(error) && !stop.signal.aborted) retry = setTimeout(begin, healingInterval)
      })
    }
    begin()
    return () => {
      stop.abort()
      clearTimeout(retry)
    }
  }, [choice, count, context, before, follow])
  return shown
}
