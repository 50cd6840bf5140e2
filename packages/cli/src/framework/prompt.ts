import { createInterface } from 'node:readline'
import { Writable } from 'node:stream'
import { CommandError, exitCodes } from './exit.ts'
import type { Io } from './io.ts'

/** Asks on the terminal, through standard error. A secret answer is not echoed. */
export function ask(
  { stdin, stderr }: Io,
  question: string,
  { secret = false } = {},
): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() })
  const reader = createInterface({
    input: stdin,
    output: secret ? nowhere : stderr,
    terminal: true,
    historySize: 0,
  })
  if (secret) stderr.write(question)
  return new Promise((resolve, reject) => {
    let answer: string | undefined
    reader.on('close', () => {
      if (secret || answer === undefined) stderr.write('\n')
      if (answer !== undefined) resolve(answer)
      else reject(new CommandError('Cancelled.', { exitCode: exitCodes.interrupted }))
    })
    reader.question(question, (typed) => {
      answer = typed
      reader.close()
    })
  })
}
