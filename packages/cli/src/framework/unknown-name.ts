import { closestName, type NameKind } from '@velin/sdk/internal'
import { CommandError, type ExitCode } from './exit.ts'

/** Ends a fault with what was probably meant, if anything was. */
export function perhaps(fault: string, nearest: string | undefined): string {
  return nearest === undefined ? fault : `${fault} Did you mean "${nearest}"?`
}

/** As `perhaps`, with the nearest of the names that there are. */
export function perhapsOneOf(fault: string, word: string, names: readonly string[]): string {
  return perhaps(fault, closestName(word, names))
}

/** A name or a pattern that the project's history may know more of. */
export interface Sought {
  kind: NameKind
  name: string
}

/** A name that matches nothing. Before it is reported, the project is asked what became of it. */
export class UnknownName extends CommandError {
  constructor(
    readonly fault: string,
    readonly sought: Sought,
    details: { nearest?: string; hint?: string; exitCode?: ExitCode; code?: string } = {},
  ) {
    super(perhaps(fault, details.nearest), { code: 'not-found', ...details })
  }
}
