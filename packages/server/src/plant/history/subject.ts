import { fullVariableName, nameKey } from '@velin/sdk'
import { bounds, type StoredVariable, shorten } from '@velin/sdk/internal'
import type { OfDevice } from '../store/live-db.ts'

/** What an alarm or an event is about. A device's own alarm has no variable. */
export interface Subject {
  code: number
  variable: string | null
  description: string
  unit: string
}

/** Names are copied, so that a history still reads well when its device is gone. */
export interface SubjectRow extends OfDevice, Subject {
  device: string
  value: string
}

export interface LogRow extends SubjectRow {
  id: number
  time: number
  /** The `nameKey` of the variable's full name, or of `SHORTNAME.` for a silent device. */
  name_key: string
}

export const nameColumns = ['device_id', 'code', 'device', 'variable', 'name_key'] as const

/** As much of a row as tells whose it is. */
export type NamedRow = Pick<LogRow, (typeof nameColumns)[number]>

export function subjectOfVariable(
  shortname: string,
  variable: StoredVariable,
  code = 0,
): Subject & { variable: string } {
  const description = variable.userDescription || variable.longUserDesc || variable.description
  // Both are copied into every row of a history, and into every message.
  return {
    code,
    variable: fullVariableName(shortname, variable.name),
    description: shorten(description ?? '', bounds.paragraph),
    unit: shorten(variable.phUnit ?? '', bounds.word),
  }
}

/** The key by which a history is filtered. */
export function logKeyOf({ device, variable }: Pick<SubjectRow, 'device' | 'variable'>): string {
  return nameKey(variable ?? `${device}.`)
}
