import { type DeviceVariable, findVariables } from '@velin/sdk'
import { scopeOf, variableOptions } from '../../definitions/choose.ts'
import { scaleColumn } from '../../definitions/columns.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Column } from '../../output/columns.ts'
import { variableColumns } from '../device/columns.ts'

const columns: Column<DeviceVariable>[] = [
  variableColumns.variable,
  variableColumns.type,
  {
    header: 'Source',
    value: ({ expression, address, byteOrder }) =>
      expression ? `= ${expression}` : `${address} ${byteOrder}`.trim(),
  },
  scaleColumn,
  { header: 'Unit', value: (row) => row.phUnit },
  variableColumns.definedAs,
]

export default defineCommand({
  summary: 'List variables with their source, scale and unit',
  aliases: ['ls'],
  arguments: {
    pattern: {
      description: 'A full variable name in which * and ? match, ignoring case',
      optional: true,
      many: true,
    },
  },
  options: variableOptions,
  json: true,
  examples: ["velin variable list 'METER.*'"],
  async run(context, { pattern, ...choice }) {
    const { client } = await context.project()
    const scope = await scopeOf(context, client, choice)
    const isEmpty = pattern.length === 0 && (await client.devices.list()).length === 0
    const variables = isEmpty
      ? []
      : await findVariables(client, pattern.length ? pattern : ['*'], scope)
    await context.output.list(variables, columns, 'The project has no devices yet.')
  },
})
