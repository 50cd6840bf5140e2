import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { messageOf } from '@velin/sdk'
import { cannotStart } from '../cannot-start.ts'
import type { Setting, ValuesOf } from './setting.ts'
import { limitsTable, type ServerLimits, settingsTable } from './table.ts'

/** Plain data, so that it can be handed to a thread. */
export type Settings = ValuesOf<typeof settingsTable> & {
  limits: ServerLimits
  /** Tells this run of this server from every other. */
  instance: string
}

/** Flags by their names in camel case, as commander gives them. */
export type Flags = Record<string, unknown>
export type Environment = Record<string, string | undefined>

function readSetting<T>(setting: Setting<T>, flags: Flags, env: Environment): T {
  const flag = setting.flag?.split(' ')[0] ?? ''
  const given = flags[flag.slice(2).replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())]
  try {
    return setting.read(String(given ?? (env[setting.env] || setting.fallback || '')))
  } catch (error) {
    const name = given === undefined ? setting.env : flag
    throw cannotStart('invalid', `${name} has to be ${messageOf(error)}.`)
  }
}

export function readSettings(flags: Flags, env: Environment): Settings {
  function readTable<Table extends Record<string, Setting<unknown>>>(
    table: Table,
  ): ValuesOf<Table> {
    const entries = Object.entries(table).map(([key, one]) => [key, readSetting(one, flags, env)])
    return Object.fromEntries(entries)
  }
  const settings = readTable(settingsTable)
  if (/^[^/]+\/\/[^/@]*:[^/@]+@|[?&]password=/.test(String(flags.databaseUrl))) {
    throw cannotStart(
      'invalid',
      'Others can see a password in --database-url. Use VELIN_DATABASE_URL or PGPASSWORD for it.',
    )
  }
  if (Boolean(settings.tlsCert) !== Boolean(settings.tlsKey)) {
    throw cannotStart('invalid', '--tls-cert and --tls-key go together.')
  }
  const limits = readTable(limitsTable)
  // Signing in never lowers what may be sent.
  limits.userBytes = Math.max(limits.userBytes, limits.anonymousBytes)
  return { ...settings, data: resolve(settings.data), limits, instance: randomUUID() }
}
