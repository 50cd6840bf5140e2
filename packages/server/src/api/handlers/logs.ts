import type { Contract, FollowQuery, LogBatch } from '@velin/sdk'
import type { LogScope } from '@velin/sdk/internal'
import { logFolder } from '../../platform/log/log.ts'
import { listLogs, openLog, removeLog } from '../../platform/log/reading/folder.ts'
import { followLog } from '../../platform/log/reading/follow.ts'
import { searchLog } from '../../platform/log/reading/search.ts'
import { checkLogNames } from '../../projects/log-names.ts'
import { isScoped, scopeLogFilter } from '../../projects/log-scope.ts'
import type { Services } from '../../projects/services.ts'
import type { Handlers } from '../calls/handler.ts'

/** The file as far as it had been written when it was asked for. */
async function* download(folder: string, file: string): AsyncGenerator<Uint8Array> {
  const { handle } = await openLog(folder, file)
  try {
    const { size } = await handle.stat()
    if (size > 0) yield* handle.createReadStream({ end: size - 1 })
  } finally {
    await handle.close()
  }
}

/** A device that is added, labelled or renamed meanwhile counts from then on. */
async function* follow(
  services: Services,
  query: FollowQuery,
  signal: AbortSignal,
): AsyncGenerator<LogBatch> {
  let hasChanged = false
  const stops = (['projectChanged', 'resync'] as const).map((type) =>
    services.events.on(type, () => {
      hasChanged = isScoped(query)
    }),
  )
  const scoped = () => scopeLogFilter(services, query, { isRefused: false })
  async function rescope(): Promise<LogScope | undefined> {
    if (!hasChanged) return undefined
    hasChanged = false
    // The log matters most while the database is away, so the last meaning stands.
    return scoped().catch(() => undefined)
  }
  try {
    yield* followLog(logFolder(services.settings), await scoped(), signal, rescope)
  } finally {
    for (const stop of stops) stop()
  }
}

export const logHandlers: Handlers<Pick<Contract, 'logs'>> = {
  logs: {
    list: ({ settings }) => listLogs(logFolder(settings)),
    download: ({ settings, input }) => download(logFolder(settings), input.file),
    remove: ({ settings, input }) => removeLog(logFolder(settings), input.file),
    async *search({ input, signal, ...services }) {
      yield* searchLog(logFolder(services.settings), await scopeLogFilter(services, input), signal)
    },
    follow: ({ input, signal, ...services }) => follow(services, input, signal),
    names: async ({ input, ...services }) => ({ warnings: await checkLogNames(services, input) }),
  },
}
