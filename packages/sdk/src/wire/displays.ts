import * as z from 'zod'
import { defaultDisplayFields } from '../domain/display.ts'
import { isJsonObject, parseJson } from '../domain/json.ts'
import { type DisplayElements, withEveryList } from '../elements/kinds.ts'
import { assertElements } from '../rules/elements.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import type { Decoded } from './decoded.ts'
import { instance } from './instance.ts'
import { namedOrBare, spelt } from './spelling.ts'
import { bit, id, numberOr, numberOrNull, refusing, text, trimmed, version } from './values.ts'

function parseElements(value: unknown): unknown {
  const parsed =
    typeof value === 'string'
      ? parseJson(value.trim() || '{}', aboutDisplayRules.elements())
      : value
  return parsed === null || (Array.isArray(parsed) && parsed.length === 0) ? {} : (parsed ?? {})
}

const elementsText = z.unknown().optional().meta({ type: 'string' })

/** Elements in a request: checked, and kept whole. They travel as a JSON string. */
export const checkedElements = z.codec(elementsText, z.custom<DisplayElements>(), {
  decode: refusing((value) => {
    const elements = parseElements(value)
    assertElements(elements)
    return elements
  }),
  encode: (elements) => JSON.stringify(elements),
})

/** Elements in an answer, taken as they are, so that a faulty display can be opened and mended. */
export const storedElements = z.codec(elementsText, z.custom<DisplayElements>(), {
  decode: refusing((value) => {
    const elements = parseElements(value)
    return isJsonObject(elements) ? elements : {}
  }),
  encode: (elements) => JSON.stringify(elements),
})

export const fields = z.object({
  name: trimmed,
  title: text,
  order: numberOr(0),
  active: bit,
  background: text,
  positionX: numberOr(0),
  positionY: numberOr(0),
  width: numberOr(defaultDisplayFields.width),
  height: numberOr(defaultDisplayFields.height),
})

const answered = { positionX: ['positionX', 'posX'], positionY: ['positionY', 'posY'] } as const
const requested = { positionX: ['posX'], positionY: ['posY'] } as const
const summaryShape = { id, ...fields.shape, version, instance }

export const displaySummary = spelt(
  {
    ...summaryShape,
    /** Changes when the background image is replaced. It is given to the runner. */
    backgroundVersion: z.string().optional(),
    /** The names in its links that are no display's. In an admin's list, if there are any. */
    brokenLinks: z.array(z.string()).optional(),
    /** The other displays that have a link to it. In an admin's list, if there are any. */
    linkedFrom: z.array(z.string()).optional(),
  },
  answered,
)
/** A display without its elements. */
export type DisplaySummary = Decoded<typeof displaySummary>

export const display = spelt({ ...summaryShape, elements: storedElements }, answered)
/** A display with its elements. */
export type Display = Decoded<typeof display>

const shownElements = z.codec(z.unknown().optional(), z.custom<DisplayElements>(), {
  decode: (value) => (isJsonObject(value) ? value : {}),
  encode: withEveryList,
})

export const shownDisplay = spelt(
  { ...summaryShape, id: numberOr(0), elements: shownElements },
  { ...answered, elements: ['blobObject'] },
)

const optionalShape = { ...fields.partial().shape, elements: checkedElements.optional() }

export const newDisplay = spelt({ ...optionalShape, name: trimmed }, requested)

export const displayEdit = spelt({ ...optionalShape, version }, requested)

export const background = namedOrBare(
  z.object({
    name: text,
    size: numberOrNull,
    /** Changes when the image is replaced. Only Velin gives it. */
    hash: z.string().optional().catch(undefined),
  }),
)
/** A background image. */
export type Background = Decoded<typeof background>
