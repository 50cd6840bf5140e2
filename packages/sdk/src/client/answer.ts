import type * as z from 'zod'
import type { ServerErrorCode } from '../domain/errors.ts'
import { errorOf, sentenceOf } from '../domain/errors.ts'
import { isJsonObject } from '../domain/json.ts'
import { aboutClient } from '../sentences/catalogues/client.ts'
import { verbatim } from '../sentences/keys.ts'
import { unwrapKeys } from '../sentences/transport.ts'
import { decodeWire } from '../wire/spelling.ts'

/** A server writes an empty line to a quiet stream this often, so silence means a lost connection. */
export const heartbeatInterval = 5000

/** The last line of a stream that failed after it had begun. */
export interface StreamFailure {
  $error: { code: ServerErrorCode; message: string }
}

function parseLeniently(text: string): unknown {
  try {
    return unwrapKeys(JSON.parse(text))
  } catch {
    return text || undefined
  }
}

function decodeValue<T>(schema: z.ZodType<T>, value: unknown): T {
  try {
    return decodeWire(schema, value, aboutClient.it())
  } catch (error) {
    const message = aboutClient.notUnderstood({ cause: sentenceOf(error) })
    throw errorOf('bad-response', message, { cause: error })
  }
}

/** Decodes the text of an answer. */
export function decodeAnswer<T>(schema: z.ZodType<T>, text: string): T {
  return decodeValue(schema, parseLeniently(text))
}

function isFailure(value: unknown): value is StreamFailure {
  return isJsonObject(value) && '$error' in value
}

async function readOrGiveUp(reader: ReadableStreamDefaultReader<string>): Promise<string | null> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const silence = new Promise<never>((_, reject) => {
    const lost = (): void => reject(errorOf('network', aboutClient.silent()))
    timer = setTimeout(lost, heartbeatInterval * 3)
  })
  try {
    return (await Promise.race([reader.read(), silence])).value ?? null
  } finally {
    clearTimeout(timer)
  }
}

/** Decodes a stream of JSON lines as they arrive. Leaving the loop closes the connection. */
export async function* decodeLines<T>(schema: z.ZodType<T>, response: Response): AsyncGenerator<T> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
  if (!reader) return
  let rest = ''
  try {
    for (let text = await readOrGiveUp(reader); text !== null; text = await readOrGiveUp(reader)) {
      const lines = text.split('\n')
      lines[0] = rest + lines[0]
      rest = lines.pop() ?? ''
      for (const value of lines.filter(Boolean).map(parseLeniently)) {
        if (isFailure(value)) throw errorOf(value.$error.code, verbatim(value.$error.message))
        yield decodeValue(schema, value)
      }
    }
  } finally {
    // Cancelling a stream that has already failed rejects with that same failure.
    await reader.cancel().catch(() => {})
  }
}
