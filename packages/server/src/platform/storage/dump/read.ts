import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { messageOf, type VelinError } from '@velin/sdk'
import { aboutDumps, errorOf, type Sentence, sentenceOf } from '@velin/sdk/internal'
import { codeOf } from '../failures.ts'
import { formatVersion, type Header, header } from './format.ts'

/** The longest text that Node can hold is a little more. */
const maxLine = 500 * 1024 * 1024

export function damaged(cause: Sentence): VelinError {
  return errorOf('invalid', aboutDumps.damaged({ cause }))
}

const notADump = (): VelinError => errorOf('invalid', aboutDumps.foreign())

async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pieces: Buffer[] = []
  let size = 0
  for await (const chunk of chunks) {
    let start = 0
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]).toString()
      pieces = []
      size = 0
      start = end + 1
    }
    pieces.push(chunk.subarray(start))
    size += chunk.length - start
    if (size > maxLine) throw damaged(aboutDumps.endlessLine())
  }
}

async function* readValues(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<unknown> {
  // The error of either stream reaches the loop below through the last one.
  const unpacked = pipeline(Readable.from(bytes), createGunzip({ chunkSize: 256 * 1024 }), () => {})
  let hasBegun = false
  try {
    for await (const line of splitLines(unpacked)) {
      const value: unknown = JSON.parse(line)
      hasBegun = true
      yield value
    }
  } catch (error) {
    if (!(error instanceof SyntaxError) && !codeOf(error).startsWith('Z_')) throw error
    if (codeOf(error) === 'Z_BUF_ERROR') throw damaged(aboutDumps.cutShort())
    const isForeign = error instanceof SyntaxError || messageOf(error).includes('header check')
    throw isForeign && !hasBegun ? notADump() : damaged(sentenceOf(error))
  }
}

/** Checks a dump's header, and gives it with the lines that follow. */
export async function openDump(
  bytes: AsyncIterable<Uint8Array>,
  format: Header['format'],
): Promise<{ header: Header; lines: AsyncIterable<unknown> }> {
  const lines = readValues(bytes)
  const found = header.safeParse((await lines.next()).value).data
  if (found?.format === format && found.formatVersion <= formatVersion)
    return { header: found, lines }
  await lines.return(undefined)
  throw found?.format === format ? tooNew(found) : notADump()
}

export function tooNew({ version }: Header): VelinError {
  return errorOf('invalid', aboutDumps.tooNew({ version }))
}
