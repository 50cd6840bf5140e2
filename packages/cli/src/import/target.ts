import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { nameKey, type Problem, readDeviceFiles, type Variable, writeComext } from '@velin/sdk'
import { byNameKey } from '@velin/sdk/internal'
import { readFile } from '@velin/sdk/internal/node'
import { writeWhole } from '../disk/write-whole.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { plural } from '../output/text.ts'
import { ownComputed, withOldSettings } from './kept.ts'

/** The device file that an import writes, and what it holds now. */
export interface Target {
  path: string
  previous: Variable[]
  /** Why the file that is there cannot be read. */
  problems: Problem[]
}

export function openTarget(folder: string, shortname: string): Target {
  const names = byNameKey(existsSync(folder) ? readdirSync(folder) : [], (name) => name)
  const existing = (extension: string) => names.get(nameKey(`${shortname}.${extension}`))
  const rival = existing('COM') ?? existing('MAP')
  if (rival) {
    throw new UsageError(
      `${join(folder, rival)} already describes this device, and would overrule the import.`,
      'choose another --name or --out',
    )
  }
  const path = join(folder, existing('COMEXT') ?? `${shortname}.COMEXT`)
  if (!existing('COMEXT')) return { path, previous: [], problems: [] }
  const reading = readDeviceFiles([readFile(path)])
  if (!reading.ok) return { path, previous: [], problems: reading.problems }
  return { path, previous: reading.value.variables, problems: [] }
}

/** Writes the variables, each with what the old file set on it. It asks before anything is lost. */
export async function writeTarget(
  context: Context,
  { path, previous, problems }: Target,
  imported: Variable[],
): Promise<void> {
  const { output } = context
  if (problems.length > 0) {
    output.problems(problems)
    await context.confirm(`${path} cannot be read, so its settings would be lost. Replace it?`)
  }
  const unmatched = byNameKey(previous, ({ name }) => name)
  const variables = imported.map((variable) => {
    const key = nameKey(variable.name)
    const before = unmatched.get(key)
    unmatched.delete(key)
    return before ? withOldSettings(before, variable) : variable
  })
  for (const computed of ownComputed([...unmatched.values()], variables)) {
    variables.push(computed)
    unmatched.delete(nameKey(computed.name))
  }
  const defined = [...unmatched.values()].filter(
    ({ alarm, event, trend }) => alarm || event || trend,
  )
  for (const { name } of defined) output.warn(`${name} has a definition but is not in the list.`)
  if (defined.length > 0) await context.confirm(`Drop ${plural(defined.length, 'such variable')}?`)
  if (unmatched.size > 0) output.note(`note: ${path} loses ${plural(unmatched.size, 'variable')}.`)
  mkdirSync(dirname(path), { recursive: true })
  await writeWhole(path, writeComext(variables, 'given'))
}
