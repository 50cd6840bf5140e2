import { aboutHistory } from '../../sentences/catalogues/history.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { recognise } from '../../sentences/recognise.ts'

/** A revision's summary as a sentence, whichever release has stored it. */
export function historyAction(summary: string): Sentence {
  return recognise(summary, Object.values(aboutHistory))
}
