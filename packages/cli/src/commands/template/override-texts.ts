import type { FieldChange, Instance } from '@velin/sdk'
import { fieldValueText } from '@velin/sdk/internal'

function overrideText({ action, part, field, before, after }: FieldChange): string {
  const text = (value: unknown): string => fieldValueText({ part, field }, value)
  if (action === 'add') return `${part} is its own: ${text(after)}`
  if (action === 'remove') return `${part} is left out`
  if (field === 'after') return `${part} comes ${after === null ? 'first' : `after ${after}`}`
  return `${part} ${field}: ${text(after)} (template: ${text(before)})`
}

/** A line for each override of a device. */
export function overrideTexts({ overrides, omitted }: Instance): string[] {
  return [...overrides.map(overrideText), ...(omitted > 0 ? [`… and ${omitted} more`] : [])]
}
