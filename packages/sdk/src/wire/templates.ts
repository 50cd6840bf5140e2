import * as z from 'zod'
import { variableRows } from '../domain/fields/views.ts'
import type { Variable, VariableSettings } from '../domain/variable.ts'
import { filesOutcome, plan } from './changes.ts'
import type { Decoded } from './decoded.ts'
import { editable, newDeviceDefaults } from './devices.ts'
import { shapeOf } from './fields.ts'
import { flag, id, text, trimmed } from './values.ts'

const named = z.looseObject({ name: z.string(), type: z.string() })

/** It keeps what this release does not know, so that a list can be sent back whole. */
const answeredVariable = named as unknown as z.ZodType<Variable>

export const givenVariable = z
  .looseObject({
    description: text,
    address: text,
    renamedFrom: trimmed,
    ...shapeOf<VariableSettings>(variableRows, flag),
  })
  .partial()
  .extend({ name: trimmed, type: trimmed }) as unknown as z.ZodType<Variable>

export const templateSummary = z.object({
  id,
  name: z.string(),
  version: z.string(),
  variableCount: z.number(),
  instanceCount: z.number(),
  /** How many of its instances have an override. */
  differingCount: z.number(),
})
/** A template as a list shows it. */
export type TemplateSummary = Decoded<typeof templateSummary>

export const instance = z.object({
  id,
  shortname: z.string(),
  template: z.string(),
  /**
   * `part` is the variable, `before` what the template gives, and `after` what the device has: the
   * two may be equal. `add` is a variable of its own, and `remove` one that it lacks. The field
   * `after` is a place: the variable that it follows, or null for the first.
   */
  overrides: plan.shape.differences.element.shape.fields,
  /** How many more overrides a very long list has. */
  omitted: z.number(),
})
/** A device that follows a template, with all in which it does not. */
export type Instance = Decoded<typeof instance>

export const template = z.object({
  id,
  name: z.string(),
  version: z.string(),
  /** Each has only what differs from the defaults. */
  variables: z.array(answeredVariable),
  instances: z.array(instance),
})
/** A template with its variables and its instances. */
export type Template = Decoded<typeof template>

export const newInstance = z.object({
  shortname: trimmed,
  identificator: newDeviceDefaults.shape.identificator.unwrap(),
  ...editable,
})
/** The fields of a device that is made from a template. */
export type NewInstance = Decoded<typeof newInstance>

export const overrideChoice = z.object({
  deviceId: id,
  /** `OBJECT.VARIABLE`. Without it, all overrides of the device. */
  variable: z.string().optional(),
  /** Without it, all overrides of the variable. */
  field: z.string().optional(),
})
/** Some overrides of one device. */
export type OverrideChoice = Decoded<typeof overrideChoice>

export const templateOutcome = filesOutcome.omit({ summary: true }).extend({
  /** Of the templates or the devices that were added. Empty while it is only planned. */
  ids: z.array(id),
})
/** What a change of templates or of their instances does, or did. */
export type TemplateOutcome = Decoded<typeof templateOutcome>
