import { assertValid, type Call, listCalls } from '@velin/sdk'
import {
  aboutRequests,
  decodeWire,
  encodeWire,
  errorOf,
  nestsDeeperThan,
  parseJson,
} from '@velin/sdk/internal'
import type * as z from 'zod'
import type { Upload } from '../../backups/upload.ts'
import { Encoded } from '../../platform/encoded.ts'
import { overLimit } from '../../platform/settings/over-limit.ts'
import type { Services } from '../../projects/services.ts'
import { handlers } from '../handlers/index.ts'
import { confirming } from './access.ts'
import type { ByteSource } from './handler.ts'
import { withInputWarnings } from './input-warnings.ts'
import { type Chunk, type Job, jsonFor, type Outcome } from './job.ts'
import { assertOnlyPlans } from './token-limits.ts'

type AnyHandler = (context: never) => unknown

const calls = new Map(listCalls().map((call) => [call.name, call]))
const handlersByGroup: Record<string, Record<string, AnyHandler>> = handlers

function readJson(bytes: Uint8Array, { settings: { limits } }: Services): unknown {
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw errorOf('invalid', aboutRequests.notUtf8())
  }
  const value = parseJson(text, aboutRequests.theBody())
  if (nestsDeeperThan(value, limits.jsonDepth))
    throw overLimit(aboutRequests.theBody(), 'jsonDepth', limits)
  return value
}

function inputOf(call: Call, job: Job, services: Services): object {
  const input = {
    ...(call.body &&
      job.json &&
      decodeWire(call.body, readJson(job.json, services), aboutRequests.theBody())),
    ...(call.form && decodeWire(call.form, job.form, aboutRequests.theForm())),
    ...(call.query && decodeWire(call.query, job.query, aboutRequests.theQuery())),
    ...(call.params && decodeWire(call.params, job.params, aboutRequests.thePath())),
  }
  assertValid(call.check?.(input as never) ?? {})
  return input
}

function toWire(schema: z.ZodType, value: unknown): unknown {
  try {
    return encodeWire(schema, value, aboutRequests.theAnswer()) ?? {}
  } catch (error) {
    // An answer that does not fit the contract is our fault, not the client's.
    throw new Error(`An answer could not be encoded. ${error}`, { cause: error })
  }
}

async function* toLines(
  job: Job,
  schema: z.ZodType,
  items: AsyncIterable<unknown>,
): AsyncGenerator<Chunk> {
  for await (const item of items) {
    yield item instanceof Encoded ? item.json : `${jsonFor(job, toWire(schema, item))}\n`
  }
}

async function* toChunks(source: ByteSource): AsyncGenerator<Chunk> {
  if (source instanceof Uint8Array) yield source
  else yield* source
}

function outcomeOf(call: Call, job: Job, input: object, answer: unknown): Outcome {
  const { returns } = call
  if (returns && 'stream' in returns) {
    return { chunks: toLines(job, returns.stream, answer as AsyncIterable<unknown>) }
  }
  if (returns && 'bytes' in returns) return { chunks: toChunks(answer as ByteSource) }
  if (answer instanceof Encoded) return { json: answer.json }
  const wire = returns ? toWire(returns, answer) : {}
  return { json: jsonFor(job, withInputWarnings(call, input, wire)) }
}

/** Parses and checks a job's input, runs its handler, and encodes the answer. */
export async function execute(
  services: Services,
  job: Job,
  signal: AbortSignal,
  upload?: Upload,
): Promise<Outcome> {
  const [group = '', key = ''] = job.name.split('.')
  const call = calls.get(job.name)
  const handler = handlersByGroup[group]?.[key]
  if (!call || !handler) throw new Error(`The call ${job.name} has no handler.`)

  const { projectId, member, selected, address } = job
  const caller = confirming(services, call, job)
  const input = { ...inputOf(call, job, services), ...(upload && { content: upload.content }) }
  assertOnlyPlans(call, caller?.token, input)
  const run = async (scope: object): Promise<Outcome> => {
    const context = { ...services, input, signal, caller, member, selected, address, ...scope }
    return outcomeOf(call, job, input, await handler(context as never))
  }

  if (projectId === undefined || !caller) return run(upload ? { alone: upload.alone } : {})
  if (!call.changes) return run({ project: await services.projects.open(projectId) })
  const intent = { actor: caller, action: call.summary }
  return services.projects.change(projectId, intent, (change) => run({ change }))
}
