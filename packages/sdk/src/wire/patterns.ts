import * as z from 'zod'
import { consent } from './changes.ts'
import type { Decoded } from './decoded.ts'
import { checkedElements, fields, storedElements } from './displays.ts'
import { id, trimmed } from './values.ts'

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

/** Without an id it is a new one. What an edit leaves out stays. */
const saved = {
  id: id.optional(),
  name: trimmed,
  forEach: trimmed,
  except: names.optional(),
  version: z.string().optional(),
  ...consent.shape,
}

export const presetSave = z.object({ ...saved, trends: names.optional() })

export const displaySave = z.object({
  ...fields.partial().shape,
  ...saved,
  orders: orders.optional(),
  elements: checkedElements.optional(),
})
