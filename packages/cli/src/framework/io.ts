import { exitCodes } from './exit.ts'

/** What a command line is handed to run with. The program hands in those of its process. */
export interface Io {
  readonly stdin: NodeJS.ReadStream
  readonly stdout: NodeJS.WriteStream
  readonly stderr: NodeJS.WriteStream
  readonly env: NodeJS.ProcessEnv
  /** From now on, an interruption aborts this signal and no longer ends the command outright. */
  catchInterruption(): AbortSignal
}

/** Aborted by the first SIGINT or SIGTERM. A second ends the process. */
function catchInterruption(): AbortSignal {
  const interruption = new AbortController()
  let firstAt: number | undefined
  const interrupt = (): void => {
    firstAt ??= Date.now()
    // Under npm, one Ctrl+C arrives twice.
    if (Date.now() - firstAt > 500) process.exit(exitCodes.interrupted)
    interruption.abort()
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  return interruption.signal
}

/** The streams, variables and signals of this process, which ends when it can no longer write. */
export function processIo(): Io {
  const { stdout, stderr, env } = process
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // The reader has all that it wants, as with `velin … | head`.
      if (error.code === 'EPIPE') process.exit()
      if (stream === stdout) stderr.write(`error: Cannot write: ${error.message}\n`)
      process.exit(exitCodes.failed)
    })
  }
  return {
    // Node opens standard input when it is first asked for, and most commands never read it.
    get stdin() {
      return process.stdin
    },
    stdout,
    stderr,
    env,
    catchInterruption,
  }
}
