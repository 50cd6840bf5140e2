import { labelKeyIn } from '../duty/labels.ts'
import { type BracedText, fillText } from './filled.ts'
import { escapePlaceholders, fillPlaceholders, type Naming } from './placeholders.ts'

type Text = BracedText[1]

/** What one device has in a property of a variable. */
export interface OwnText {
  device: Naming
  text: Text
}

/** Each subset of the placeholders in a text is tried, so only the longest few are. */
const mostInText = 4
const finalists = 8

/** The placeholders that all of some devices can fill. */
export function sharedPlaceholders(devices: readonly Naming[]): string[] {
  const keys = Object.keys(devices[0]?.labels ?? {}).filter((key) =>
    devices.every(({ labels = {} }) => labelKeyIn(labels, key) !== undefined),
  )
  return ['{device}', '{longname}', '{location}', ...keys.sort().map((key) => `{label.${key}}`)]
}

function mapText(text: Text, change: (one: string) => string): Text {
  return Array.isArray(text) ? text.map(change) : change(text)
}

/** A text with no placeholder in it. */
export const literalOf = (text: Text): Text => mapText(text, escapePlaceholders)

const asPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

type Filling = [filled: string, placeholder: string]

function withPlaceholders(text: Text, fillings: Filling[], isWholeWord = false): Text {
  const any = `(${fillings.map(([filled]) => asPattern(filled)).join('|')})`
  const pattern = new RegExp(isWholeWord ? `(?<![\\p{L}\\p{N}])${any}(?![\\p{L}\\p{N}])` : any, 'u')
  const placeholderOf = (part: string): string =>
    fillings.find(([filled]) => filled === part)?.[1] ?? part
  return mapText(text, (one) =>
    one
      .split(pattern)
      .map((part, index) => (index % 2 ? placeholderOf(part) : escapePlaceholders(part)))
      .join(''),
  )
}

/** The ways in which a template could say a device's text, the plainest first. */
function readingsOf({ device, text }: OwnText, placeholders: readonly string[]): Text[] {
  const found = placeholders
    .map((placeholder): Filling => [fillPlaceholders(placeholder, device), placeholder])
    .filter(([filled]) => filled !== '' && String(text).includes(filled))
    .sort(([a], [b]) => b.length - a.length)
    .slice(0, mostInText)
  const subsets: Filling[][] = [[]]
  for (const one of found) subsets.push(...subsets.map((subset) => [...subset, one]))
  return subsets.map((subset) =>
    subset.length === 0 ? literalOf(text) : withPlaceholders(text, subset),
  )
}

/**
 * The text of a template that gives most devices their own. A placeholder is used only where it
 * saves an override, but for the name of a lone device, which its next instance should not have.
 */
export function commonText(
  field: string,
  owns: readonly OwnText[],
  placeholders: readonly string[],
): Text {
  const [first] = owns
  if (!first) return ''
  const fits = (text: Text, own: OwnText): boolean =>
    String(fillText([field, text], own.device)) === String(own.text)
  if (owns.length === 1) {
    const named = withPlaceholders(first.text, [[first.device.shortname, '{device}']], true)
    return fits(named, first) ? named : literalOf(first.text)
  }
  if (owns.every(({ text }) => String(text) === String(first.text))) return literalOf(first.text)
  const votes = new Map<string, { text: Text; count: number }>()
  for (const text of owns.flatMap((own) => readingsOf(own, placeholders))) {
    const key = JSON.stringify(text)
    votes.set(key, { text, count: (votes.get(key)?.count ?? 0) + 1 })
  }
  const [best] = [...votes.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, finalists)
    .map(({ text }) => ({
      text,
      count: owns.filter((own) => fits(text, own)).length,
      braces: String(text).split('{').length,
    }))
    .sort((a, b) => b.count - a.count || a.braces - b.braces)
  return best?.text ?? literalOf(first.text)
}
