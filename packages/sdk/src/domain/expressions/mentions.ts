import { operandOf } from './names.ts'
import { namePattern, plainName, unquoted } from './tokens.ts'

/** A name in an expression, without its quotes, and the characters that it takes up. */
export interface Mentioned {
  name: string
  start: number
  end: number
}

const names = new RegExp(String.raw`(?<![\p{L}\p{M}\p{N}_.])${namePattern}`, 'gu')

/** A pattern's placeholders pass for parts of names. */
export function withoutPlaceholders(text: string): string {
  return text.replace(/\{[^{}"']*\}/g, (placeholder) => '_'.repeat(placeholder.length))
}

/** The full names in an expression, also in one with a fault, so that a rename still reaches them. */
export function fullNamesIn(text: string): Mentioned[] {
  return [...withoutPlaceholders(text).matchAll(names)].flatMap(({ 0: found, index: start }) => {
    const end = start + found.length
    const name = unquoted(text.slice(start, end))
    return name.replace(/\{[^{}]*\}/g, '_').split('.').length > 2 ? { name, start, end } : []
  })
}

/** A full name as a display's expression writes it. A placeholder gets its quotes when it is filled. */
export function fullOperandOf(name: string): string {
  return plainName.test(withoutPlaceholders(name)) ? name : operandOf(name)
}

/** An expression with its full names replaced, and all else as typed. */
export function withFullNames(text: string, replace: (name: string) => string): string {
  let [result, done] = ['', 0]
  for (const { name, start, end } of fullNamesIn(text)) {
    const fresh = replace(name)
    if (fresh === name) continue
    result += text.slice(done, start) + fullOperandOf(fresh)
    done = end
  }
  return result + text.slice(done)
}
