import * as z from 'zod'
import { plan } from './changes.ts'
import type { Decoded } from './decoded.ts'
import { checkedElements, fields, storedElements } from './displays.ts'
import { flag, id, trimmed } from './values.ts'

const names = z.array(trimmed)
const orders = z.record(z.string(), z.number())

const shared = {
  id,
  /** The instances' name, with placeholders. */
  name: z.string(),
  /** The template's name. */
  forEach: z.string(),
  /** The devices that get no instance. */
  except: z.array(z.string()),
  version: z.string(),
}

const listed = {
  ...shared,
  /** How many devices have an instance. */
  instances: z.number(),
  /** The devices whose instance was edited by itself. */
  edited: z.array(z.string()),
}

export const patterns = z.object({
  displays: z.array(z.object(listed)),
  presets: z.array(z.object({ ...listed, trends: z.array(z.string()) })),
})
/** A project's displays and presets that have `forEach`. */
export type Patterns = Decoded<typeof patterns>

export const displayPattern = z.object({
  ...fields.shape,
  ...shared,
  orders,
  /** Its file's name, without the extension. */
  file: z.string(),
  elements: storedElements,
})
/** A display that is made for each device of a template. */
export type DisplayPattern = Decoded<typeof displayPattern>

export const planned = { dryRun: flag.optional(), expect: z.string().optional() }

/** Without an id it is a new one. What an edit leaves out stays. */
const saved = {
  id: id.optional(),
  name: trimmed,
  forEach: trimmed,
  except: names.optional(),
  version: z.string().optional(),
  ...planned,
}

export const presetSave = z.object({ ...saved, trends: names.optional() })

export const displaySave = z.object({
  ...fields.partial().shape,
  ...saved,
  orders: orders.optional(),
  elements: checkedElements.optional(),
})

export const outcome = z.object({ plan, applied: z.boolean(), revision: z.number().nullable() })
/** What a change of a pattern did, or would do. */
export type PatternOutcome = Decoded<typeof outcome>
