import { createContext, Script } from 'node:vm'
import { parentPort } from 'node:worker_threads'
import { compileLogFilter } from '@velin/sdk'
import type { PatternAnswer, PatternJob } from './pattern-thread.ts'
import { type Sifted, sift } from './sift.ts'

/** For one chunk. An ordinary expression needs a few milliseconds. */
const deadline = 2000

// Only a script's timeout can interrupt a regular expression and leave the thread alive.
const sandbox = createContext()
const script = new Script('run()')

parentPort?.on('message', ({ id, filter, bytes, offset, starts, wanted }: PatternJob) => {
  const chunk = { bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), offset }
  const answer: PatternAnswer = { id }
  sandbox.run = (): Sifted => sift(chunk, starts, compileLogFilter(filter), wanted)
  try {
    answer.sifted = script.runInContext(sandbox, { timeout: deadline })
  } catch {
    // Out of time or out of stack: an answer without lines says that the pattern is too costly.
  }
  parentPort?.postMessage(answer)
})
