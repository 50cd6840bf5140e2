import { join } from 'node:path'
import { BroadcastChannel, isMainThread } from 'node:worker_threads'
import type { Settings } from '../settings/read-settings.ts'
import { formatLogLine, type Level, openLogWriter } from './log-writer.ts'

type Write = (message: string, fields?: Record<string, string | number>) => void

/** The server's log, from any thread. */
export interface Log extends Record<Level, Write> {
  close(): Promise<void>
}

export function logFolder(settings: Settings): string {
  return join(settings.data, 'logs')
}

/** The HTTP thread alone writes the files, so rotation needs no lock. Others send it their lines. */
export function openLog(settings: Settings): Log {
  const threads = new BroadcastChannel(`log ${settings.instance}`)
  const { logMaxSize: maxBytes, logKeepDays: keepDays } = settings
  const writer = isMainThread
    ? openLogWriter({ folder: logFolder(settings), maxBytes, keepDays })
    : undefined
  threads.onmessage = ({ data }) => writer?.write(data)
  let isOpen = true

  const at =
    (level: Level): Write =>
    (message, fields) => {
      if (!isOpen) return
      const line = formatLogLine(new Date(), level, message, fields)
      if (writer) writer.write(line)
      else threads.postMessage(line)
    }

  return {
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
    async close() {
      isOpen = false
      threads.close()
      await writer?.close()
    },
  }
}
