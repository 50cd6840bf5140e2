import * as z from 'zod'
import { aboutPlantInput } from '../sentences/catalogues/plant-input.ts'
import type { Decoded } from './decoded.ts'
import { id, time, trimmed } from './values.ts'

const runnerUser = z.object({ id, username: z.string(), name: z.string() })

export const signedInUser = runnerUser.extend({ token: z.string(), tokenExpires: time })
/** What the runner's login answers. */
export type SignedInUser = Decoded<typeof signedInUser>

const projectSummary = z.object({ id, name: z.string(), location: z.string(), status: z.number() })

export const runnerAccount = runnerUser.extend({ projects: z.array(projectSummary) })
/** A plain user and their projects, those that are not in service included. */
export type RunnerAccount = Decoded<typeof runnerAccount>

export const runnerProject = projectSummary.extend({
  user: runnerUser,
  level: z.number(),
  rights: z.object({ commands: z.boolean(), aet: z.boolean() }),
  /** The shortnames of the devices that this user may tell to save to flash. */
  flashDevices: z.array(z.string()),
  /** Changes with the project's configuration, so displays need be read again only then. */
  configuration: z.string().optional(),
  /** The zone of the project's calendar. An older server does not tell it. */
  timeZone: z.string().optional(),
})
/** A project as one of its users sees it. */
export type RunnerProject = Decoded<typeof runnerProject>

export const runnerPreset = z.object({ id, name: z.string(), variables: z.array(z.string()) })
/** A preset with those of its trends that a user may see. */
export type RunnerPreset = Decoded<typeof runnerPreset>

export const trendName = z.object({ variable: z.string(), description: z.string() })

const stamp = z
  .string()
  .max(100)
  .optional()
  .describe('With a stamp, the command is refused once that is over 5 s old')

export const command = z.object({
  stamp,
  variable: z.string(),
  value: z.union([z.number(), z.string(), z.boolean()], aboutPlantInput.notWritable()),
  nearest: z
    .boolean()
    .optional()
    .describe("Between two steps of the scale, write the nearest if it has the value's digits"),
})
/** A value to write, as it is shown: the server takes it back through the variable's scale. */
export type Command = Decoded<typeof command>

export const saveToFlash = z.object({ device: trimmed, stamp })

const ifSet = z.number().nullish()

export const commandTarget = z.object({
  type: z.string(),
  /** Beside two points, the one that they amount to. */
  divider: z.number(),
  valueOffset: z.number().optional(),
  rawMin: ifSet,
  rawMax: ifSet,
  min: ifSet,
  max: ifSet,
  notAvailable: z.array(z.string()).optional(),
})
