import { messageOf } from '@velin/sdk'
import { boundErrors } from '@velin/sdk/internal'
import type { ArgumentSpec, Declaration, OptionSpec } from './command.ts'
import { UsageError } from './exit.ts'
import { argumentName, flagOf } from './flags.ts'
import type { Given } from './program.ts'

/** The fields that commands know by a shorter name. */
const fieldOfKey: Record<string, string> = {
  phone: 'telNumber',
  secondPhone: 'telNumber2',
  number: 'phoneNumbers',
}

function assertWithinBounds(name: string, key: string, value: unknown): void {
  // A list may come in several words, each of which is parsed into a list of its own.
  const whole = Array.isArray(value) ? value.flat() : value
  const [refusal] = Object.values(boundErrors({ [fieldOfKey[key] ?? key]: whole }))
  if (refusal) throw new UsageError(`${name} is out of bounds. ${refusal}.`)
}

function parseOne(name: string, spec: ArgumentSpec, text: string): unknown {
  const refusal = `${name} cannot be "${text}".`
  if (spec.choices && !spec.choices.includes(text)) {
    throw new UsageError(`${refusal} Use one of: ${spec.choices.join(', ')}.`)
  }
  try {
    return spec.parse ? spec.parse(text) : text
  } catch (error) {
    throw new UsageError(`${refusal} ${messageOf(error)}`)
  }
}

function parseValue(name: string, key: string, spec: ArgumentSpec, given: unknown): unknown {
  const typed = [given ?? []].flat().map(String)
  const texts = typed.length === 0 && spec.default !== undefined ? [spec.default] : typed
  const values = texts.map((text) => parseOne(name, spec, text))
  const value = spec.many ? values : values[0]
  assertWithinBounds(name, key, value)
  return value
}

function parseOption(key: string, spec: OptionSpec, given: unknown): unknown {
  if (!spec.value) return spec.negatable ? given : given === true
  if (spec.required && given === undefined) {
    throw new UsageError(`${flagOf(key)} ${spec.value} is required.`)
  }
  return parseValue(flagOf(key), key, spec, given)
}

/** Checks and parses what was typed. */
export function parseInput(command: Declaration, given: Given): Record<string, unknown> {
  return Object.fromEntries([
    ...Object.entries(command.arguments ?? {}).map(([key, spec], index) => [
      key,
      parseValue(argumentName(key), key, spec, given.arguments[index]),
    ]),
    ...Object.entries(command.options ?? {}).map(([key, spec]) => [
      key,
      parseOption(key, spec, given.options[key]),
    ]),
  ])
}
