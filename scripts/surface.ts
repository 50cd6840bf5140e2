import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as sdk from '@velin/sdk'
import type { Entry, OptionSpec } from '../packages/cli/src/framework/command.ts'
import {
  argumentName,
  flagOf,
  globalOptions,
  negatedFlagOf,
  optionsOf,
} from '../packages/cli/src/framework/flags.ts'
import { fullNameOf } from '../packages/cli/src/framework/tree.ts'
import { readCommands } from './build/command.js'
import { declarationsOf } from './build/gather-commands.js'

/** Types are gone at run time, so they are read from the entry, which names each of them. */
function typeLines(root: string): string[] {
  const entry = ['index.ts', 'deprecated.ts']
    .map((file) => readFileSync(join(root, 'packages/sdk/src', file), 'utf8'))
    .join('\n')
    .replace(/\/\*.*?\*\//gs, '')
  return [...entry.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(
    ([, allAreTypes, names = '']) =>
      [...names.matchAll(/(type )?(?:\w+ as )?(\w+)/g)]
        .filter(([, isType]) => allAreTypes || isType)
        .map(([, , name]) => `type ${name}`),
  )
}

function flagLines(command: string, options: Record<string, OptionSpec>): string[] {
  return Object.entries(options).flatMap(([key, spec]) => {
    const flag = flagOf(key)
    const forms = [
      spec.value ? `${flag} VALUE` : flag,
      ...(spec.short ? [`-${spec.short} for ${flag}`] : []),
      ...(spec.negatable ? [negatedFlagOf(key)] : []),
      ...(spec.preset === undefined ? [] : [flag]),
      ...(spec.many ? [`${flag} repeated`] : []),
      ...(spec.choices ?? []).map((choice) => `${flag} ${choice}`),
    ]
    return forms.map((form) => `flag ${command} ${form}`)
  })
}

function commandLines(entry: Entry): string[] {
  const command = fullNameOf(entry)
  return [
    `command ${command}`,
    ...(entry.aliases ?? []).map((alias) => `alias ${alias} for ${command}`),
    ...Object.keys(entry.arguments ?? {}).map(
      (key, index) => `argument ${index + 1} of ${command} ${argumentName(key)}`,
    ),
    ...flagLines(command, optionsOf(entry)),
  ]
}

/** Every export, route, command and flag that a program may rely on, one a line. */
export async function surfaceOf(root: string): Promise<string[]> {
  return [
    ...Object.keys(sdk).map((name) => `export ${name}`),
    ...typeLines(root),
    ...sdk.listCalls().map(({ name, method, path }) => `route ${name} ${method} /api${path}`),
    ...flagLines('velin', globalOptions),
    ...declarationsOf(await readCommands(root)).flatMap(commandLines),
  ].sort()
}
