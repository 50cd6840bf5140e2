import { join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { repository } from '../../support/server.ts'

const built = pathToFileURL(join(repository, 'dist/command-line.js')).href

export interface Outcome {
  exitCode: number | undefined
  stdout: string
  stderr: string
}

export interface RunOptions {
  /** All of standard input. */
  input?: string | Uint8Array
  cwd?: string
  env?: Record<string, string | undefined>
}

let previous: Promise<unknown> = Promise.resolve()

/** The working folder is the whole process's, so commands that name one take turns. */
function within<Result>(cwd: string, run: () => Promise<Result>): Promise<Result> {
  const result = previous.then(() => {
    const before = process.cwd()
    process.chdir(cwd)
    return run().finally(() => process.chdir(before))
  })
  previous = result.catch(() => {})
  return result
}

/** Runs the built command line with pipes. As with execa, each text loses its final newline. */
export async function runInProcess(
  words: string[],
  { input = '', cwd, env }: RunOptions,
): Promise<Outcome> {
  const { runCommandLine } = await import(built)
  const pipes = [new PassThrough(), new PassThrough()] as const
  const printed = Promise.all(pipes.map(async (pipe) => (await text(pipe)).replace(/\r?\n$/, '')))
  const io = {
    stdin: Readable.from(Buffer.from(input)),
    stdout: pipes[0],
    stderr: pipes[1],
    env,
    catchInterruption: () => new AbortController().signal,
  }
  const run = (): Promise<number> => runCommandLine(words, io)
  const exitCode = await (cwd ? within(cwd, run) : run())
  for (const pipe of pipes) pipe.end()
  const [stdout = '', stderr = ''] = await printed
  return { exitCode, stdout, stderr }
}
