import type { ArgumentSpec, Entry, OptionSpec } from '../../framework/command.ts'
import { argumentName, flagOf, globalOptions, optionsOf } from '../../framework/flags.ts'
import { childrenOf, nameOf, root } from '../../framework/tree.ts'

/** What the words before the cursor have settled. */
export interface Position {
  entry: Entry
  options: Record<string, OptionSpec>
  /** The values of the options so far. */
  values: Record<string, string>
  /** The value that comes next, by its placeholder, such as `DEVICE`. */
  wanted?: { placeholder: string; spec: ArgumentSpec; isOption: boolean }
}

/** `--project=Boilers` as two words. */
export function splitAssignment(word: string): string[] {
  return /^(--[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? [word]
}

const definitionNouns = ['alarm', 'event', 'trend']

/** Options whose key says more than the placeholder of their value. */
const tellingKeys = ['device', 'profile', 'template', 'variable', 'preset']

/** What a parameter names, where that depends on its command. */
function subjectOf({ path: [noun = '', verb = ''] }: Entry, key: string): string | undefined {
  const isOfDefinitions = definitionNouns.includes(noun)
  const isOfVariables = isOfDefinitions || noun === 'variable' || noun === 'value'
  if (key === 'exclude') {
    if (noun === 'member') return 'USER'
    return isOfVariables && verb !== 'report' ? 'DEVICE_OR_VARIABLE' : 'DEVICE'
  }
  if (key === 'pattern' && isOfVariables) {
    return isOfDefinitions && verb !== 'add' ? argumentName(noun) : 'VARIABLE'
  }
  if (key === 'name' && verb === 'explain') return 'DEVICE_OR_VARIABLE'
  return key === 'variable' && isOfDefinitions ? argumentName(noun) : undefined
}

export function positionAfter(entries: Entry[], words: string[]): Position {
  let entry = root
  let argumentCount = 0
  let open: [key: string, spec: OptionSpec] | undefined
  const values: Record<string, string> = {}
  const optionsHere = (): Record<string, OptionSpec> => ({ ...optionsOf(entry), ...globalOptions })

  for (const word of words) {
    if (open) {
      values[open[0]] = word
      open = undefined
    } else if (word.startsWith('-')) {
      open = Object.entries(optionsHere()).find(
        ([key, { short, value, preset }]) =>
          value && preset === undefined && (word === flagOf(key) || word === `-${short}`),
      )
    } else {
      const child = childrenOf(entries, entry.path).find(
        (candidate) => nameOf(candidate) === word || candidate.aliases?.includes(word),
      )
      if (child) entry = child
      else if (word !== 'help') argumentCount++
    }
  }

  const position = { entry, options: optionsHere(), values }
  if (open) {
    const [key, spec] = open
    const placeholder =
      subjectOf(entry, key) ?? (tellingKeys.includes(key) ? argumentName(key) : (spec.value ?? ''))
    return { ...position, wanted: { placeholder, spec, isOption: true } }
  }
  const declared = Object.entries(entry.arguments ?? {})
  const [key, spec] = declared[argumentCount] ?? declared.find(([, { many }]) => many) ?? []
  if (!key || !spec) return position
  const placeholder = subjectOf(entry, key) ?? argumentName(key)
  return { ...position, wanted: { placeholder, spec, isOption: false } }
}
