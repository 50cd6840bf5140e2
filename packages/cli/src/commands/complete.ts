import { nameKey } from '@velin/sdk'
import { defineCommand, type Entry } from '../framework/command.ts'
import { flagOf, negatedFlagOf } from '../framework/flags.ts'
import type { Io } from '../framework/io.ts'
import { childrenOf, nameOf } from '../framework/tree.ts'
import { visible } from '../output/text.ts'
import { namesFor } from './completion/names.ts'
import { type Position, positionAfter, splitAssignment } from './completion/position.ts'
import { offerFiles } from './completion/scripts.ts'

type Candidate = [name: string, description?: string]

function flagsAt({ options }: Position): Candidate[] {
  const flags = Object.entries(options).flatMap(([key, { description, negatable }]) =>
    [flagOf(key), ...(negatable ? [negatedFlagOf(key)] : [])].map(
      (flag): Candidate => [flag, description],
    ),
  )
  return [...flags, ['--help', 'Show help']]
}

async function candidatesAt(
  entries: Entry[],
  position: Position,
  typed: string,
  io: Io,
): Promise<Candidate[] | typeof offerFiles> {
  const { entry, wanted, values } = position
  if (typed.startsWith('-') && !wanted?.isOption) return flagsAt(position)
  if (!wanted) return childrenOf(entries, entry.path).map((child) => [nameOf(child), child.summary])
  // The files of the log commands are the server's.
  const isLog = entry.path[0] === 'logs' && wanted.placeholder === 'FILE'
  if (!isLog && /^(FILE|PATH|DIR|FOLDER)$/.test(wanted.placeholder)) return offerFiles
  const names =
    wanted.spec.choices ?? (await namesFor(isLog ? 'LOG' : wanted.placeholder, typed, values, io))
  return names.map((name) => [name])
}

export default defineCommand({
  summary: 'Answer the completion scripts',
  hidden: true,
  arguments: { word: { description: 'The words up to the cursor', optional: true, many: true } },
  examples: ['velin complete -- device li'],
  async run({ output, io }, { word }) {
    const { default: entries } = await import('velin:declarations')
    const words = word.flatMap(splitAssignment)
    const typed = words.pop() ?? ''
    const candidates = await candidatesAt(entries, positionAfter(entries, words), typed, io)
    if (candidates === offerFiles) return output.line(offerFiles)
    const lines = candidates
      .filter(([name]) => nameKey(name).startsWith(nameKey(typed)))
      .map(([name, description]) => `${visible(name)}${description ? `\t${description}` : ''}\n`)
    await output.write(lines.join(''))
  },
})
