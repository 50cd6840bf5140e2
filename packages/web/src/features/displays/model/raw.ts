import { type Limits, type Problem, readDisplayFile } from '@velin/sdk'
import { boundWarnings } from '@velin/sdk/internal'
import { contentOf, type Draft, draftOf } from './draft.ts'

export type RawNote = Pick<Problem, 'line' | 'message'>

export type RawReading =
  | { problems: readonly RawNote[] }
  | {
      draft: Draft
      warnings: RawNote[]
      /** The keys of a file that the editor does not set. */
      unused: string[]
    }

interface RawContext {
  /** The template, while a pattern is edited. */
  forEach?: string
  limits?: Limits
}

/** Reads a display's typed JSON as an upload would. A field that it leaves out stays as in `draft`. */
export function readRaw(text: string, draft: Draft, { forEach, limits }: RawContext): RawReading {
  const read = (json: string) =>
    readDisplayFile({ name: 'display.json', bytes: new TextEncoder().encode(json) }, limits)
  const typed = read(text)
  if (!typed.ok) return typed
  // Placeholders are only understood in a pattern's file. This moves no line.
  const lacksTemplate = forEach !== undefined && typed.value.forEach === undefined
  const reading = lacksTemplate
    ? read(text.replace(/\}\s*$/, () => `,"forEach":${JSON.stringify(forEach)}}`))
    : typed
  if (!reading.ok) return reading
  const { value, warnings = [] } = reading
  const others = (['order', 'except', 'orders', 'insteadOf'] as const).filter((key) => key in value)
  return {
    draft: draftOf({ ...contentOf(draft), ...value }),
    warnings: [...warnings, ...boundWarnings(value).map((message) => ({ message }))],
    unused: value.forEach === forEach ? others : ['forEach', ...others],
  }
}
