import type { Sentence } from '../../sentences/keys.ts'
import type { Bound } from '../bound.ts'

/** A text of the console, in each of its languages. */
export interface Label {
  en: string
  cs: string
}

/**
 * What a field holds. The kind chooses its codec on the wire, the reader of its cell, the parser of
 * its flag and its input in a form.
 */
export type FieldKind =
  | 'flag'
  | 'text'
  | 'paragraph'
  | 'ip'
  | 'host'
  | 'number'
  | 'whole'
  | 'phones'
  | 'list'
  | 'choice'
  | 'trigger'
  | 'typeFlags'
  | 'labels'
  | 'group'

/** One of the values that a field is limited to. */
export interface Choice {
  value: string | number
  /** What it means, for a terminal and for messages. */
  meaning: string
  label: Label
}

/** The values of some fields, by their keys. */
export type Values = Readonly<Record<string, unknown>>

/** All that is particular to one setting of a variable or a device. */
export interface Field<Value = unknown> {
  kind: FieldKind
  /** Without one it has to be given. A number whose default is null may be left empty. */
  default?: Value
  choices?: readonly Choice[]
  /** The fields of a group. */
  fields?: Table
  /** That of a number which is a duration. */
  unit?: 's' | 'min'
  /** Why a value is refused everywhere. */
  rule?(value: Value, beside: Values): Sentence | false
  /** What forms and flags refuse, and files and calls are warned of. */
  bound?: Bound
  /** The flag without which it does not count. */
  switchedBy?: string
  /** For one that is not in the specification. It ends "This server cannot …". */
  onlyVelinCan?: string
  /** For one that 0.1.0 does not keep, a call that came with it, by which a client can tell. */
  feature?: 'definitions.preview' | 'alarmLevels' | 'renames.apply' | 'labels' | 'templates'
  /** For a setting that counts whatever the variable is defined as, its own place in forms. */
  section?: 'scale' | 'source'
  /** Its title in a file and its name in a form, where that is not its key. */
  column?: string
  /** Its command-line flag. The key names it and the kind gives its placeholder, unless these do. */
  flag?: { help: string; name?: string; value?: string }
  label: Label
  hint?: Label
  /** Its width in a form, in twelfths. */
  span?: number
  /** Whether it is a column of lists. */
  isListed?: true
  /** Its few words in a list's summary. `text` is the value in words, and a flag's label. */
  summary?(value: Value, text: string): string | Label | false
}

/** Fields by their keys. */
export type Table = Readonly<Record<string, Field>>

/** The type of what a table describes. Each key keeps the doc comment of its row. */
export type ValuesOf<Fields> = {
  -readonly [Key in keyof Fields]: Fields[Key] extends Field<infer Value> ? Value : never
}

/** A field with its key. */
export type Row<Fields = Table> = Field &
  Fields[keyof Fields] & { key: keyof Fields & string; column: string }

/** Declares a field. Its type is that of its default, unless it is given. */
export function field<Value>(row: Field<Value>): Field<Value> {
  return row
}

/** The rows of a table, in its order. */
export function rowsOf<Fields extends Table>(table: Fields): Row<Fields>[] {
  return Object.entries(table).map(([key, row]) => ({ column: key, ...row, key }) as Row<Fields>)
}

/** An object with something for each row. The caller says which type that makes. */
export function byKey<Result>(rows: readonly Row[], valueFor: (row: Row) => unknown): Result {
  return Object.fromEntries(rows.map((row) => [row.key, valueFor(row)])) as Result
}

/** A field's default, in a list or an object of its own if it is one. */
export function defaultOf(row: Field): unknown {
  if (row.kind === 'labels') return {}
  return Array.isArray(row.default) ? [...row.default] : row.default
}

/** Whether a value says no more than leaving its field out does. */
export function isDefault(row: Field, value: unknown): boolean {
  if (row.kind === 'labels') return Object.keys(value ?? {}).length === 0
  return value === undefined || value === row.default || (Array.isArray(value) && !value.length)
}

/** The defaults of those rows that have one. */
export function defaultsOf<Result>(rows: readonly Row[]): Result {
  return byKey(
    rows.filter((row) => row.default !== undefined),
    defaultOf,
  )
}

/** What something holds in a row's field, if it has that field. */
export function valueIn(thing: object, { key }: Row): unknown {
  return Reflect.get(thing, key)
}

/** Whether a field counts, given the values beside it. */
export function isSwitchedOn({ switchedBy }: Field, beside: object): boolean {
  return switchedBy === undefined || Boolean(Reflect.get(beside, switchedBy))
}

/** The choice that a value is. */
export function choiceOf({ choices }: Field, value: unknown): Choice | undefined {
  return choices?.find((choice) => choice.value === value)
}
