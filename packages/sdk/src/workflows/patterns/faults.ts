import { nameKey } from '../../domain/names.ts'
import { type PatternFields, patternName } from '../../domain/records/patterns.ts'
import { mostInstances, type PatternKind } from '../../domain/templates/each.ts'
import { type PatternTexts, textsWithBraces } from '../../domain/templates/each-texts.ts'
import { placeholderFaults } from '../../domain/templates/placeholders.ts'
import { nameRule } from '../../rules/field-errors.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import { specified } from '../../sentences/catalogues/specified.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { kindName } from '../changes/plan-text.ts'
import type { InstancePlace } from './places.ts'

/** Why a pattern cannot make its instances. */
export interface PatternFault {
  pattern: PatternFields
  message: Sentence
}

/** A place as a change would leave it. */
export interface JudgedPlace extends InstancePlace {
  finalName: string
  /** The pattern's texts, if they are about to be filled in here. */
  texts?: PatternTexts
}

/** One slip is mostly wrong for every device alike. */
const faultsOfOnePattern = 5

function textsWithLabels({ name, title, background, elements, trends }: PatternTexts): string[] {
  const texts = [...textsWithBraces([name, title, background, elements, trends])]
  return [...new Set(texts.map(([text]) => text).filter((text) => text.includes('{label.')))]
}

/** What stands in the way of some places. `taken` are the names of the records beside them. */
export function placeFaults(
  kind: PatternKind,
  places: readonly JudgedPlace[],
  taken: readonly string[],
): PatternFault[] {
  const last = places.at(-1)
  if (last && places.length > mostInstances) {
    const message = aboutPatterns.tooMany({ count: places.length, limit: mostInstances })
    return [{ pattern: last.pattern, message }]
  }
  const named = new Map<string, JudgedPlace | null>(taken.map((name) => [nameKey(name), null]))
  const labelled = new Map<PatternTexts, string[]>()

  function causeIn(place: JudgedPlace): Sentence | undefined {
    const { texts, device, finalName: name } = place
    if (texts && !labelled.has(texts)) labelled.set(texts, textsWithLabels(texts))
    for (const text of (texts && labelled.get(texts)) ?? []) {
      const [lacking] = placeholderFaults(text, device)
      if (lacking) return lacking
    }
    const subject = { device: device.shortname, name }
    const cause = nameRule(name, specified.nameRequired())
    if (cause) return aboutPatterns.badName({ ...subject, cause })
    const other = named.get(nameKey(name))
    if (other === null) return aboutPatterns.nameTaken(subject)
    if (other) {
      const first = { other: patternName(other.pattern), otherDevice: other.device.shortname }
      return aboutPatterns.sameName({ ...subject, ...first })
    }
    named.set(nameKey(name), place)
    return undefined
  }

  const counts = new Map<PatternFields, number>()
  return places.flatMap((place) => {
    const { pattern } = place
    const cause = causeIn(place)
    const count = counts.get(pattern) ?? 0
    if (!cause || count >= faultsOfOnePattern) return []
    counts.set(pattern, count + 1)
    const subject = { kind: kindName(kind), name: patternName(pattern) }
    return { pattern, message: aboutPatterns.fault({ ...subject, cause }) }
  })
}
