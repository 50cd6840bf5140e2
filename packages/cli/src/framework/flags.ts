import type { ArgumentSpec, Declaration, OptionSpec } from './command.ts'

/** The options that every command takes, before or after its name. */
export const globalOptions = {
  project: {
    short: 'p',
    value: 'PROJECT',
    env: 'VELIN_PROJECT',
    description: 'The project, by id or name',
  },
  url: { value: 'URL', env: 'VELIN_URL', description: "The server's address" },
  profile: { value: 'NAME', env: 'VELIN_PROFILE', description: 'The saved sign-in to use' },
  full: { description: 'In a plan or in history, list each thing and gather nothing' },
} satisfies Record<string, OptionSpec>

/** A command's own options, with `--stdin-name`, `--yes` and `--json` where it has them. */
export function optionsOf(command: Declaration): Record<string, OptionSpec> {
  const { options, json, confirms, namesInput } = command
  return {
    ...options,
    ...(namesInput && {
      stdinName: {
        value: 'NAME',
        description: 'The file name of standard input, which is read for -',
      },
    }),
    ...(confirms && { yes: { short: 'y', description: 'Go ahead without asking' } }),
    ...(json && { json: { description: 'Print JSON' } }),
  }
}

function kebabCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
}

/** `dryRun` as `--dry-run`. */
export function flagOf(key: string): string {
  return `--${kebabCase(key)}`
}

/** `dryRun` as `--no-dry-run`. */
export function negatedFlagOf(key: string): string {
  return `--no-${kebabCase(key)}`
}

/** An option as help shows it, such as `-n, --lines COUNT` or `--[no-]active`. */
export function optionTerm(key: string, { short, value, preset, negatable }: OptionSpec): string {
  const placeholder = preset === undefined ? value : `[${value}]`
  const flag = negatable ? `--[no-]${kebabCase(key)}` : flagOf(key)
  return `${short ? `-${short}, ` : ''}${flag}${value ? ` ${placeholder}` : ''}`
}

/** `file` as `FILE`. */
export function argumentName(key: string): string {
  return kebabCase(key).toUpperCase()
}

/** An argument as a usage line shows it, such as `[FILE]` or `PATH...`. */
export function argumentTerm(key: string, spec: ArgumentSpec): string {
  const name = argumentName(key) + (spec.many ? '...' : '')
  return spec.optional || spec.default ? `[${name}]` : name
}

/** A description, followed by the choices, the default and the like. */
export function describeParameter(spec: OptionSpec & ArgumentSpec): string {
  const fallback = spec.default ?? spec.shownDefault
  const notes = [
    spec.required && 'required',
    spec.choices?.join(', '),
    spec.value && spec.many && 'may repeat',
    fallback && `default: ${fallback}`,
    spec.env && `or ${spec.env}`,
  ].filter(Boolean)
  return notes.length > 0 ? `${spec.description} (${notes.join('; ')})` : spec.description
}
