import {
  type ColumnField,
  columnFields,
  type ImportOptions,
  importChoices,
  importTags,
  openTagList,
  validateDeviceFileSet,
  valueOrThrow,
} from '@velin/sdk'
import { isTypeName } from '@velin/sdk/internal'
import { readInput } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { askQuestions, reportImport } from '../../import/dialogue.ts'
import { assertImportable } from '../../import/refusal.ts'
import { openTarget, writeTarget } from '../../import/target.ts'
import { unknownTypesHint, variableColumns } from '../../import/values.ts'
import { plural } from '../../output/text.ts'

function splitPair(text: string, example: string): [string, string] {
  const at = text.indexOf('=')
  if (at < 1) throw new Error(`Write it as ${example}.`)
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()]
}

function parseColumn(text: string): [ColumnField, string] {
  const [given, title] = splitPair(text, 'FIELD=TITLE')
  const field = columnFields.find((known) => known.toLowerCase() === given.toLowerCase())
  if (!field) throw new Error(`The fields are ${columnFields.join(', ')}.`)
  return [field, title]
}

function parseCondition(text: string): { title: string; value: string } {
  const [title, value] = splitPair(text, 'TITLE=VALUE')
  return { title, value }
}

function parseTypeMeaning(text: string): [string, string] {
  const [word, type] = splitPair(text, 'WORD=TYPE')
  if (!isTypeName(type)) throw new Error(`"${type}" is no type; try INT, UINT, DINT or REAL.`)
  return [word, type]
}

function parseShortname(text: string): string {
  const isFit = !validateDeviceFileSet([`${text}.COMEXT`]) && !/[/\\|=;\p{Cc}]/u.test(text)
  if (!isFit || text.trim() !== text) throw new Error('A shortname holds no dot, slash, |, = or ;.')
  return text
}

export default defineCommand({
  summary: "Turn a maker's tag list into a device file, without a server",
  description:
    'Reads CSV, TSV, sdf, asc, L5X and xlsx: exports of KEPServerEX, TIA Portal, WinCC, ' +
    'STEP 7 and Logix, and Modbus ' +
    'register lists. Where the list leaves something open, it asks on a terminal, and otherwise ' +
    'prints what it assumed. It checks its result, and stops with the flags to try when ' +
    'addresses collide or an unread column looks like a scale. When the device file is there already, its variables keep their ' +
    'names and the settings that the list does not give.',
  arguments: { file: { description: 'The list, or - for standard input' } },
  options: {
    name: {
      value: 'SHORTNAME',
      required: true,
      parse: parseShortname,
      description: "The device's shortname",
    },
    out: { value: 'DIR', default: '.', description: 'Where to write SHORTNAME.COMEXT' },
    sheet: { value: 'NAME', description: "The workbook's sheet, by name or number" },
    column: {
      value: 'FIELD=TITLE',
      many: true,
      parse: parseColumn,
      description: `The column of a field, or none without a title: ${columnFields.join(', ')}`,
    },
    ignoreColumn: {
      value: 'TITLE',
      many: true,
      description: 'Leave a column unread, even if it looks like a scale, an offset or a formula',
    },
    where: {
      value: 'TITLE=VALUE',
      many: true,
      parse: parseCondition,
      description: 'Only rows with this value in this column',
    },
    encoding: { value: 'NAME', description: 'The encoding of a text file, such as windows-1252' },
    addresses: {
      value: 'KIND',
      choices: importChoices.addresses,
      description: 'How addresses count',
    },
    table: {
      value: 'TABLE',
      choices: importChoices.table,
      description: 'The Modbus table of rows that name none',
    },
    scale: { value: 'HOW', choices: importChoices.scale, description: 'What a scale factor does' },
    offset: {
      value: 'HOW',
      choices: importChoices.offset,
      description: "What a value's offset does, and whether after or before the factor",
    },
    unitFactor: {
      value: 'HOW',
      choices: importChoices.unitFactor,
      description: 'What the 10 of a unit such as "V x 10" does',
    },
    stringLength: {
      value: 'UNIT',
      choices: importChoices.stringLength,
      description: 'What the 6 of string[6] counts',
    },
    type: { value: 'TYPE', description: 'The type of rows that give none' },
    mapType: {
      value: 'WORD=TYPE',
      many: true,
      parse: parseTypeMeaning,
      description: "What one of the list's own words for a type means, such as 2=INT",
    },
    conflicts: {
      value: 'WHAT',
      choices: ['keep', 'skip'] as const,
      description: 'Import rows that collide or do not fit their table, or make bad rows of them',
    },
    skipBadRows: { description: 'Leave out the rows that cannot be imported' },
    dryRun: { description: 'List the variables and write nothing' },
  },
  json: true,
  confirms: true,
  namesInput: true,
  examples: [
    'velin device import tags.csv --name PRESS1 --out devices/',
    '# One part of a register list, with a column named',
    'velin device import list.xlsx --name METER --where Group=Energy --column name=Quantity --skip-bad-rows',
  ],
  async run(
    context,
    { file, name, out, column, ignoreColumn, mapType, encoding, skipBadRows, dryRun, ...settings },
  ) {
    const { output } = context
    const source = await readInput(context, file)
    const list = valueOrThrow(await openTagList(source, { encoding }))
    const target = openTarget(out, name)
    const given: ImportOptions = {
      ...settings,
      shortname: name,
      columns: Object.fromEntries(column),
      ignore: ignoreColumn,
      types: Object.fromEntries(mapType),
      previous: target.previous,
    }
    const asks = context.isInteractive && !context.flags.yes
    const { options, result } = asks
      ? await askQuestions(context, list, given)
      : { options: given, result: importTags(list, given) }

    reportImport(output, source.name, result)
    if (result.unknownTypes.length > 0) output.note(unknownTypesHint(result))
    assertImportable({ list, options, result, skipBadRows })
    const { variables, badRows } = result
    const { lines: _lines, problems: _problems, ...summary } = result
    const data = { shortname: name, file: target.path, ...summary }
    const counts = `${plural(variables.length, 'variable')} to ${target.path}`
    const skipped = badRows.length > 0 ? `, without ${plural(badRows.length, 'bad row')}` : ''
    if (!dryRun) await writeTarget(context, target, variables)
    else if (!output.isJson) await output.list(variables, variableColumns(variables))
    await output.done(`${dryRun ? 'Would write' : 'Wrote'} ${counts}${skipped}.`, data)
  },
})
