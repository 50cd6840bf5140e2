import * as z from 'zod'
import { levelFields } from '../domain/fields/alarm-table.ts'
import { rowsOf, type ValuesOf } from '../domain/fields/field.ts'
import type { DefinitionKind, variableFields } from '../domain/fields/variable-table.ts'
import { rowsOfKind, rowsOfSection, variableViews } from '../domain/fields/views.ts'
import { priorities, usualPriority } from '../domain/priority.ts'
import type { ScaleSettings } from '../domain/scale.ts'
import type { VariableSettings } from '../domain/variable.ts'
import type { Decoded } from './decoded.ts'
import { answerShapeOf, type ShapeOf, shapeOf } from './fields.ts'
import { instance } from './instance.ts'
import { openChoice } from './open-choice.ts'
import { spelt } from './spelling.ts'
import { bit, flag, id, joined, listOf, text, version } from './values.ts'

type Fields = typeof variableFields

/** The settings that belong to a definition. */
type SettingsOf<Kind extends DefinitionKind> = ValuesOf<{
  [Key in keyof Fields as Kind extends Fields[Key]['of'][number] ? Key : never]: Fields[Key]
}>

function shapeOfKind<Kind extends DefinitionKind>(kind: Kind): ShapeOf<SettingsOf<Kind>> {
  return answerShapeOf(rowsOfKind(variableViews.wire, kind), bit)
}

type ScaleSection = ScaleSettings & Pick<VariableSettings, 'phUnit' | 'notAvailable'>

/** Alarms and events go by shown values too. Their rows have what is set of the scale. */
const scaleIfSet = z
  .object(answerShapeOf<ScaleSection>(rowsOfSection('scale'), bit, () => true))
  .partial().shape
/** An edit has to send a default too, or it could reset nothing. */
const scaleEdit = shapeOf<ScaleSection>(rowsOfSection('scale'), bit)

type LevelSection = ValuesOf<typeof levelFields>

const levelEdit = shapeOf<LevelSection>(rowsOf(levelFields), bit)
/** A priority of a later release must not fail a whole list. */
const openPriority = z.codec(openChoice(priorities), z.enum(priorities), {
  decode: (priority) => priority ?? usualPriority,
  encode: (priority) => (priority === usualPriority ? undefined : priority),
})

type Settings = Omit<VariableSettings, 'longUserDesc'>

const settings = z.object(shapeOf<Settings>(variableViews.wire, flag))
export const someSettings = settings.partial()
const tickSpellings = { alarm: ['isAlarm'], event: ['isEvent'], trend: ['isTrend'] } as const

export const deviceVariable = spelt(
  {
    variable: text,
    description: text,
    type: text.catch(''),
    address: text,
    ...answerShapeOf<Settings>(variableViews.wire, flag),
    priority: openPriority,
    version,
  },
  tickSpellings,
)
/** A device's variable, by its full name, with its ticks and settings. */
export type DeviceVariable = Decoded<typeof deviceVariable>

const deviceVariableEdit = spelt(
  { variable: z.string(), ...someSettings.shape, version },
  tickSpellings,
)
/** A change to a variable. What is left out stays as it is. */
export type DeviceVariableEdit = Decoded<typeof deviceVariableEdit>

export const deviceVariableEdits = z.object({ deviceVariables: z.array(deviceVariableEdit) })

const rowShape = {
  id,
  fullVariable: text,
  active: bit,
  shortUserDesc: text,
  longUserDesc: text,
  /** True when the variable is no longer in the device's files. */
  vanished: flag,
  version,
}

export const alarmDefinition = z.object({
  ...rowShape,
  ...shapeOfKind('alarm'),
  priority: openPriority,
  ...scaleIfSet,
})
/** A row of the alarm list. Its id is shown as Code. */
export type AlarmDefinition = Decoded<typeof alarmDefinition>

export const eventDefinition = z.object({ ...rowShape, ...shapeOfKind('event'), ...scaleIfSet })
/** A row of the event list. */
export type EventDefinition = Decoded<typeof eventDefinition>

export const trendDefinition = z.object({ ...rowShape, ...shapeOfKind('trend') })
/** A row of the trend list. */
export type TrendDefinition = Decoded<typeof trendDefinition>

/** The changes that each list takes. What is left out stays as it is. */
export const definitionEdits = {
  alarm: alarmDefinition.extend({ ...scaleEdit, ...levelEdit }).partial(),
  event: eventDefinition.extend(scaleEdit).partial(),
  trend: trendDefinition.extend(scaleEdit).partial(),
}

export const editPreview = z.object({
  warnings: z.array(z.string()),
  /** What changed limits would have raised. It is apart, since a warning makes clients ask. */
  replay: z.array(z.string()).optional(),
})

/** The row type of each definition list. */
export interface Definitions {
  alarm: AlarmDefinition
  event: EventDefinition
  trend: TrendDefinition
}

export const preset = z.object({
  id,
  name: text,
  trends: listOf(trendDefinition),
  version,
  instance,
})
/** A named group of trends. */
export type Preset = Decoded<typeof preset>

export const smsSet = z.object({ id, phoneNumbers: joined, active: bit, version })
/** A list of phone numbers. */
export type SmsSet = Decoded<typeof smsSet>
