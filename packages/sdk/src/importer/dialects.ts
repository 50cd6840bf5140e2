import { BadCell, readFlag, readNumber } from '../files/cells.ts'
import { aboutImporter } from '../sentences/catalogues/importer.ts'
import type { Sentence } from '../sentences/keys.ts'
import type { ImportChoices, ImportField } from './tag-import.ts'

/** What one row says, by field. A field without a column is empty. */
export type Tag = Record<ImportField, string>

/** Gives the row's cell under a title. */
export type CellAt = (title: string) => string

/** How one maker's tool writes its lists. What is left out here is found as in any other list. */
export interface Dialect {
  name: string
  /** Titles that, all in one row, mark the header. */
  marks?: string[]
  /** For a list without a header: its columns, and how its first row is known. */
  headless?: { titles: string[]; startsWith(cells: string[]): boolean }
  /** An empty title means that no column gives the field. */
  columns?: Partial<Record<ImportField, string>>
  /** Type names that mean something of their own here. */
  types?: Record<string, string>
  choices?: Partial<ImportChoices>
  /** Told to the user when the list has Modbus addresses. */
  modbusNote?: Sentence
  /** What a row is, when it is not meant as a tag. */
  otherRow?(cell: CellAt): Sentence | undefined
  /** Brings a row's fields to their usual form, or says why the row cannot be imported. */
  adjust?(tag: Tag, cell: CellAt): Sentence | undefined
}

function adjustKepwareScaling(tag: Tag, cell: CellAt): Sentence | undefined {
  const scaling = cell('Scaling')
  if (/^(none|0|)$/i.test(scaling)) return undefined
  if (!/^(linear|1)$/i.test(scaling)) return aboutImporter.oddScaling({ scaling })
  const [rawLow = 0, rawHigh = 0, low = 0, high = 0] = ['Raw', 'Scaled']
    .flatMap((range) => [`${range} Low`, `${range} High`])
    .map((title) => readNumber(cell(title)))
    .map((limit) => (limit instanceof BadCell ? Number.NaN : limit))
  const divider = (rawHigh - rawLow) / (high - low)
  if (!Number.isFinite(divider) || divider === 0) return aboutImporter.noRanges()
  if (Math.abs(rawLow / divider - low) > Math.abs(high - low) * 1e-9) {
    return aboutImporter.offset({ rawLow, rawHigh, low, high })
  }
  const sign = readFlag(cell('Negate Value')) === true ? -1 : 1
  tag.divider ||= `/${Number((sign * divider).toPrecision(15))}`
  return undefined
}

const kepware: Dialect = {
  name: 'KEPServerEX CSV',
  marks: ['Tag Name', 'Address', 'Data Type', 'Respect Data Type'],
  columns: { divider: '' },
  choices: { addresses: 'modicon', stringLength: 'characters' },
  modbusNote: aboutImporter.kepwareWordOrder(),
  adjust(tag, cell) {
    // A string's address ends in its length in bytes, and in which byte of a register is first.
    const [, start, length, order] = /^(\d+)\.(\d+)([HL])$/i.exec(tag.address) ?? []
    if (order?.toUpperCase() === 'L') return aboutImporter.lowByteFirst()
    if (start) Object.assign(tag, { address: start, type: `string[${length}]` })
    if (/^(default|)$/i.test(tag.type) && /^\d+(\.\d+)?$/.test(tag.address)) {
      tag.type = /^[34]\d+$/.test(tag.address) ? 'Word' : 'Boolean'
    }
    return adjustKepwareScaling(tag, cell)
  },
}

const tiaPortal: Dialect = {
  name: aboutImporter.tiaPortal(),
  marks: ['Name', 'Data Type', 'Logical Address'],
  // A tag's table is no part of its name, so that moving the tag does not rename it.
  columns: { name: 'Name', object: '', address: 'Logical Address' },
  types: { string: 'string[254]', char: 'byte' },
  choices: { addresses: 'as-written', stringLength: 'characters' },
  otherRow: (cell) =>
    cell('Logical Address') === 'CONSTANT' ? aboutImporter.constant() : undefined,
}

const tiaPortalSdf: Dialect = {
  ...tiaPortal,
  name: 'Siemens TIA Portal sdf',
  marks: undefined,
  headless: {
    titles: ['Name', 'Logical Address', 'Data Type', 'Flag 1', 'Flag 2', 'Flag 3', 'Comment'],
    startsWith: ([, address = '', , flag = '']) =>
      /^(%[A-Z]+\d|CONSTANT$)/.test(address) && /^(true|false|)$/i.test(flag),
  },
}

const logixEscapes: Record<string, string> = { N: ' ', L: ' ', R: '', T: ' ', P: ' ', Q: '"' }

const logix: Dialect = {
  name: 'Rockwell Logix CSV',
  marks: ['TYPE', 'SCOPE', 'NAME', 'DATATYPE'],
  columns: { name: 'NAME', object: 'SCOPE', type: 'DATATYPE', address: '', table: '' },
  types: { string: 'string[82]' },
  otherRow(cell) {
    const kind = cell('TYPE').toUpperCase()
    if (kind === 'TYPE') return aboutImporter.repeatedHeader()
    return /^(REMARK|R?COMMENT|TEXTBOX)/.test(kind) ? aboutImporter.remark() : undefined
  },
  adjust(tag, cell) {
    tag.description = tag.description.replace(/\$([\dA-F]{4}|[$'NLRTPQ])/gi, (_, code: string) =>
      code.length > 1
        ? String.fromCharCode(Number.parseInt(code, 16))
        : (logixEscapes[code.toUpperCase()] ?? code),
    )
    const isBareAlias = cell('TYPE').toUpperCase() === 'ALIAS' && tag.type === ''
    return isBareAlias ? aboutImporter.bareAlias({ tag: cell('SPECIFIER') }) : undefined
  },
}

/** The lists that are known by their header or their first row. */
export const dialects: Dialect[] = [kepware, tiaPortal, tiaPortalSdf, logix]

/** Any other list. */
export const plainList: Dialect = { name: aboutImporter.tagList() }
