import { choiceOf, type Label } from '../../domain/fields/field.ts'
import { variableFields } from '../../domain/fields/variable-table.ts'
import { isJsonObject } from '../../domain/json.ts'
import { projectStatusName, rightsOfLevel, statusWords } from '../../domain/project.ts'
import { retentionKeys } from '../../domain/retention.ts'
import type { FieldChange } from '../../wire/changes.ts'
import { formatFieldValue } from './plan-text.ts'

type Language = keyof Label

const rightWords = {
  en: { view: 'view', commands: 'commands' },
  cs: { view: 'prohlížení', commands: 'povely' },
}

const forEver = { en: '0 (for ever)', cs: '0 (navždy)' }

/** Such as `2 (view, commands, AET)`. The number stays, as forms and flags take it. */
export function levelText(level: number, language: Language = 'en'): string {
  const [{ commands, aet }, words] = [rightsOfLevel(level), rightWords[language]]
  const rights = [words.view, commands && words.commands, aet && 'AET']
  return `${level} (${rights.filter(Boolean).join(', ')})`
}

/** The words for a number that is a code. Only a project has a `status`, and a member a `level`. */
function codeWords(part: string, field: string, code: number, language: Language) {
  if (!part && field === 'status') return statusWords[language][projectStatusName(code)]
  if (!part && field === 'level') return levelText(code, language)
  if (!part && code === 0 && retentionKeys.some((key) => key === field)) return forEver[language]
  const trigger = field === 'trigger' ? choiceOf(variableFields.trigger, code) : undefined
  return language === 'en' ? trigger?.meaning : trigger?.label[language]
}

/** One side of a line of a difference, with words in place of codes. */
export function fieldValueText(
  { part, field }: Pick<FieldChange, 'part' | 'field'>,
  value: unknown,
  language: Language = 'en',
): string {
  if (part && !field && isJsonObject(value)) {
    const fields = Object.entries(value).map(
      ([key, inner]) => `${key}: ${fieldValueText({ part, field: key }, inner, language)}`,
    )
    return `{ ${fields.join(', ')} }`
  }
  const words = typeof value === 'number' ? codeWords(part, field, value, language) : undefined
  return words ?? formatFieldValue(value)
}
