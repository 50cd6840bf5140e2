import { Context } from '../../framework/context.ts'
import type { Io } from '../../framework/io.ts'
import { Profiles } from '../../framework/profiles.ts'
import { listUsers } from '../user/accounts.ts'
import { definedNames, labelNames, variableNames } from './plant-names.ts'

const patience = 2000

async function shortnames(context: Context): Promise<string[]> {
  const { client } = await context.project()
  return (await client.devices.list()).map(({ shortname }) => shortname)
}

/** Where the names for each placeholder come from. */
const sources: Record<string, (context: Context, typed: string) => Promise<string[]>> = {
  PROFILE: async ({ env }) => new Profiles(env).list().map(({ name }) => name),
  PROJECT: async (context) => (await context.projects()).map(({ name }) => name),
  DEVICE: shortnames,
  VARIABLE: variableNames,
  DEVICE_OR_VARIABLE: (context, typed) =>
    typed.includes('.') ? variableNames(context, typed) : shortnames(context),
  ALARM: (context) => definedNames(context, 'alarm'),
  EVENT: (context) => definedNames(context, 'event'),
  TREND: (context) => definedNames(context, 'trend'),
  SELECTOR: labelNames,
  LABELS: labelNames,
  KEYS: (context, typed) => labelNames(context, typed, { onlyKeys: true }),
  async TEMPLATE(context) {
    const { client } = await context.project()
    return (await client.templates.list()).map(({ name }) => name)
  },
  async DISPLAY(context) {
    const { client } = await context.project()
    return (await client.displays.list()).map(({ name }) => name)
  },
  async PRESET(context) {
    const { client } = await context.project()
    return (await client.presets.list()).map(({ name }) => name)
  },
  async GROUP(context) {
    const { client } = await context.project()
    return (await client.groups.list()).map(({ name }) => name)
  },
  async POLICY(context) {
    const { client } = await context.project()
    return (await client.policies.list()).map(({ name }) => name)
  },
  ZONE: async () => ['UTC', ...Intl.supportedValuesOf('timeZone')],
  USER: async ({ client }) => (await listUsers(client)).map(({ username }) => username),
  ADMIN: async ({ client }) => (await client.admins.list()).map(({ username }) => username),
  TOKEN: async ({ client }) => (await client.tokens.list()).map(({ name }) => name),
  LOG: async ({ client }) => (await client.logs.list()).map(({ name }) => name),
}

/** The names that fit a placeholder. A key press must not hang or fail, so trouble gives none. */
export async function namesFor(
  placeholder: string,
  typed: string,
  values: Record<string, string>,
  io: Io,
): Promise<string[]> {
  const { project, profile, url } = values
  // A command that was handed other streams runs in a process that is not its own to end.
  if (io.stdout === process.stdout) setTimeout(() => process.exit(), patience).unref()
  const context = new Context({ project, profile, url }, io)
  return (await sources[placeholder]?.(context, typed).catch(() => [])) ?? []
}
