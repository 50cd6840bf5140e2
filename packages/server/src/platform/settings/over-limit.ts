import type { VelinError } from '@velin/sdk'
import { aboutLimits, aboutRequests, errorOf, type Sentence } from '@velin/sdk/internal'
import { formatBytes } from './setting.ts'
import { limitsTable, type ServerLimits } from './table.ts'

/** The refusal for something past a limit. It names the limit and its setting. */
export function overLimit<Key extends keyof ServerLimits>(
  subject: Sentence,
  key: Key,
  limits: Pick<ServerLimits, Key>,
): VelinError {
  const name: keyof ServerLimits = key
  const message = aboutRequests.overLimit({
    subject,
    limit: aboutLimits[name](),
    amount: key.endsWith('Bytes') ? formatBytes(limits[key]) : limits[key],
    setting: limitsTable[key].env,
  })
  return errorOf(key === 'jsonDepth' ? 'invalid' : 'too-large', message)
}
