export const exitCodes = {
  done: 0,
  failed: 1,
  /** Wrong usage or invalid input. */
  usage: 2,
  /** A check found something: a silent device, a plan with changes. */
  found: 3,
  /** Not signed in, or not allowed. */
  denied: 4,
  interrupted: 130,
} as const

export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes]

/** A failure that a command words itself: what happened, and what to try. */
export class CommandError extends Error {
  readonly exitCode: ExitCode
  readonly hint: string | undefined
  /** What a script tells it by, with `--json`. */
  readonly code: string

  constructor(
    message: string,
    details: { exitCode?: ExitCode; hint?: string; code?: string } = {},
  ) {
    super(message)
    this.exitCode = details.exitCode ?? exitCodes.failed
    this.hint = details.hint
    this.code = details.code ?? (this.exitCode === exitCodes.usage ? 'usage' : 'failed')
  }
}

/** Wrong usage or invalid input. */
export class UsageError extends CommandError {
  constructor(message: string, hint?: string) {
    super(message, { exitCode: exitCodes.usage, hint })
  }
}
