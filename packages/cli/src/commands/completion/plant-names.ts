import { type DefinitionKind, listDefinitions, nameKey, splitVariableName } from '@velin/sdk'
import type { Context } from '../../framework/context.ts'

/** Each device's variables are a call, and a key press has two seconds. */
const devicesRead = 8

/** Full names. While the word may still become many devices, it offers those, each with its dot. */
export async function variableNames(context: Context, typed: string): Promise<string[]> {
  const { client } = await context.project()
  const start = nameKey(splitVariableName(typed).module)
  const devices = (await client.devices.list()).filter(({ shortname }) =>
    typed.includes('.') ? nameKey(shortname) === start : nameKey(shortname).startsWith(start),
  )
  if (devices.length > devicesRead) return devices.map(({ shortname }) => `${shortname}.`)
  const reads = devices.map(({ id }) => client.definitions.listVariables({ deviceId: id }))
  return (await Promise.all(reads)).flat().map(({ variable }) => variable)
}

export async function definedNames(context: Context, kind: DefinitionKind): Promise<string[]> {
  const { client } = await context.project()
  return (await listDefinitions(client, kind)).map(({ fullVariable }) => fullVariable)
}

/** `KEY=VALUE`, or only keys, after the terms that the word has already. */
export async function labelNames(
  context: Context,
  typed: string,
  { onlyKeys = false } = {},
): Promise<string[]> {
  const { client } = await context.project()
  const labels = (await client.devices.list()).flatMap(({ labels = {} }) => Object.entries(labels))
  const [, earlier = '', term = ''] = /^(.*[,;])?(.*)$/s.exec(typed) ?? []
  const [, key, lead = ''] = /^([^=!]+)(!?==?(?:.*\|)?)/s.exec(term) ?? []
  const not = term.startsWith('!') ? '!' : ''
  const terms = labels.flatMap(([name, value]) => {
    if (onlyKeys || not) return not + name
    if (key === undefined) return `${name}=${value}`
    return nameKey(name) === nameKey(key) ? key + lead + value : []
  })
  return [...new Set(terms)].map((one) => earlier + one)
}
