import { fullVariableName, splitVariableName } from '../../domain/variable.ts'
import { aboutNames } from '../../sentences/catalogues/names.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { nameMatcher } from '../definitions/patterns.ts'
import { isPattern, matchName } from './choose.ts'
import { closestName } from './nearest.ts'

/** A suggestion is worth only so many reads. */
const mostDevicesRead = 24

/** A pattern with one of its plain stretches corrected, so that it matches one of the names. */
function mendedPattern(pattern: string, names: readonly string[]): string | undefined {
  const words = new Set(names.flatMap((name) => name.split('.')))
  const pieces = pattern.split(/([.*?])/)
  for (const [at, piece] of pieces.entries()) {
    if (at % 2 === 1 || piece === '') continue
    // Before a wildcard, a stretch may be only the start of a word.
    const starts = [...words].map((word) => word.slice(0, piece.length))
    const isOpen = isPattern(pieces[at + 1] ?? '')
    for (const known of isOpen ? [words, new Set(starts)] : [words]) {
      const mended = pieces.with(at, closestName(piece, known) ?? piece).join('')
      if (mended !== pattern && names.some(nameMatcher(mended))) return mended
    }
  }
  return undefined
}

/** The name, or for a pattern the pattern, that was probably meant by one that matches none. */
export function meantAmong(word: string, names: readonly string[]): string | undefined {
  return isPattern(word) ? mendedPattern(word, names) : closestName(word, names)
}

function spreadOver<T>(items: readonly T[], count: number): T[] {
  const step = Math.ceil(items.length / count)
  return items.filter((_, index) => index % step === 0)
}

/**
 * As `meantAmong`, for a shortname or a variable's full name. `variablesOf` gives a device's names
 * without the module, and is asked for few devices.
 */
export async function meantInPlant(
  word: string,
  shortnames: readonly string[],
  variablesOf: (shortname: string) => Promise<string[]>,
): Promise<string | undefined> {
  async function fullNamesIn(devices: readonly string[]): Promise<string[]> {
    const names: string[][] = []
    for (const device of spreadOver(devices, mostDevicesRead)) {
      names.push((await variablesOf(device)).map((name) => fullVariableName(device, name)))
    }
    return names.flat()
  }

  const { module, name } = splitVariableName(word)
  const isRight = matchName(shortnames, module, String).length > 0
  const device = isRight ? module : meantAmong(module, shortnames)
  if (device !== undefined && !isRight && name === '') return device
  if (device !== undefined) {
    const names = await fullNamesIn(matchName(shortnames, device, String))
    const meant = fullVariableName(device, name)
    if (names.some(nameMatcher(meant))) return meant
    const own = [...new Set(names.map((one) => splitVariableName(one).name))]
    const near = meantAmong(name, own)
    const mended = near ? fullVariableName(device, near) : mendedPattern(meant, names)
    if (mended) return mended
  }
  // The device may have been left out, as in `WELL.LEVEL`.
  const names = await fullNamesIn(shortnames)
  const anywhere = word.startsWith('*') ? word : `*.${word}`
  if (!names.some(nameMatcher(anywhere))) return mendedPattern(anywhere, names)
  return anywhere === word ? undefined : anywhere
}

/** A fault that ends with what was probably meant, if anything was. */
export function withNearest(fault: Sentence, nearest: string | undefined): Sentence {
  return nearest === undefined ? fault : aboutNames.withNearest({ fault, nearest })
}
