import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { helpOf } from '../../packages/cli/src/framework/help.ts'
import { parseInput } from '../../packages/cli/src/framework/input.ts'
import { buildProgram } from '../../packages/cli/src/framework/program.ts'
import { fullNameOf, root } from '../../packages/cli/src/framework/tree.ts'
import { readCommands } from '../../scripts/build/command.js'
import { declarationsOf } from '../../scripts/build/gather-commands.js'
import { commandReference } from '../../scripts/docs/command-reference.ts'
import { repository } from '../support/server.ts'
import { Velin } from './support/index.ts'

const entries = declarationsOf(await readCommands(repository))

/** The words that each `velin` in a line of shell gets, up to a pipe or a redirection. */
function invocationsIn(line: string): string[][] {
  const found = line.matchAll(/(?:^|[\s(])velin ((?:'[^']*'|"[^"]*"|\$\([^)]*\)|[^'"|<>&;)#])*)/g)
  return [...found].map(([, rest]) =>
    [...rest.matchAll(/(?:'[^']*'|"[^"]*"|\$\([^)]*\)|\S)+/g)].map(([word]) =>
      word.replace(/['"]/g, ''),
    ),
  )
}

/** Parses a command line as the program does, and gives the name of its command. */
async function parse(words: string[]): Promise<string> {
  let name = ''
  const program = buildProgram(entries, words, process, async (entry, given) => {
    parseInput(entry, given)
    name = fullNameOf(entry)
  })
  await program.parseAsync(words, { from: 'user' }).catch((error) => {
    throw new Error(`velin ${words.join(' ')}: ${error.message}`)
  })
  return name
}

describe('help', () => {
  test('every page has examples, and fits 80 columns above them', () => {
    for (const entry of [root, ...entries]) {
      const page = helpOf(entries, entry, { width: 80, heading: (text) => text })
      const [prose, examples = ''] = page.split('\nExamples:\n')
      expect(examples, fullNameOf(entry)).toContain('velin ')
      expect(prose.split('\n').filter((line) => line.length > 80)).toEqual([])
    }
  })

  test("every example is accepted, and one of each command's runs that command", async () => {
    for (const entry of entries.filter(({ isGroup }) => !isGroup)) {
      const lines = entry.examples.filter((line) => !line.startsWith('#'))
      const names = await Promise.all(lines.flatMap(invocationsIn).map(parse))
      expect(names).toContain(fullNameOf(entry))
    }
  })

  test('it is the same however it is asked for', async () => {
    const velin = new Velin()
    const page = await velin.ok('device edit --help')
    expect(page).toContain('--poll-host HOST')
    expect(await velin.ok('help device edit')).toBe(page)
    expect(await velin.ok('device help edit')).toBe(page)
  })
})

describe('the manual', () => {
  const page = (name: string) => readFileSync(join(repository, 'docs', name), 'utf8')

  test('docs/commands.md is current (npx tsx scripts/docs/commands.ts writes it)', async () => {
    expect(page('commands.md')).toBe(await commandReference(repository))
  })

  test('the commands in docs/cli.md are accepted', async () => {
    const blocks = [...page('cli.md').matchAll(/```sh\n(.*?)```/gs)]
    const invocations = blocks.flatMap(([, text]) => text.split('\n')).flatMap(invocationsIn)
    expect(invocations.length).toBeGreaterThan(10)
    for (const words of invocations) expect(await parse(words)).not.toBe('')
  })
})
