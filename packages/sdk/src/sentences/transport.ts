import { sentenceKey, withKey } from './keys.ts'

/** The header in which a refusal's key travels. Its English text is the body. */
export const sentenceHeader = 'Velin-Sentence'

/** A proxy commonly allows 4 KB for all of an answer's headers. */
const longestHeader = 2048

/** The value of a refusal's header, unless its parameters are too long for one. */
export function headerKey(message: string): string | undefined {
  const key = sentenceKey(message)
  return key && key.length <= longestHeader ? key : undefined
}

/**
 * What a client accepts to get the keys of the sentences in answers too. A browser sends `Accept`
 * to any origin without asking, so a server that does not know this never refuses it.
 */
export const keyedJson = 'application/vnd.velin.keyed+json'

interface KeyedAnswer {
  /** The key of each sentence, by its text. */
  $sentences: Record<string, string>
  $answer: unknown
}

function findKeys(value: unknown, found: Map<string, string>): void {
  if (typeof value === 'string') {
    const key = sentenceKey(value)
    if (key) found.set(value, key)
  } else if (typeof value === 'object' && value !== null) {
    for (const part of Array.isArray(value) ? value : Object.values(value)) findKeys(part, found)
  }
}

/** An answer, or a stream's line, with the keys of its sentences around it if it has any. */
export function wrapInKeys(answer: unknown): unknown {
  const found = new Map<string, string>()
  findKeys(answer, found)
  if (found.size === 0) return answer
  return { $sentences: Object.fromEntries(found), $answer: answer } satisfies KeyedAnswer
}

function isKeyed(value: unknown): value is KeyedAnswer {
  return typeof value === 'object' && value !== null && '$sentences' in value
}

/** The answer itself. The keys that came around it are kept. */
export function unwrapKeys(value: unknown): unknown {
  if (!isKeyed(value)) return value
  for (const [text, key] of Object.entries(value.$sentences)) withKey(text, key)
  return value.$answer
}
