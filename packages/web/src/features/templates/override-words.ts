import type { FieldChange } from '@velin/sdk'
import { variableRows } from '@velin/sdk/internal'
import { useWords } from '../../i18n/words.ts'
import { useFieldWords } from '../fields/words.ts'
import { useTexts } from './texts.ts'

/** An override as people read it. */
export interface OverrideWords {
  field: string
  /** What the device has. */
  own: string
  /** What the template gives. */
  given: string
}

export function useOverrideWords(): (override: FieldChange) => OverrideWords {
  const t = useTexts()
  const words = useWords()
  const fieldWords = useFieldWords()
  const otherLabels: Record<string, string> = {
    type: t.type,
    address: t.address,
    description: words.description,
    after: t.place,
  }

  return ({ action, field, before, after }) => {
    if (action === 'add') return { field: t.wholeVariable, own: t.present, given: t.absent }
    if (action === 'remove') return { field: t.wholeVariable, own: t.absent, given: t.present }
    const row = variableRows.find(({ key }) => key === field)
    function textOf(value: unknown): string {
      if (typeof value === 'boolean') return value ? words.yes : words.no
      const text = row ? fieldWords.value(row, value) : String(value ?? '')
      return text || (field === 'after' ? t.first : t.blank)
    }
    const label = row ? fieldWords.say(row.label) : (otherLabels[field] ?? field)
    return { field: label, own: textOf(after), given: textOf(before) }
  }
}
