import { strFromU8, type Unzipped, unzipSync, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { messageOf } from '../domain/errors.ts'
import type { NamedFile, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { fileSizeRule, refuse } from '../files/text.ts'
import { aboutImporter } from '../sentences/catalogues/importer.ts'
import { verbatim } from '../sentences/keys.ts'
import type { Sheet } from './sheet.ts'

const rowsInSheet = 2 ** 20
const bytesPerCell = 8

function unpackedSize(bytes: Uint8Array): number {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)
}

/** The reader fills every gap, so one cell far from the others takes as much memory as a full grid. */
function gridSize(part: Uint8Array): number {
  const places = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*>/g
  let [rows, columns] = [0, 0]
  for (const [tag, letters = '', digits] of strFromU8(part).matchAll(places)) {
    if (Number(digits) > rowsInSheet) return Number.POSITIVE_INFINITY
    if (letters === '' || tag.endsWith('/>')) continue
    rows = Math.max(rows, Number(digits))
    columns = Math.max(columns, columnNumber(letters))
  }
  return rows * columns * bytesPerCell
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? ''
  // A spreadsheet shows 15 digits; the rest is left over from its binary arithmetic.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''))
}

async function readSheets(parts: Unzipped): Promise<Sheet[]> {
  // The reader would unpack in a worker, which the console's content policy forbids.
  const stored = new Uint8Array(zipSync(parts, { level: 0 }))
  const sheets = await readXlsxFile(stored.buffer)
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
  }))
}

/** Reads every sheet of an xlsx workbook, within the limit on its unpacked size. */
export async function readWorkbook(file: NamedFile, limits: Limits): Promise<Reading<Sheet[]>> {
  try {
    const tooLarge = fileSizeRule(unpackedSize(file.bytes), limits)
    if (tooLarge)
      return refuse(file.name, aboutImporter.largeUnpacked({ cause: verbatim(tooLarge) }))
    const parts = unzipSync(file.bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) })
    if (!parts['xl/workbook.xml']) {
      return refuse(file.name, aboutImporter.notWorkbook())
    }
    const grids = Object.values(parts).reduce((sum, part) => sum + gridSize(part), 0)
    const tooWide = fileSizeRule(grids, limits)
    if (tooWide) {
      return refuse(file.name, aboutImporter.wideUnpacked({ cause: verbatim(tooWide) }))
    }
    return { ok: true, value: await readSheets(parts) }
  } catch (error) {
    return refuse(file.name, aboutImporter.damagedWorkbook({ cause: messageOf(error) }))
  }
}
