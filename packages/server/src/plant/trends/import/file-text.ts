import { createGunzip } from 'node:zlib'
import { aboutTables, aboutTrendImport, isGzip, isZip, shownEncoding } from '@velin/sdk/internal'
import { breathe } from '../../../platform/breathe.ts'
import { Unreadable } from './findings.ts'

const pieceBytes = 128 * 1024
const mostMegabytes = 2048

async function* piecesOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  if (!isGzip(bytes)) {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes)
    return
  }
  try {
    yield* createGunzip({ chunkSize: pieceBytes }).end(bytes)
  } catch {
    throw new Unreadable(aboutTrendImport.damaged())
  }
}

/** A file as text, a piece at a time and as often as needed. Only its bytes are held. */
export class FileText {
  /** In characters. */
  length = 0
  readonly #bytes: Uint8Array
  readonly #encoding: string
  readonly #signal: AbortSignal | undefined

  private constructor(bytes: Uint8Array, encoding: string, signal?: AbortSignal) {
    this.#bytes = bytes
    this.#encoding = encoding
    this.#signal = signal
  }

  /** The first letter that is not UTF-8 may come last, so it reads the whole file. */
  static async open(bytes: Uint8Array, signal?: AbortSignal): Promise<FileText> {
    let start: Uint8Array = new Uint8Array()
    for await (start of piecesOf(bytes)) break
    if (isZip(start)) throw new Unreadable(aboutTables.archive())
    const shown = shownEncoding(start)
    for (const encoding of shown ? [shown] : ['utf-8', 'windows-1250']) {
      const text = new FileText(bytes, encoding, signal)
      if (await text.#measure()) return text
    }
    throw new Unreadable(
      shown ? aboutTables.notEncoded({ encoding: shown }) : aboutTables.notText(),
    )
  }

  /** Whether the encoding fits. */
  async #measure(): Promise<boolean> {
    try {
      for await (const text of this.pieces()) {
        if (text.includes('\0')) throw new Unreadable(aboutTables.binary())
        this.length += text.length
        if (this.length <= mostMegabytes * 2 ** 20) continue
        throw new Unreadable(aboutTrendImport.tooLong({ megabytes: mostMegabytes }))
      }
    } catch (error) {
      if (error instanceof TypeError) return false
      throw error
    }
    if (this.length === 0) throw new Unreadable(aboutTables.empty())
    return true
  }

  async *pieces(): AsyncGenerator<string> {
    const decoder = new TextDecoder(this.#encoding, { fatal: true })
    for await (const piece of piecesOf(this.#bytes)) {
      await breathe(this.#signal)
      yield decoder.decode(piece, { stream: true })
    }
    yield decoder.decode()
  }
}
