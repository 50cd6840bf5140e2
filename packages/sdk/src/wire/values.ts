import * as z from 'zod'
import type { NamedFile } from '../domain/file.ts'
import { joinList, splitList } from '../domain/lists.ts'
import { refusalOf } from '../rules/field-errors.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { aboutValues } from '../sentences/catalogues/values.ts'
import type { Sentence } from '../sentences/keys.ts'
import { describedAs } from './spelling.ts'

/** Wraps a decoder that throws `VelinError`, so that its message becomes the schema's. */
export function refusing<In, Out>(
  decode: (value: In) => Out,
): (value: In, payload: z.core.ParsePayload) => Out {
  return (value, payload) => {
    let result: Out = z.NEVER
    const message = refusalOf(() => {
      result = decode(value)
    })
    if (message) payload.issues.push({ code: 'custom', message, input: value })
    return result
  }
}

// PostgreSQL cannot store NUL, and no file can hold half of a surrogate pair.
const isPlain = (value: string): boolean => !/[\0\p{Cs}]/u.test(value)
const notPlain = aboutValues.notPlain()

/** A check inside a codec. Encoding runs a refined schema twice, which long lists would feel. */
function plain(value: string, payload: z.core.ParsePayload): string {
  if (!isPlain(value)) payload.issues.push({ code: 'custom', message: notPlain, input: value })
  return value
}

const anyText = z.string(aboutDisplayRules.notText())

/** Text. Null and absent read as empty. */
export const text = z.codec(anyText.nullish(), z.string(), {
  decode: (value, payload) => plain(value ?? '', payload),
  encode: plain,
})

/** Text that has to be there, because empty has a meaning of its own. Null reads as empty. */
export const givenText = z.codec(anyText.nullable(), z.string(), {
  decode: (value, payload) => plain(value ?? '', payload),
  encode: plain,
})

/** Text without the white space around it. */
export const trimmed = z.codec(anyText.nullish(), z.string(), {
  decode: (value, payload) => plain(value ?? '', payload).trim(),
  encode: plain,
})

const numeric = z.union([z.number(), z.string().regex(/^\s*(-?\d+(\.\d+)?)?\s*$/)], {
  error: aboutDisplayRules.notNumber(),
})

function toNumber(value: number | string | null | undefined): number | null {
  if (typeof value === 'number') return value
  return value?.trim() ? Number(value) : null
}

/** A number, also in a string. Null, empty and absent read as null. */
export const numberOrNull = z.codec(numeric.nullish(), z.number().nullable(), {
  decode: toNumber,
  encode: (value) => value,
})

/** A number that takes `fallback` when it is null, empty or absent. */
export function numberOr(fallback: number): z.ZodType<number> {
  return z.codec(numeric.nullish(), z.number(), {
    decode: (value) => toNumber(value) ?? fallback,
    encode: (value) => value,
  })
}

/** A number that must be there, or else `missing` is the message. */
export function requiredNumber(missing: Sentence = aboutValues.required()): z.ZodType<number> {
  return z.codec(numeric.nullish(), z.number(missing), {
    decode: (value) => toNumber(value) ?? Number.NaN,
    encode: (value) => value,
  })
}

const notId = aboutValues.notId()

/** An id, also in a string. */
export const id = z.codec(
  z.union([z.number(), z.string().regex(/^\d+$/)], { error: notId }),
  z.int(notId).min(0, notId),
  { decode: Number, encode: (value) => value },
)

const anyFlag = z.union([z.boolean(), z.literal([0, 1, '0', '1', 'true', 'false'])], {
  error: aboutValues.notFlag(),
})
const setFlags = new Set<unknown>([true, 1, '1', 'true'])
const isSet = (value: unknown): boolean => setFlags.has(value)

/** A flag that is sent as a boolean. It is read from true, false, 1 or 0, also in a string. */
export const flag = z.codec(anyFlag.nullish(), z.boolean(), {
  decode: isSet,
  encode: (value) => value,
})

/** A flag that is sent as 0 or 1. */
export const bit = z.codec(anyFlag.nullish(), z.boolean(), {
  decode: isSet,
  encode: (value): 0 | 1 => (value ? 1 : 0),
})

const listItem = anyText.refine(isPlain, notPlain)

/** A list that is sent joined with `;`. */
export const joined = z.codec(
  z.union([anyText, z.array(listItem)], { error: aboutValues.notJoined() }).nullish(),
  z.array(z.string()),
  {
    decode: (value, payload) =>
      splitList(Array.isArray(value) ? value.join(';') : plain(value ?? '', payload)),
    encode: (list, payload) => plain(joinList(list), payload),
  },
)

/** A list that reads as empty when it is null or absent. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.codec(z.array(item).nullish(), z.custom<z.output<Item>[]>(), {
    decode: (items) => items ?? [],
    encode: (items) => items,
  })
}

function toDate(value: string): Date {
  return new Date(/(Z|[+-]\d\d:?\d\d)$/i.test(value) ? value : `${value.replace(' ', 'T')}Z`)
}

/** A time on the specification's calls: UTC with no zone suffix, or null while there is none. */
export const zonelessTime = z.codec(z.string().nullish(), z.date().nullable(), {
  decode: (value) => (value ? toDate(value) : null),
  encode: (value) => value?.toISOString().slice(0, -1) ?? null,
})

/** A time under `/v1`: RFC 3339. */
export const time = z.codec(z.string(), z.date(aboutValues.notTime()), {
  decode: toDate,
  encode: (value) => value.toISOString(),
})

/** Base64 of a text's UTF-8. */
export function toBase64(value: string): string {
  return btoa(Array.from(new TextEncoder().encode(value), (b) => String.fromCharCode(b)).join(''))
}

/** The text of some base64, or undefined when it is not base64 of UTF-8. */
export function fromBase64(value: string): string | undefined {
  try {
    const bytes = Uint8Array.from(atob(value), (character) => character.charCodeAt(0))
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** A password, which travels as base64 of UTF-8. */
export const password = z.codec(z.string().nullish(), z.string(aboutValues.notBase64()), {
  decode: (value) => fromBase64(value ?? '') ?? z.NEVER,
  encode: toBase64,
})

/** Whether a value is a file of a multipart form. */
export function isNamedFile(value: unknown): value is NamedFile {
  return typeof value === 'object' && value !== null && 'name' in value && 'bytes' in value
}

/** One file of a multipart form. */
export const file = z
  .custom<NamedFile>(isNamedFile, aboutValues.notFile())
  .meta({ type: 'string', format: 'binary' })

/** A field of a form or a query that may repeat. */
export function repeated<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const oneOrMany = z.codec(z.unknown().optional(), z.array(z.unknown()), {
    decode: (value) => (value === undefined ? [] : [value].flat()),
    encode: (value) => value,
  })
  const list = z.array(item)
  return describedAs(oneOrMany.pipe(z.custom<z.input<Item>[]>()).pipe(list), () => list)
}

/**
 * A fingerprint of what was read. Sent back with an edit, it makes the server refuse that edit if
 * someone has changed the same thing since.
 */
export const version = z.string().optional().catch(undefined)

/** Sentences about something that was accepted but deserves a look. */
export const warnings = listOf(z.string())

/** The path of a call that names one thing by its id. */
export const byId = z.object({ id })

/** An answer that the specification does not show, so another server may give anything. */
export function optionalAnswer<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined)
}
