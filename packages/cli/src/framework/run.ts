import { setFlagsFromString } from 'node:v8'
import loaders from 'velin:commands'
import { Context } from './context.ts'
import { type ExitCode, exitCodes } from './exit.ts'
import { parseInput } from './input.ts'
import type { Given } from './program.ts'
import { reportError } from './report.ts'
import { byServerClock } from './server-time.ts'

/** Loads a command and runs it. Every failure ends here, as a message and an exit code. */
export async function runCommand(name: string, given: Given): Promise<ExitCode> {
  // Node's fetch parses HTTP in WebAssembly. V8 would optimise that after one answer, and the exit
  // would wait for it. The server is spared, since a changed flag slows the start of each thread.
  if (name !== 'velin serve') setFlagsFromString('--wasm-tiering-budget=2000000000')
  const context = new Context(given.options, process.env)
  try {
    const command = (await loaders[name]?.())?.default
    if (!command) return exitCodes.done
    const input = await byServerClock(context, parseInput(command, given))
    return (await command.run(context, input)) ?? exitCodes.done
  } catch (error) {
    return reportError(context, error)
  }
}
