import { type DefinitionKind, listDefinitions, matchDefinitions } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import { chooseVariables, variableOptions } from './choose.ts'
import { columnsOfKind, withPriorityColumn, withScaleColumn } from './columns.ts'

/** `alarm list`, `event list` and `trend list`. */
export function listCommand<Kind extends DefinitionKind>(kind: Kind) {
  return defineCommand({
    summary: `List the ${kind} definitions`,
    aliases: ['ls'],
    arguments: {
      pattern: {
        description: 'A Code, or a full variable name in which * and ? match',
        optional: true,
        many: true,
      },
    },
    options: {
      active: { negatable: true, description: 'Only the active ones, or the others' },
      ...variableOptions,
    },
    json: true,
    examples: [`velin ${kind} list`, `velin ${kind} list 'BOILERS.*' --active --json`],
    async run(context, { pattern, active, ...choice }) {
      const { client } = await context.project()
      const chosen = await chooseVariables(context, client, choice, { kind })
      const defined = await listDefinitions(client, kind)
      // It was released with exit code 0 for this, which scripts use to ask whether there is one.
      for (const one of pattern.filter((one) => matchDefinitions(defined, [one]).length === 0)) {
        context.output.warn(`No ${kind} matches "${one}".`)
      }
      const all = defined.filter((row) => chosen?.has(row.fullVariable) ?? true)
      const rows = pattern.length > 0 ? matchDefinitions(all, pattern) : all
      await context.output.list(
        rows.filter((row) => active === undefined || row.active === active),
        withPriorityColumn(withScaleColumn(columnsOfKind[kind], rows), rows),
        `There is no such ${kind}. Define some with: velin ${kind} add PATTERN`,
      )
    },
  })
}
