import { accepted, type NamedFile, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { usersInImport, validateImportedUser } from '../rules/imported-users.ts'
import { aboutMembers } from '../sentences/catalogues/members.ts'
import { verbatim } from '../sentences/keys.ts'
import type { ImportedUser } from '../wire/user-import.ts'
import { BadCell, type CellReader, readPhoneNumbers, readText, readWholeNumber } from './cells.ts'
import { encodeLines, type Row } from './csv.ts'
import { readTable, type Table } from './table.ts'
import { inFileOrder, refuse } from './text.ts'

const readLimit: CellReader<string> = (text) => (text.toLowerCase() === 'none' ? '' : text)

const readPhone: CellReader<string> = (text, cell) => {
  const numbers = readPhoneNumbers(text, cell)
  return numbers instanceof BadCell ? numbers : text
}

/** Each field's reader, and its titles: that of `velin user add`'s flag, then others in use. */
const fields: {
  [Field in keyof ImportedUser]-?: [CellReader<NonNullable<ImportedUser[Field]>>, ...string[]]
} = {
  username: [(text) => text.normalize('NFC'), 'username'],
  name: [readText, 'name', 'fullName'],
  email: [readText, 'email'],
  password: [readText, 'password'],
  telNumber1: [readPhone, 'phone', 'telNumber1'],
  telNumber2: [readPhone, 'secondPhone', 'telNumber2'],
  address: [readText, 'address'],
  contact: [readText, 'contact'],
  description: [readText, 'description'],
  ico: [readText, 'ico'],
  dic: [readText, 'dic'],
  level: [readWholeNumber, 'level'],
  extraConf: [readLimit, 'extraConf'],
  selector: [readLimit, 'selector'],
}

const shape = {
  columns: Object.values(fields).flatMap(([, ...titles]) => titles),
  required: ['username'],
}

function readUser(table: Table<string>, row: Row): ImportedUser {
  const user: ImportedUser = { username: '' }
  const columns = new Map([['username', 'username']])
  for (const [field, [reader, ...titles]] of Object.entries(fields)) {
    const column = titles.find((title) => table.text(row, title) !== '')
    const value = column && table.read<string | number>(row, column, reader)
    if (column === undefined || value === undefined) continue
    columns.set(field, column)
    Object.assign(user, { [field]: value })
  }
  for (const [field, message] of Object.entries(validateImportedUser(user))) {
    table.report(row, columns.get(field) ?? field, verbatim(message))
  }
  return user
}

/** A workbook's one filled sheet as delimited text, or any other file as it is. */
async function asText(file: NamedFile, limits: Limits): Promise<Reading<NamedFile>> {
  if (String.fromCharCode(...file.bytes.subarray(0, 4)) !== 'PK\x03\x04') {
    return { ok: true, value: file }
  }
  const { readWorkbook } = await import('../importer/workbook.ts')
  const sheets = await readWorkbook(file, limits)
  if (!sheets.ok) return sheets
  const filled = sheets.value.filter(({ rows }) => rows.length > 0)
  if (filled.length > 1) {
    const names = filled.map(({ name }) => name).join(', ')
    return refuse(file.name, aboutMembers.manySheets({ names }))
  }
  // With no line break in a cell, a problem's line is the sheet's row.
  const quoted = (cell: string): string =>
    `"${cell.replace(/[\r\n]+/g, ' ').replaceAll('"', '""')}"`
  const lines = filled[0]?.rows.map(({ cells }) => `${cells.map(quoted).join(';')}\n`) ?? []
  return { ok: true, value: { name: file.name, bytes: encodeLines(lines) } }
}

/** Reads a table of users for `client.users.import`, from delimited text or an xlsx workbook. */
export async function readUserTable(
  file: NamedFile,
  limits: Limits = defaultLimits,
): Promise<Reading<ImportedUser[]>> {
  const text = await asText(file, limits)
  const reading = text.ok ? readTable(text.value, shape, limits) : text
  if (!reading.ok) return reading
  const table = reading.value
  const count = table.rows.length
  if (count === 0) return refuse(file.name, aboutMembers.noUsers())
  if (count > usersInImport) {
    return refuse(file.name, aboutMembers.tooManyUsers({ max: usersInImport, count }))
  }
  const firstLines = new Map<string, number>()
  const users = table.rows.map((row) => {
    const user = readUser(table, row)
    const name = user.username
    const line = firstLines.get(nameKey(name))
    if (line) table.report(row, 'username', aboutMembers.userTwice({ name, line }))
    else if (name) firstLines.set(nameKey(name), row.line)
    return user
  })
  if (table.problems.length > 0) return { ok: false, problems: inFileOrder(table.problems) }
  return accepted(users, table.warnings)
}
