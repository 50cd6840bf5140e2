import type { IncomingMessage } from 'node:http'
import { addAbortSignal, PassThrough, Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { messageOf, VelinError } from '@velin/sdk'
import { aboutRequests, errorOf } from '@velin/sdk/internal'
import type { FastifyRequest } from 'fastify'
import { append } from '../../platform/group.ts'
import { overLimit } from '../../platform/settings/over-limit.ts'
import type { ServerLimits } from '../../platform/settings/table.ts'
import { codeOf } from '../../platform/storage/failures.ts'
import type { Form, FormValue } from '../calls/job.ts'

const maxFiles = 50_000
const maxFields = 1000
const blockBytes = 1024 * 1024

function assertType(request: IncomingMessage, expected: string): void {
  const type = request.headers['content-type']?.split(';')[0]?.trim().toLowerCase()
  const encoding = request.headers['content-encoding'] ?? 'identity'
  if (type !== expected) {
    const message = type
      ? aboutRequests.wrongType({ expected, type })
      : aboutRequests.noType({ expected })
    throw errorOf('invalid', message)
  }
  if (encoding !== 'identity') throw errorOf('invalid', aboutRequests.compressed())
}

function assertSize(size: number, key: keyof ServerLimits, limits: ServerLimits): void {
  if (size > limits[key]) throw overLimit(aboutRequests.theRequest(), key, limits)
}

type Allocate = (size: number) => Uint8Array

const ownBuffer: Allocate = (size) => new Uint8Array(size)

/** Small files share blocks, since moving buffers to a thread takes the square of their number. */
function inBlocks(): Allocate {
  let block = ownBuffer(0)
  let used = 0
  return (size) => {
    if (size > blockBytes / 8) return ownBuffer(size)
    if (used + size > block.length) [block, used] = [ownBuffer(blockBytes), 0]
    used += size
    return block.subarray(used - size, used)
  }
}

/** The result lies outside Node's shared pool, so that it can be moved to a thread. */
function joinChunks(chunks: Buffer[], allocate: Allocate): Uint8Array {
  const bytes = allocate(chunks.reduce((sum, { length }) => sum + length, 0))
  let offset = 0
  for (const chunk of chunks) {
    bytes.set(chunk, offset)
    offset += chunk.length
  }
  return bytes
}

/** Reads a JSON body without parsing it, and refuses it as soon as it is over its limit. */
export async function readJsonBody(
  request: IncomingMessage,
  key: 'jsonBytes' | 'userBytes' | 'anonymousBytes',
  limits: ServerLimits,
): Promise<Uint8Array> {
  assertSize(Number(request.headers['content-length']), key, limits)
  assertType(request, 'application/json')
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length
    assertSize(size, key, limits)
    chunks.push(chunk)
  }
  return joinChunks(chunks, ownBuffer)
}

/** A body as it arrives. The signal ends it, and leaves the connection open for the refusal. */
export function streamedBody(
  request: IncomingMessage,
  signal: AbortSignal,
): ReadableStream<Uint8Array> {
  const body = request.pipe(addAbortSignal(signal, new PassThrough()))
  // Taken directly, the web stream would count its buffer's size in chunks and not in bytes.
  return Readable.toWeb(Readable.from(body)) as ReadableStream<Uint8Array>
}

async function* formParts(
  request: FastifyRequest,
  limits: ServerLimits,
): AsyncGenerator<[string, FormValue]> {
  const sizes = {
    fileSize: limits.fileBytes + 1,
    fieldSize: limits.jsonBytes,
    files: maxFiles,
    fields: maxFields,
    parts: Infinity,
  }
  const allocate = inBlocks()
  let total = 0
  for await (const part of request.parts({ limits: sizes, preservePath: true })) {
    // The parser would keep every part's stream until the request has ended.
    delete part.fields[part.fieldname]
    if (part.type === 'field') {
      const value = typeof part.value === 'string' ? part.value : JSON.stringify(part.value)
      if (part.valueTruncated)
        throw overLimit(aboutRequests.theField({ name: part.fieldname }), 'jsonBytes', limits)
      total += value.length
      assertSize(total, 'uploadBytes', limits)
      yield [part.fieldname, value]
      continue
    }
    const chunks: Buffer[] = []
    const before = total
    for await (const chunk of part.file) {
      total += chunk.length
      if (total - before > limits.fileBytes) {
        throw overLimit(aboutRequests.theFile({ name: part.filename }), 'fileBytes', limits)
      }
      assertSize(total, 'uploadBytes', limits)
      chunks.push(chunk)
    }
    yield [part.fieldname, { name: part.filename ?? '', bytes: joinChunks(chunks, allocate) }]
  }
}

/** Reads a multipart body. A field that repeats becomes a list. */
export async function readFormBody(request: FastifyRequest, limits: ServerLimits): Promise<Form> {
  assertSize(Number(request.headers['content-length']), 'uploadBytes', limits)
  assertType(request.raw, 'multipart/form-data')
  const fields = new Map<string, FormValue[]>()
  try {
    for await (const [name, value] of formParts(request, limits)) {
      append(fields, name, value)
    }
    // The parser also ends quietly when the client breaks off between two parts.
    await finished(request.raw)
  } catch (error) {
    if (error instanceof VelinError) throw error
    if (codeOf(error) === 'FST_FILES_LIMIT') {
      throw errorOf('too-large', aboutRequests.manyFiles({ max: maxFiles }))
    }
    if (codeOf(error) === 'FST_FIELDS_LIMIT') {
      throw errorOf('too-large', aboutRequests.manyFields({ max: maxFields }))
    }
    throw errorOf('invalid', aboutRequests.damagedForm({ cause: messageOf(error) }))
  }
  return Object.fromEntries(
    [...fields].map(([name, values]) => [name, values.length === 1 ? (values[0] ?? '') : values]),
  )
}
