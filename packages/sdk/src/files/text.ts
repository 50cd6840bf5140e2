import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'

/** A reading that failed for one cause. */
export function refuse(
  file: string,
  message: Sentence,
  place: Pick<Problem, 'line' | 'column'> = {},
): Reading<never> {
  return { ok: false, problems: [{ file, ...place, message }] }
}

/** Orders one file's problems as they stand in it. */
export function inFileOrder(problems: Problem[]): Problem[] {
  return problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
}

/** A value in quotes for a message, cut short when it is long. */
export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`
}

/** Checks a file's size in bytes against the limit. */
export function fileSizeRule(size: number, { fileBytes }: Limits): string | false {
  const megabytes = fileBytes / 2 ** 20
  return (
    size > fileBytes &&
    (Number.isInteger(megabytes)
      ? aboutTables.overMegabytes({ megabytes })
      : aboutTables.overBytes({ bytes: fileBytes }))
  )
}

/** Whether the bytes start as a ZIP archive does, and so as a workbook does. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4
}

function markedEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8'
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  return undefined
}

/** Without a mark, UTF-16 shows in the zero half of its separators and Latin letters. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 512)
  if (!start.includes(0)) return undefined
  const even = start.filter((byte, index) => byte === 0 && index % 2 === 0).length
  const odd = start.filter((byte, index) => byte === 0 && index % 2 === 1).length
  if (Math.max(even, odd) < start.length / 16) return undefined
  if (odd > even * 4) return 'utf-16le'
  return even > odd * 4 ? 'utf-16be' : undefined
}

/** The encoding that the start of a file shows, if it does. */
export function shownEncoding(start: Uint8Array): string | undefined {
  return markedEncoding(start) ?? unmarkedUtf16(start)
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** A file's text, and the encoding that it was read in. */
export interface DecodedText {
  text: string
  encoding: string
}

/** Decodes UTF-8 or UTF-16, with or without a mark, and else Windows-1250. */
export function decodeText(file: NamedFile, limits: Limits, chosen?: string): Reading<DecodedText> {
  const { name, bytes } = file
  const tooLarge = fileSizeRule(bytes.length, limits)
  if (tooLarge) return refuse(name, verbatim(tooLarge))
  if (isZip(bytes)) return refuse(name, aboutTables.archive())

  const marked = markedEncoding(bytes)
  const known = marked ?? chosen ?? unmarkedUtf16(bytes)
  for (const encoding of known ? [known] : ['utf-8', 'windows-1250']) {
    const text = decodeStrictly(bytes, encoding)
    if (text === undefined) continue
    if (text.trim() === '') return refuse(name, aboutTables.empty())
    if (!marked && text.includes('\0')) return refuse(name, aboutTables.binary())
    return { ok: true, value: { text, encoding } }
  }
  return refuse(name, known ? aboutTables.notEncoded({ encoding: known }) : aboutTables.notText())
}
