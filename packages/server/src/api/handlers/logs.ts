import type { Contract } from '@velin/sdk'
import { logFolder } from '../../platform/log/log.ts'
import { listLogs, openLog, removeLog } from '../../platform/log/reading/folder.ts'
import { followLog } from '../../platform/log/reading/follow.ts'
import { searchLog } from '../../platform/log/reading/search.ts'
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

export const logHandlers: Handlers<Pick<Contract, 'logs'>> = {
  logs: {
    list: ({ settings }) => listLogs(logFolder(settings)),
    download: ({ settings, input }) => download(logFolder(settings), input.file),
    remove: ({ settings, input }) => removeLog(logFolder(settings), input.file),
    search: ({ settings, input, signal }) => searchLog(logFolder(settings), input, signal),
    follow: ({ settings, input, signal }) => followLog(logFolder(settings), input, signal),
  },
}
