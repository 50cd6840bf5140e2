import type { LiveValue } from '@velin/sdk'
import { referenceTo, shellWord } from '@velin/sdk/internal'
import { valueNow } from '../../commands/value/columns.ts'
import type { Notice } from '../page.ts'
import type { Places } from '../place.ts'

/** Why there is no chart. Without a present value, there is no such variable either. */
export function noTrend(
  { project, variable }: Places['trend'],
  present: LiveValue | undefined,
): Notice {
  if (!present) return { text: `${project.name} has no variable ${variable}.`, tone: 'bad' }
  const now = `It is now ${valueNow(present, present.unit ?? '')}.`
  const command = `velin trend add ${shellWord(variable)} -p ${referenceTo(project.name, project.id)}`
  return {
    text: `${variable} has no trend, so its past is not kept. ${now} To keep it: ${command}`,
  }
}
