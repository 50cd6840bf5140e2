import type { Context } from './context.ts'
import type { ExitCode } from './exit.ts'

/** Turns the text of an argument into its value, or throws an error that says what is expected. */
export type Parser<T> = (text: string) => T

interface Parameter {
  description: string
  parse?: Parser<unknown>
  choices?: readonly string[]
  /** It may repeat, and its value is a list. */
  many?: true
  /** Written as a user would type it. */
  default?: string
}

export interface ArgumentSpec extends Parameter {
  optional?: true
}

export interface OptionSpec extends Parameter {
  /** The placeholder in help, such as `TEXT`. An option without one is a switch. */
  value?: string
  /** The value may be left out, and is then this. */
  preset?: string
  short?: string
  required?: true
  /** A switch that also has a `--no-` form. It is undefined when neither is given. */
  negatable?: true
  /** The variable that stands in for it, named in help. The command reads it. */
  env?: string
  /** A default that help names, but that is applied elsewhere. */
  shownDefault?: string
}

type Arguments = Record<string, ArgumentSpec>
type Options = Record<string, OptionSpec>

type One<Spec> = Spec extends { parse: Parser<infer T> }
  ? T
  : Spec extends { choices: readonly (infer Choice)[] }
    ? Choice
    : string

type ArgumentValue<Spec> = Spec extends { many: true }
  ? One<Spec>[]
  : Spec extends { optional: true }
    ? One<Spec> | undefined
    : One<Spec>

type OptionValue<Spec> = Spec extends { value: string }
  ? Spec extends { many: true }
    ? One<Spec>[]
    : Spec extends { default: string } | { required: true }
      ? One<Spec>
      : One<Spec> | undefined
  : Spec extends { negatable: true }
    ? boolean | undefined
    : boolean

/** The parsed values of some options. */
export type OptionValues<O> = { [Key in keyof O]: OptionValue<O[Key]> }

/** The parsed arguments and options of a command, in one object. */
export type Input<A, O> = { [Key in keyof A]: ArgumentValue<A[Key]> } & OptionValues<O>

/** The headings of `velin --help`, in order. */
export const sections = [
  'Sign in',
  'Configure',
  'Change safely',
  'Watch',
  'Administer',
  'Tools',
] as const

/** What help, completion and the reference know of a command without loading it. */
export interface Declaration<A = Arguments, O = Options> {
  /** One line, with no full stop. */
  summary: string
  /** Paragraphs for the command's own help page. */
  description?: string
  /** Where a top-level command stands in `velin --help`. */
  section?: (typeof sections)[number]
  aliases?: readonly string[]
  /** It is for the program's own use, and left out of help. */
  hidden?: true
  /** In order. The key `file` is shown as `FILE`. */
  arguments?: A
  /** The key `dryRun` is the flag `--dry-run`. */
  options?: O
  /** It has `--json`. */
  json?: true
  /** It has `--yes`, which answers `context.confirm`. */
  confirms?: true
  /** It has `--stdin-name`, which names the file that `-` stands for. */
  namesInput?: true
  /** Whole command lines. One that starts with `#` explains the next. */
  examples?: readonly string[]
}

export interface Command<A = Arguments, O = Options> extends Declaration<A, O> {
  examples: readonly string[]
  // biome-ignore lint/suspicious/noConfusingVoidType: most commands return nothing
  run(context: Context, input: Input<A, O>): Promise<ExitCode | void>
}

/**
 * The default export of `commands/<noun>/<verb>.ts`, or of `commands/<name>.ts` for a top-level
 * command. The build finds it, and copies its declaration so that help need not load the file.
 */
export function defineCommand<
  const A extends Arguments = Record<never, never>,
  const O extends Options = Record<never, never>,
>(command: Command<A, O>): Command<A, O> {
  return command
}

/** The default export of `commands/<noun>/index.ts`. */
export function defineGroup(
  group: Pick<Declaration, 'summary' | 'description' | 'section' | 'aliases'>,
): Declaration {
  return group
}

/** A command that has been loaded, whatever its input. */
export interface LoadedCommand extends Declaration {
  run(context: Context, input: Record<string, unknown>): Promise<ExitCode | undefined>
}

/** A command or a group, as the build gathered it. */
export interface Entry extends Declaration {
  /** Such as `['device', 'list']`. */
  path: string[]
  isGroup: boolean
}
