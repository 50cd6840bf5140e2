import * as z from 'zod'
import { errorOf } from '../domain/errors.ts'
import { isJsonObject } from '../domain/json.ts'
import { formatPath } from '../rules/elements.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { aboutValues } from '../sentences/catalogues/values.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'

type Fields = Record<string, unknown>
type Spellings<Shape> = { [Key in keyof Shape]?: readonly [sent: string, ...alsoRead: string[]] }

type SentAs = Map<string, string | undefined>

/** For messages: what the sender of a respelt object calls its fields. */
const sentNames = new WeakMap<object, SentAs>()

/** Any object, whatever its fields. It is not copied, so change only a copy of the result. */
export const anyObject = z.custom<Fields>().check((payload) => {
  const { value: input, issues } = payload
  if (!isJsonObject(input)) issues.push({ code: 'invalid_type', expected: 'object', input })
})

/** For OpenAPI: the object that a respelt schema is on the wire. It is made only when asked for. */
const wireForms = new WeakMap<object, () => z.core.$ZodType>()

/** What a schema is on the wire: itself, unless it is respelt. */
export function wireFormOf(schema: z.core.$ZodType): z.core.$ZodType {
  return wireForms.get(schema)?.() ?? schema
}

/** A schema that OpenAPI describes by another, since its own input says too little. */
export function describedAs<Schema extends z.ZodType>(
  schema: Schema,
  form: () => z.core.$ZodType,
): Schema {
  wireForms.set(schema, form)
  return schema
}

/**
 * An object whose fields have other names on the wire. The first spelling is sent, and any of them
 * is read, as is the SDK's own name.
 */
export function spelt<Shape extends z.ZodRawShape>(
  shape: Shape,
  spellings: Spellings<Shape>,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const spellingsOf = new Map(Object.entries<readonly string[] | undefined>(spellings))
  const sentAs = new Map(Array.from(spellingsOf, ([name, names]) => [name, names?.[0]]))
  const rename = <T>(fields: Record<string, T>): Record<string, T> => {
    const renamed: Record<string, T> = {}
    for (const [name, value] of Object.entries(fields)) renamed[sentAs.get(name) ?? name] = value
    return renamed
  }
  const schema = z.codec(anyObject, z.object(shape), {
    decode(wire) {
      const fields: Fields = {}
      for (const name in shape) {
        const found = spellingsOf.get(name)?.find((each) => wire[each] !== undefined) ?? name
        if (found in wire) fields[name] = wire[found]
      }
      return fields as z.input<z.ZodObject<Shape>>
    },
    encode: (fields) => rename(fields),
  })
  sentNames.set(schema, sentAs)
  return describedAs(schema, () => z.object(rename(shape)))
}

const wrongKinds: Record<string, () => Sentence> = {
  array: aboutDisplayRules.notList,
  number: aboutDisplayRules.notNumber,
  object: aboutDisplayRules.notObject,
  string: aboutDisplayRules.notText,
}

function explain(issue: z.core.$ZodRawIssue): Sentence {
  if (issue.code === 'invalid_value')
    return aboutValues.notOneOf({ values: issue.values.join(', ') })
  if (issue.code === 'too_small') return aboutValues.tooSmall({ minimum: String(issue.minimum) })
  if (issue.code === 'too_big') return aboutValues.tooBig({ maximum: String(issue.maximum) })
  if (issue.code !== 'invalid_type') return aboutValues.invalid()
  if (issue.input === undefined) return aboutValues.required()
  return wrongKinds[issue.expected]?.() ?? aboutValues.notKind({ kind: issue.expected })
}

/** A message that starts in lower case is about a field, and gets the field's name in front. */
function unwrap<T>(result: z.ZodSafeParseResult<T>, subject: string, sentAs?: SentAs): T {
  if (result.success) return result.data
  const { path = [], message = '' } = result.error.issues[0] ?? {}
  const fault = verbatim(message)
  if (!/^[a-z]+ /.test(fault) || fault.endsWith('.')) throw errorOf('invalid', fault)
  if (path.length === 0)
    throw errorOf('invalid', aboutValues.faulty({ subject: verbatim(subject), fault }))
  const keys = path.map((key, index) => (index === 0 && sentAs?.get(String(key))) || key)
  throw errorOf('invalid', aboutValues.faultyField({ field: formatPath(keys), fault }))
}

/** Decodes what arrived, or throws one sentence that names the cause. */
export function decodeWire<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  return unwrap(schema.safeParse(value, { error: explain }), subject, sentNames.get(schema))
}

/** Encodes a value for the wire, or throws one sentence that names the cause. */
export function encodeWire<T>(schema: z.ZodType<T>, value: T, subject: string): unknown {
  return unwrap(z.safeEncode(schema, value, { error: explain }), subject)
}

interface Adapter {
  read(wire: Fields): Fields
  write(wire: Fields): Fields
  /** For OpenAPI: fields that the wire has in addition, and null for those that it lacks. */
  documented?: Record<string, z.ZodType | null>
}

/** An object whose shape on the wire differs by more than its names. */
export function adapted<T>(inner: z.ZodType<T>, adapter: Adapter): z.ZodType<T> {
  const schema = z.codec(anyObject, inner, {
    decode: adapter.read,
    encode: (fields) => adapter.write(anyObject.parse(fields)),
  })
  return describedAs(schema, () => {
    const form = wireFormOf(inner)
    const fields = { ...(form instanceof z.ZodObject && form.shape), ...adapter.documented }
    const present = Object.entries(fields).filter(([, field]) => field !== null)
    return z.object(Object.fromEntries(present))
  })
}

/** Some servers list files as bare names. */
export function namedOrBare<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const named = z.codec(z.unknown(), schema, {
    decode: (value) => (typeof value === 'string' ? { name: value } : value),
    encode: (value) => value,
  })
  return describedAs(named, () => wireFormOf(schema))
}
