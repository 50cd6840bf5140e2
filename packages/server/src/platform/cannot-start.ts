import type { ErrorCode, VelinError } from '@velin/sdk'
import { errorOf, verbatim } from '@velin/sdk/internal'

/** Why `velin serve` or `velin recover` gives up. Only a terminal shows it, so it has no key. */
export function cannotStart(code: ErrorCode, message: string): VelinError {
  return errorOf(code, verbatim(message))
}
