import { isJsonObject } from '../../domain/json.ts'
import { isInService, projectStatus } from '../../domain/project.ts'
import type { RecordKind } from '../../domain/records/kind-names.ts'
import type { ProjectRecord } from '../../domain/records/project.ts'
import { shorten } from '../../domain/shorten.ts'
import type { Wording } from '../../sentences/catalogue.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutConsequences } from '../../sentences/catalogues/consequences.ts'
import { aboutKinds } from '../../sentences/catalogues/kinds.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Consequence, Plan } from '../../wire/changes.ts'

function englishOf<Name extends string>(sentences: Record<Name, Wording>): Record<Name, string> {
  const texts = Object.entries<Wording>(sentences).map(([name, { en }]) => [name, en])
  return Object.fromEntries(texts)
}

/** What each kind of record is called in a sentence. */
export const recordKindNames: Record<RecordKind, string> = englishOf(aboutKinds)

/** What a kind of record is called, for a place in a sentence. */
export const kindName = (kind: RecordKind): Sentence => aboutKinds[kind]()

/** The heading of each kind of consequence, the gravest first. */
export const consequenceHeadings: Record<Consequence['kind'], string> = englishOf(aboutConsequences)

/** The kinds that `kind` cannot name too. */
export type ExactKind = keyof typeof aboutConsequences

export const consequenceOrder = Object.keys(aboutConsequences) as ExactKind[]

/** The kind under whose heading a consequence stands. One of a newer server has its nearest. */
export function exactKindOf({ kind, exactKind }: Consequence): ExactKind {
  return consequenceOrder.find((known) => known === exactKind) ?? kind
}

const graveKinds = consequenceOrder.slice(0, consequenceOrder.indexOf('heardEtalonChanged') + 1)

/** Whether a consequence is one that an upload asks about before it stores anything. */
export function isGrave({ kind }: Pick<Consequence, 'kind'>): boolean {
  return graveKinds.includes(kind)
}

/** Whether an upload with this plan has to be confirmed. */
export function needsConfirmation({ consequences }: Plan): boolean {
  return consequences.some(isGrave)
}

/** Twice the bound of a description, so that only a text far out of bounds is cut. */
const longestText = 2000

/** A value of a difference on one line. Text is quoted, so that an empty one shows. */
export function formatFieldValue(value: unknown): string {
  if (value === null || value === undefined) return '–'
  if (typeof value === 'string') return JSON.stringify(shorten(value, longestText))
  if (Array.isArray(value)) return `[${value.map(formatFieldValue).join(', ')}]`
  if (!isJsonObject(value)) return JSON.stringify(value)
  const fields = Object.entries(value).map(([key, inner]) => `${key}: ${formatFieldValue(inner)}`)
  return `{ ${fields.join(', ')} }`
}

/** The warning, if any, that a project's status keeps its notifications back. */
export function heldBackWarning(project: ProjectRecord[]): string[] {
  return project
    .filter(({ status }) => !isInService(status))
    .map(({ status }) =>
      status === projectStatus.new
        ? aboutChanges.heldBackAsNew()
        : aboutChanges.heldBackAsSuspended(),
    )
}

/** The warning that a new device takes a reserved identificator. */
export function reservationWarning(
  shortname: string,
  { identificator, owner, project }: { identificator: number; owner: string; project: string },
): string {
  return aboutChanges.reserved({ identificator, name: shortname, owner, project })
}
