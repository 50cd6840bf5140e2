import entries from 'velin:declarations'
import { CommanderError } from 'commander'
import { type ExitCode, exitCodes } from './framework/exit.ts'
import type { Io } from './framework/io.ts'
import { buildProgram } from './framework/program.ts'
import { fullNameOf } from './framework/tree.ts'

/** Runs what was typed after `velin`, and gives the exit code. */
export async function runCommandLine(typed: string[], io: Io): Promise<ExitCode> {
  const [first, ...rest] = typed
  const words = first === 'help' ? [...rest, '--help'] : typed
  let exitCode: ExitCode = exitCodes.done
  const program = buildProgram(entries, words, io, async (entry, given) => {
    const { runCommand } = await import('./framework/run.ts')
    exitCode = await runCommand(fullNameOf(entry), given, io)
  })
  try {
    await program.parseAsync(words, { from: 'user' })
    return exitCode
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    return error.exitCode === 0 ? exitCodes.done : exitCodes.usage
  }
}
