import outline from 'velin:outline'
import { CommanderError } from 'commander'
import type { Entry } from './framework/command.ts'
import { type ExitCode, exitCodes } from './framework/exit.ts'
import type { Io } from './framework/io.ts'
import { asksForJson, buildProgram } from './framework/program.ts'
import { fullNameOf, isNamedIn } from './framework/tree.ts'

/** The declarations that the words need: the top level, and in full what they name of it. */
async function entriesFor(words: string[]): Promise<Entry[]> {
  const branches = outline.map(async ({ entry, load }) =>
    isNamedIn(entry, words) ? (await load()).default : [entry],
  )
  return (await Promise.all(branches)).flat()
}

/** Runs what was typed after `velin`, and gives the exit code. */
export async function runCommandLine(typed: string[], io: Io): Promise<ExitCode> {
  const [first, ...rest] = typed
  const words = first === 'help' ? [...rest, '--help'] : typed
  let exitCode: ExitCode = exitCodes.done
  const program = buildProgram(await entriesFor(words), words, io, async (entry, given) => {
    const { runCommand } = await import('./framework/run.ts')
    exitCode = await runCommand(fullNameOf(entry), given, io)
  })
  try {
    await program.parseAsync(words, { from: 'user' })
    return exitCode
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return exitCodes.done
    if (asksForJson(words)) {
      const { failureLine } = await import('./framework/error-json.ts')
      const message = error.message.replace(/^error: /, '').replaceAll('\n', ' ')
      const hint = 'add --help to see what it takes'
      io.stderr.write(failureLine({ code: 'usage', message, exitCode: exitCodes.usage, hint }))
    }
    return exitCodes.usage
  }
}
