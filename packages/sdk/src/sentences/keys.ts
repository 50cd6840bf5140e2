/**
 * Released types hold sentences as plain strings: a form's errors, a file's problems, a plan's
 * warnings. So a sentence stays a string, and each thread keeps the keys of those that it has
 * lately said or been told. A key that is missing costs only the translation.
 */

declare const said: unique symbol

/** An English text that a catalogue made. Text that is joined to it or cut from it has no key. */
export type Sentence = string & { readonly [said]: true }

/** In characters. A sentence that quotes more than this of a user's text is left in English. */
const longestKey = 16_384
/** In characters. It holds the problems of a file with about four thousand bad rows. */
const generationSize = 2_000_000

/** Sentences without parameters, which a module may have said once, as it loaded. */
const lasting = new Map<string, string>()
let recent = new Map<string, string>()
let older = new Map<string, string>()
let recentSize = 0

/**
 * Takes a text for a sentence as it is. It is for passing on a `message` that was a sentence before
 * its type forgot that, and for the words of a library or a device, which stay untranslated.
 */
export function verbatim(text: string): Sentence {
  return text as Sentence
}

/** Gives a text the key that came with it from a table, another thread or the server. */
export function withKey(text: string, key: string | null | undefined): Sentence {
  if (!key || key.length > longestKey || recent.get(text) === key) return verbatim(text)
  if (recentSize > generationSize) [older, recent, recentSize] = [recent, new Map(), 0]
  recent.set(text, key)
  recentSize += text.length + key.length
  return verbatim(text)
}

/** Gives a text a key that is never forgotten. */
export function withLastingKey(text: string, key: string): Sentence {
  lasting.set(text, key)
  return verbatim(text)
}

/** A sentence's key with its parameters, in ASCII, such as `accounts.noAdmin?name=root`. */
export function sentenceKey(text: string): string | undefined {
  const key = recent.get(text) ?? older.get(text)
  if (key) withKey(text, key)
  return key ?? lasting.get(text)
}
