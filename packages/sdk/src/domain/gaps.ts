import { aboutGaps } from '../sentences/catalogues/gaps.ts'

/** Why a history has a gap. */
export type GapCause = keyof typeof aboutGaps

/** The cause of a gap as a sentence. */
export function describeGap(cause: GapCause): string {
  return aboutGaps[cause]()
}
