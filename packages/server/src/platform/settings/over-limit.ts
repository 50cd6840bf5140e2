import { VelinError } from '@velin/sdk'
import { formatBytes } from './setting.ts'
import { limitsTable, type ServerLimits } from './table.ts'

/** The refusal for something past a limit. It names the limit and its setting. */
export function overLimit<Key extends keyof ServerLimits>(
  subject: string,
  key: Key,
  limits: Pick<ServerLimits, Key>,
): VelinError {
  const { description, env } = limitsTable[key]
  const amount = key.endsWith('Bytes') ? formatBytes(limits[key]) : limits[key]
  const code = key === 'jsonDepth' ? 'invalid' : 'too-large'
  return new VelinError(code, `${subject} is over the ${description}, ${amount} (${env}).`)
}
