import { isVelinError, messageOf, type VelinError } from '@velin/sdk'
import { aboutRequests, errorOf } from '@velin/sdk/internal'

/** The `code` of an error from the system or a database, or empty text. */
export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : ''
}

/** Whether a write broke a unique index. */
export function isDuplicate(error: unknown): boolean {
  return /^(23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(codeOf(error))
}

const fullCodes = /^(ENOSPC|EDQUOT|EFBIG|53100|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE))$/
const lostCodes =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|E\w+UNREACH|EAI_AGAIN|08...|25P03|57P0.|53300|SQLITE_BUSY.*)$/
// pg gives these no code.
const lostMessages = /Connection terminated|connection error|trying to connect|Query read timeout/

/** The refusal that stands for an error, or undefined when it is a fault of our own. */
export function refusalFor(error: unknown): VelinError | undefined {
  if (isVelinError(error)) return error
  const details = { cause: error }
  if (fullCodes.test(codeOf(error))) {
    return errorOf('disk-full', aboutRequests.diskFull(), details)
  }
  if (lostCodes.test(codeOf(error)) || lostMessages.test(messageOf(error))) {
    const message = aboutRequests.noDatabase()
    return errorOf('unavailable', message, { ...details, retryAfter: 2 })
  }
  return undefined
}

/** An error with the place that it came from, for the log. */
export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error)
}
