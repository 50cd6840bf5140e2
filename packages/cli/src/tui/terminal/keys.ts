import { emitKeypressEvents, type Interface, type Key } from 'node:readline'

/** A character as typed, or a name such as `up`, `enter`, `shift-tab` or `ctrl-c`. */
export type KeyName = string

/** How long a lone Esc waits to see whether it begins a sequence. */
const escapeCodeTimeout = 40

const escapeByte = '\x1b'

/** Esc and a quick next key arrive together, as that key with Alt. Here they are two keys. */
function namesOf({ name = '', sequence = '', ctrl, shift }: Key): KeyName[] {
  const typed = sequence.replaceAll(escapeByte, '')
  const isOneCharacter = [...typed].length === 1
  const ownEscapes = typed === '' || isOneCharacter ? 0 : 1
  const escapes = Math.max(0, sequence.length - typed.length - ownEscapes)
  const before = Array.from({ length: escapes }, () => 'escape')
  if (typed === '') return before
  if (isOneCharacter && !/\p{Cc}/u.test(typed)) return [...before, typed]
  if (name === 'return' || name === 'enter') return [...before, 'enter']
  if (name === 'tab' && shift) return [...before, 'shift-tab']
  return [...before, ctrl ? `ctrl-${name}` : name]
}

/**
 * Calls back for each key, also when several arrive in one read, which Ink's `useInput` takes for
 * one. Returns the function that stops it.
 */
export function listenToKeys(onKey: (key: KeyName, isPasted: boolean) => void): () => void {
  let isPasting = false
  const waiting: [KeyName, boolean][] = []
  let next: NodeJS.Immediate | undefined
  // An answer may bring the next question, which has to be there before the keys that answer it.
  function deliver(): void {
    const first = waiting.shift()
    next = first && setImmediate(deliver)
    if (first) onKey(...first)
  }
  function onKeypress(_text: string | undefined, key: Key): void {
    if (key.name?.startsWith('paste-')) isPasting = key.name === 'paste-start'
    else for (const name of namesOf(key)) waiting.push([name, isPasting])
    if (!next) deliver()
  }
  // Of the interface that it takes, it reads only this setting.
  emitKeypressEvents(process.stdin, { escapeCodeTimeout } as unknown as Interface)
  process.stdin.on('keypress', onKeypress)
  return () => {
    clearImmediate(next)
    process.stdin.off('keypress', onKeypress)
  }
}
