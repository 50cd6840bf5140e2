/** The kinds that the SDK of 0.1.0 knows. It fails on an answer that names any other as `kind`. */
export const firstKinds = [
  'project',
  'smsSet',
  'device',
  'preset',
  'background',
  'display',
  'member',
] as const

/** The kind of a thing in a plan or in history. A later kind stands in the thing's `exactKind`. */
export type FirstKind = (typeof firstKinds)[number]

const names = [
  'project',
  'smsSet',
  'template',
  'device',
  'presetPattern',
  'preset',
  'background',
  'displayPattern',
  'display',
  'member',
  'webhook',
  'group',
  'policy',
] as const

/** The kind of a record. */
export type RecordKind = (typeof names)[number]

/**
 * Every kind of record, in an order in which each refers only to those before it. The names stand
 * apart from the entries, so that a page which only decodes one loads none of those.
 */
export const recordKinds: readonly RecordKind[] = names
