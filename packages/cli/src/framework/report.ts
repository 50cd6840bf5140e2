import { inspect } from 'node:util'
import {
  type ErrorCode,
  InvalidFilesError,
  isVelinError,
  messageOf,
  type VelinError,
} from '@velin/sdk'
import { sentenceKey } from '@velin/sdk/internal'
import { plural } from '../output/text.ts'
import type { Context } from './context.ts'
import { CommandError, type ExitCode, exitCodes } from './exit.ts'
import { UnknownName } from './unknown-name.ts'

const exitCodeOf: Partial<Record<ErrorCode, ExitCode>> = {
  invalid: exitCodes.usage,
  'too-large': exitCodes.usage,
  unauthenticated: exitCodes.denied,
  forbidden: exitCodes.denied,
  'too-many-tries': exitCodes.denied,
}

const hints: Partial<Record<ErrorCode, string>> = {
  unauthenticated: 'velin login, or check VELIN_TOKEN, VELIN_USER and VELIN_PASSWORD',
  forbidden: 'velin whoami, to see who you are signed in as, or ask a super admin for access',
  stale: 'look at what has changed, then run the command again',
  network: 'check that the server is running (velin serve), and its address (--url, VELIN_URL)',
  timeout: 'check whether it took effect before you run it again',
  'bad-response': "check that the address is the server's (--url, VELIN_URL)",
  unavailable: 'run it again in a moment',
  internal: "velin logs tail, to see the server's side",
}

function hintFor({ code, message, retryAfter }: VelinError): string | undefined {
  if (sentenceKey(message)?.startsWith('tokens.'))
    return 'a token without that limit, or velin login'
  return retryAfter ? `wait ${retryAfter} s` : hints[code]
}

const fileFailures: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder, not a file.',
  ENOTDIR: 'A part of this path is not a folder.',
  EEXIST: 'It already exists.',
}

function explain(error: unknown): CommandError {
  if (error instanceof CommandError) return error
  if (isVelinError(error)) {
    const exitCode = exitCodeOf[error.code]
    return new CommandError(error.message, { exitCode, code: error.code, hint: hintFor(error) })
  }
  if (error instanceof Error && 'path' in error && 'code' in error) {
    const cause = fileFailures[String(error.code)]
    if (cause)
      return new CommandError(`${error.path}: ${cause}`, {
        exitCode: exitCodes.usage,
        code: 'invalid',
      })
  }
  return new CommandError(messageOf(error))
}

/** A failure that is about a name gains what the project knows of that name. */
export async function explained({ opened }: Context, error: unknown): Promise<unknown> {
  const mayBeName = error instanceof UnknownName || isVelinError(error, 'not-found', 'invalid')
  if (!opened || !mayBeName || error instanceof InvalidFilesError) return error
  const { withWhatIsKnown } = await import('./name-findings.ts')
  const plain = explain(error)
  const known = await withWhatIsKnown(opened.client, error, plain)
  return known === plain ? error : known
}

/** Says what happened and what to try, and gives the exit code. */
export function reportError(context: Context, error: unknown): ExitCode {
  const { output, env } = context
  if (env.VELIN_DEBUG)
    output.writeNote(`${inspect(error, { colors: output.noteColors.isColorSupported })}\n`)
  const wasAborted = error instanceof Error && error.name === 'AbortError'
  if (context.wasInterrupted && (wasAborted || isVelinError(error, 'cancelled'))) {
    const exitCode = exitCodes.interrupted
    if (output.isJson) output.error({ code: 'interrupted', message: 'Interrupted.', exitCode })
    return exitCode
  }
  if (error instanceof InvalidFilesError) {
    const { code, problems } = error
    const message = `Found ${plural(problems.length, 'problem')}. Nothing was changed.`
    output.error({ code, message, exitCode: exitCodes.usage, problems })
    return exitCodes.usage
  }
  const { code, message, exitCode, hint } = explain(error)
  output.error({ code, message, exitCode, hint })
  return exitCode
}
