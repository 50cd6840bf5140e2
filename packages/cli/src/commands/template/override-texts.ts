import type { FieldChange, Instance } from '@velin/sdk'
import { formatFieldValue } from '@velin/sdk/internal'

function overrideText({ action, part, field, before, after }: FieldChange): string {
  if (action === 'add') return `${part} is its own: ${formatFieldValue(after)}`
  if (action === 'remove') return `${part} is left out`
  if (field === 'after') return `${part} comes ${after === null ? 'first' : `after ${after}`}`
  return `${part} ${field}: ${formatFieldValue(after)} (template: ${formatFieldValue(before)})`
}

/** A line for each override of a device. */
export function overrideTexts({ overrides, omitted }: Instance): string[] {
  return [...overrides.map(overrideText), ...(omitted > 0 ? [`… and ${omitted} more`] : [])]
}
