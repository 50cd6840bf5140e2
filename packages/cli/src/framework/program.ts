import { Command, Option } from 'commander'
import { version } from '../../package.json'
import { colorsFor } from '../output/colors.ts'
import type { Entry, OptionSpec } from './command.ts'
import { argumentName, flagOf, globalOptions, negatedFlagOf, optionsOf } from './flags.ts'
import { helpOf } from './help.ts'
import type { Io } from './io.ts'
import { childrenOf, fullNameOf, isNamedIn, nameOf, root } from './tree.ts'

/** What was typed, before any value is parsed. */
export interface Given {
  arguments: unknown[]
  options: Record<string, unknown>
  /** The flags that take one value and were given several. */
  repeated?: ReadonlySet<string>
}

type Dispatch = (entry: Entry, given: Given) => Promise<void>

function addOptions(
  command: Command,
  options: Record<string, OptionSpec>,
  repeated: Set<string>,
): void {
  for (const [key, spec] of Object.entries(options)) {
    const short = spec.short ? `-${spec.short}, ` : ''
    const value = spec.preset === undefined ? ` <${spec.value}>` : ` [${spec.value}]`
    const option = new Option(short + flagOf(key) + (spec.value ? value : '')).preset(spec.preset)
    if (spec.many) option.argParser((text, earlier: string[] = []) => [...earlier, text])
    else if (spec.value) {
      option.argParser((text, earlier?: string) => {
        if (earlier !== undefined && earlier !== text) repeated.add(flagOf(key))
        return text
      })
    }
    command.addOption(option)
    if (spec.negatable) command.addOption(new Option(negatedFlagOf(key)))
  }
}

function addArguments(command: Command, entry: Entry): void {
  for (const [key, spec] of Object.entries(entry.arguments ?? {})) {
    const name = argumentName(key) + (spec.many ? '...' : '')
    command.argument(spec.optional || spec.default ? `[${name}]` : `<${name}>`)
  }
}

/** Whether errors are JSON. It has to be known even of words that cannot be parsed. */
export function asksForJson(words: string[]): boolean {
  return words.slice(0, words.includes('--') ? words.indexOf('--') : undefined).includes('--json')
}

/** The parser of a command line. Only the commands that the words name are set up in full. */
export function buildProgram(
  entries: Entry[],
  words: string[],
  { stdout, stderr, env }: Io,
  dispatch: Dispatch,
): Command {
  const repeated = new Set<string>()

  function setUp(command: Command, entry: Entry): Command {
    const width = (): number => Math.min(stdout.columns || 100, 100)
    command.showHelpAfterError(`Try: ${fullNameOf(entry)} --help`).configureHelp({
      formatHelp: () =>
        helpOf(entries, entry, { width: width(), heading: colorsFor(stdout, env).bold }),
    })
    addOptions(command, optionsOf(entry), repeated)
    // A script gives it to every change, and need not know which of them never ask.
    if (entry.options?.dryRun && !entry.confirms) command.option('-y, --yes')
    addArguments(command, entry)
    for (const child of childrenOf(entries, entry.path, { hidden: true })) {
      const { aliases = [], hidden } = child
      const added = command.command(nameOf(child), { hidden }).aliases(aliases)
      if (isNamedIn(child, words)) setUp(added, child)
    }
    if (entry.isGroup) return command
    return command.action(() =>
      dispatch(entry, {
        arguments: command.processedArgs,
        options: command.optsWithGlobals(),
        repeated,
      }),
    )
  }

  const program = new Command('velin').exitOverride().version(version, '--version')
  program.configureOutput({
    writeOut: (text) => stdout.write(text),
    writeErr: (text) => asksForJson(words) || stderr.write(text),
  })
  addOptions(program, globalOptions, repeated)
  return setUp(program, root)
}
