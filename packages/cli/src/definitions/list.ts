import { type DefinitionKind, listDefinitions, matchDefinitions } from '@velin/sdk'
import { anyNameMatcher } from '@velin/sdk/internal'
import { defineCommand } from '../framework/command.ts'
import { chooseVariables, variableOptions } from './choose.ts'
import { columnsOfKind, withPriorityColumn, withScaleColumn } from './columns.ts'
import { listNamed } from './names.ts'

/** `alarm list`, `event list` and `trend list`. */
export function listCommand<Kind extends DefinitionKind>(kind: Kind) {
  return defineCommand({
    summary: `List the ${kind} definitions`,
    aliases: ['ls'],
    arguments: {
      pattern: {
        description: 'A Code, or a full variable name or a shortname in which * and ? match',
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
      const defined = await listDefinitions(client, kind)
      const isKnown = (word: string): boolean => matchDefinitions(defined, [word]).length > 0
      // Codes and patterns that fit a definition need no look at the devices.
      const [known, matching] = [pattern.filter(isKnown), pattern.filter((one) => !isKnown(one))]
      const narrowed = await chooseVariables(context, client, choice, { kind })
      const others = await chooseVariables(context, client, { matching }, { kind, past: {} })
      const matched = new Set(matchDefinitions(defined, known))
      const rows = defined
        .filter((row) => pattern.length === 0 || matched.has(row) || others?.has(row.fullVariable))
        .filter((row) => narrowed?.has(row.fullVariable) ?? true)
      // It was released with exit code 0 for this, which scripts use to ask whether there is one.
      for (const name of others?.query.matching ?? []) {
        const fits = anyNameMatcher([name])
        if (defined.some((row) => fits(row.fullVariable))) continue
        context.output.warn(`No ${kind} matches "${name}".`)
      }
      await listNamed(
        context.output,
        rows.filter((row) => active === undefined || row.active === active),
        withPriorityColumn(withScaleColumn(columnsOfKind[kind], rows), rows),
        {
          empty: `There is no such ${kind}. Define some with: velin ${kind} add PATTERN`,
          isNamed: pattern.length > 0 || narrowed !== undefined,
        },
      )
    },
  })
}
