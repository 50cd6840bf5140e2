import { aboutTemplates } from '../../sentences/catalogues/templates.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { DeviceFields } from '../device.ts'
import { labelKeyIn, labelKeyRule } from '../duty/labels.ts'
import { sameJson } from '../records/field-changes.ts'
import { shorten } from '../shorten.ts'

/** What placeholders are filled from. */
export type Naming = Pick<DeviceFields, 'shortname' | 'longname' | 'location' | 'labels'>

/** Doubled braces come first: they stand for the text within single ones. */
const braces = /\{(\{[^{}]*\})\}|\{([^{}]*)\}/g

const fieldsByWord = new Map<string, Exclude<keyof Naming, 'labels'>>([
  ['device', 'shortname'],
  ['longname', 'longname'],
  ['location', 'location'],
])

const known = '{device}, {longname}, {location}, {label.KEY}, {value}'

function labelKeyOf(word: string): string | undefined {
  const key = word.slice('label.'.length)
  return word.startsWith('label.') && !labelKeyRule(key) ? key : undefined
}

function textFor(word: string, device: Naming): string | undefined {
  const field = fieldsByWord.get(word)
  if (field) return device[field]
  const { labels = {} } = device
  const key = word.startsWith('label.') && labelKeyIn(labels, word.slice('label.'.length))
  return key ? labels[key] : undefined
}

/**
 * A text as it is for one device. What cannot be filled stays as it is written, so that a change
 * can bring a label after its placeholder: `placeholderFaults` judges the end. `write` may put a
 * placeholder's text another way, knowing where in `text` it stood.
 */
export function fillPlaceholders(
  text: string,
  device: Naming,
  write: (filled: string, start: number, end: number) => string = (filled) => filled,
): string {
  if (!text.includes('{')) return text
  return text.replace(braces, (whole, literal: string | undefined, word: string, at: number) => {
    if (literal !== undefined) return literal
    const filled = textFor(word, device)
    return filled === undefined ? whole : write(filled, at, at + whole.length)
  })
}

/** An expression for one device. A name such as `PS-01` gets the quotes that it needs there. */
export function fillExpression(text: string, device: Naming): string {
  return fillPlaceholders(text, device, (filled, start, end) => {
    const open = /["']/.exec(text.slice(0, start).replace(/"[^"]*"|'[^']*'/g, ''))?.[0]
    if (open) return filled.replaceAll(open, open + open)
    const isWholePart = text[end] === '.' && !/[\p{L}\p{N}_}]/u.test(text[start - 1] ?? '')
    const needsQuotes = isWholePart && !/^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(filled)
    return needsQuotes ? `"${filled.replaceAll('"', '""')}"` : filled
  })
}

/** What is wrong with a text's placeholders. Given a device, also the labels that it lacks. */
export function placeholderFaults(text: string, device?: Naming): Sentence[] {
  if (!text.includes('{')) return []
  return [...text.matchAll(braces)].flatMap(([placeholder, , word]) => {
    if (word === undefined || word === 'value' || fieldsByWord.has(word)) return []
    const key = labelKeyOf(word)
    if (key === undefined) {
      const shown = shorten(placeholder, 60)
      return aboutTemplates.unknownPlaceholder({ text: shown, known, escaped: `{${shown}}` })
    }
    if (!device || textFor(word, device) !== undefined) return []
    return aboutTemplates.missingLabel({ device: device.shortname, key, placeholder })
  })
}

/** The text that fills to the given one for every device. */
export function escapePlaceholders(text: string): string {
  return text.replace(/\{[^{}]*\}/g, (whole, at: number) =>
    whole === '{value}' && text[at - 1] !== '{' ? whole : `{${whole}}`,
  )
}

/** A device that has every label which some text names, for checking the text's syntax. */
export function sampleNaming(text: string): Naming {
  const keys = [...text.matchAll(braces)].flatMap(([, , word = '']) => labelKeyOf(word) ?? [])
  const labels = Object.fromEntries(keys.map((key) => [key, 'X']))
  return { shortname: 'X', longname: 'X', location: 'X', labels }
}

/** Whether every placeholder is the same for both. */
export function fillsAlike(a: Naming, b: Naming): boolean {
  const isSame = [...fieldsByWord.values()].every((field) => a[field] === b[field])
  return isSame && sameJson(a.labels ?? {}, b.labels ?? {})
}
