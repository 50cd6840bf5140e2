import { messageOf } from '@velin/sdk'
import type { Host, Notice, Prompt, Question } from './page.ts'
import type { KeyName } from './terminal/keys.ts'

/** A prompt's text after a key. */
export function edited({ text, complete }: Prompt, key: KeyName): string {
  if (key === 'tab' || key === 'shift-tab') return complete?.(text, key === 'tab' ? 1 : -1) ?? text
  if (key === 'backspace') return [...text].slice(0, -1).join('')
  if (key === 'ctrl-u') return ''
  if (key === 'ctrl-w') return text.replace(/[^\s/]*[\s/]*$/, '')
  return [...key].length === 1 ? text + key : text
}

/** Asks until the answer can be read, or the question is cancelled. */
export async function askQuestion<Answer>(
  host: Pick<Host, 'ask'>,
  { label, text = '', parse }: Question<Answer>,
  note?: Notice,
): Promise<Answer | undefined> {
  const typed = await new Promise<string | undefined>((resolve) =>
    host.ask({ label, text, note, onSubmit: resolve, onCancel: () => resolve(undefined) }),
  )
  if (typed === undefined) return undefined
  try {
    return await parse(typed)
  } catch (error) {
    return askQuestion(host, { label, text: typed, parse }, { text: messageOf(error), tone: 'bad' })
  }
}
