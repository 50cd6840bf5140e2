import { setFlagsFromString } from 'node:v8'
import loaders from 'velin:commands'
import { Context } from './context.ts'
import { type ExitCode, exitCodes } from './exit.ts'
import { parseInput } from './input.ts'
import type { Io } from './io.ts'
import type { Given } from './program.ts'
import { explained, reportError } from './report.ts'
import { byServerClock } from './server-time.ts'

/**
 * Node's fetch parses HTTP in WebAssembly. V8 would optimise that after one answer, and the exit
 * would wait for it.
 */
const clientFlag = '--wasm-tiering-budget=2000000000'
/** On a machine with much memory, V8 would let each thread's heap grow to four times what it holds. */
const serverFlag = '--heap-growing-percent=50'

/** Loads a command and runs it. Every failure ends here, as a message and an exit code. */
export async function runCommand(name: string, given: Given, io: Io): Promise<ExitCode> {
  setFlagsFromString(name === 'velin serve' ? serverFlag : clientFlag)
  const context = new Context(given.options, io)
  // What runs until it is stopped has to warn as it goes.
  if (!given.options.watch && !given.options.follow) context.output.holdNotes()
  for (const flag of given.repeated ?? []) {
    context.output.warn(`${flag} takes one value, so only the last counts.`)
  }
  try {
    const command = (await loaders[name]?.())?.default
    if (!command) return exitCodes.done
    const input = await byServerClock(context, parseInput(command, given))
    return (await command.run(context, input)) ?? exitCodes.done
  } catch (error) {
    return reportError(context, await explained(context, error))
  } finally {
    context.output.releaseNotes()
  }
}
