import { defaultLimits, type Limits } from '@velin/sdk'
import { aboutLimits } from '@velin/sdk/internal'
import { smallestBudget } from '../storage/connection-budget.ts'
import { runtimeSettings } from './plant-table.ts'
import { asBytes, asPort, asText, asWholeNumber, formatBytes, type Setting } from './setting.ts'

function asDatabaseUrl(text: string): string {
  if (text === '' || /^postgres(ql)?:\/\//.test(text)) return text
  throw new Error('an address that starts with postgres://')
}

export const settingsTable = {
  data: {
    flag: '--data <dir>',
    env: 'VELIN_DATA',
    description: 'folder for databases and logs',
    fallback: 'data',
    read: asText,
  },
  host: {
    flag: '--host <address>',
    env: 'VELIN_HOST',
    description: 'address that HTTP and UDP listen on',
    fallback: '127.0.0.1',
    read: asText,
  },
  port: {
    flag: '--port <number>',
    env: 'VELIN_PORT',
    description: 'HTTP port',
    fallback: '8080',
    read: asPort,
  },
  udpPort: {
    flag: '--udp-port <number>',
    env: 'VELIN_UDP_PORT',
    description: 'port that devices send to',
    fallback: '9000',
    read: asPort,
  },
  databaseUrl: {
    flag: '--database-url <url>',
    env: 'VELIN_DATABASE_URL',
    description: 'PostgreSQL in place of SQLite; a password goes in the variable or PGPASSWORD',
    read: asDatabaseUrl,
  },
  databaseConnections: {
    flag: '--database-connections <number>',
    env: 'VELIN_DATABASE_CONNECTIONS',
    description: 'most connections that this server opens to PostgreSQL',
    fallback: '30',
    read: asWholeNumber(smallestBudget, 1000),
  },
  databaseRoom: {
    flag: '--database-room <size>',
    env: 'VELIN_DATABASE_ROOM',
    description:
      "room for the databases, such as 200GB; PostgreSQL's disk cannot be seen without it",
    read: (text: string): number | undefined => (text === '' ? undefined : asBytes(text)),
  },
  tlsCert: {
    flag: '--tls-cert <file>',
    env: 'VELIN_TLS_CERT',
    description: 'PEM certificate chain; with it the server speaks HTTPS',
    read: asText,
  },
  tlsKey: {
    flag: '--tls-key <file>',
    env: 'VELIN_TLS_KEY',
    description: 'PEM private key of the certificate',
    read: asText,
  },
  trustProxy: {
    flag: '--trust-proxy <addresses>',
    env: 'VELIN_TRUST_PROXY',
    description: 'proxies whose X-Forwarded-* headers are believed, separated by commas',
    read: asText,
  },
  allowOrigin: {
    flag: '--allow-origin <origins>',
    env: 'VELIN_ALLOW_ORIGIN',
    description: 'origins of consoles hosted elsewhere, separated by commas',
    read: asText,
  },
  sessionHours: {
    flag: '--session-hours <number>',
    env: 'VELIN_SESSION_HOURS',
    description: 'how long a sign-in lasts',
    fallback: '168',
    read: asWholeNumber(1, 87_600),
  },
  stallSeconds: {
    flag: '--stall-seconds <number>',
    env: 'VELIN_STALL_SECONDS',
    description: 'how long a client may pause in a body, a backup or the report of a change',
    fallback: '30',
    read: asWholeNumber(1, 3600),
  },
  logMaxSize: {
    flag: '--log-max-size <size>',
    env: 'VELIN_LOG_MAX_SIZE',
    description: 'size at which a log file is rotated',
    fallback: '100 MB',
    read: asBytes,
  },
  logKeepDays: {
    flag: '--log-keep-days <number>',
    env: 'VELIN_LOG_KEEP_DAYS',
    description: "how long the server's own log files are kept",
    fallback: '30',
    read: asWholeNumber(1, 36_500),
  },
  runnerUrl: {
    flag: '--runner-url <url>',
    env: 'VELIN_RUNNER_URL',
    description: "the login page's link to the runner, if it is not this server's",
    read: asText,
  },
  developer: {
    flag: '--developer <name>',
    env: 'VELIN_DEVELOPER',
    description: "developer named in the console's footer",
    read: asText,
  },
  company: {
    flag: '--company <name>',
    env: 'VELIN_COMPANY',
    description: "company named in the console's footer",
    read: asText,
  },
  adminName: {
    env: 'VELIN_ADMIN_NAME',
    description: 'name of the first super admin',
    fallback: 'admin',
    read: asText,
  },
  adminPassword: {
    env: 'VELIN_ADMIN_PASSWORD',
    description: 'password of the first super admin; random when not set',
    read: asText,
  },
  ...runtimeSettings,
} satisfies Record<string, Setting<unknown>>

/** The limits that clients also know, and those that only the server applies. */
export type ServerLimits = Limits & { userBytes: number }

// Room for the ids of over 200,000 alarms.
const defaults: ServerLimits = { ...defaultLimits, userBytes: 4 * 1024 * 1024 }

function limit(key: keyof ServerLimits, name: string): Setting<number> {
  const isSize = key.endsWith('Bytes')
  return {
    flag: `--max-${name} <${isSize ? 'size' : 'number'}>`,
    env: `VELIN_MAX_${name.toUpperCase().replaceAll('-', '_')}`,
    description: aboutLimits[key].en,
    fallback: isSize ? formatBytes(defaults[key]) : String(defaults[key]),
    read: isSize ? asBytes : asWholeNumber(1, 1_000_000_000),
  }
}

export const limitsTable: Record<keyof ServerLimits, Setting<number>> = {
  fileBytes: limit('fileBytes', 'file-size'),
  uploadBytes: limit('uploadBytes', 'upload-size'),
  jsonBytes: limit('jsonBytes', 'json-size'),
  userBytes: limit('userBytes', 'user-size'),
  anonymousBytes: limit('anonymousBytes', 'anonymous-size'),
  variables: limit('variables', 'variables'),
  elements: limit('elements', 'elements'),
  jsonDepth: limit('jsonDepth', 'json-depth'),
}
