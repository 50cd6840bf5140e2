import type { Problem } from '@velin/sdk'
import { toJson } from '../output/text.ts'
import type { ExitCode } from './exit.ts'

/** A failure, as `--json` gives it. */
export interface Failure {
  /** The SDK's code of the error, or else `usage`, `failed` or `interrupted`. */
  code: string
  message: string
  exitCode: ExitCode
  /** What to try. */
  hint?: string | undefined
  /** The faults in files. */
  problems?: readonly Problem[] | undefined
  /** The lines that the command had for standard error before it failed. */
  notes?: readonly string[] | undefined
}

/** One line, so that a script finds it at the end of a stream's warnings too. */
export function failureLine(failure: Failure): string {
  return `${toJson({ error: failure })}\n`
}
