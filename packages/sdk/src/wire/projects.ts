import * as z from 'zod'
import { userSummary } from './accounts.ts'
import type { Decoded } from './decoded.ts'
import { spelt } from './spelling.ts'
import { id, numberOr, text, trimmed, version, warnings, zonelessTime } from './values.ts'

export const project = spelt(
  {
    id,
    name: text,
    database: text,
    location: text,
    description: text,
    status: numberOr(0),
    createdAt: zonelessTime,
    createdBy: text,
    updatedAt: zonelessTime,
    updatedBy: text,
    version,
  },
  {
    name: ['projectname'],
    createdAt: ['createDate'],
    createdBy: ['createName'],
    updatedAt: ['lUpdateDate'],
    updatedBy: ['lUpdateName'],
  },
)
/** A project. */
export type Project = Decoded<typeof project>

const editable = { name: trimmed, description: text.optional(), location: text.optional() }
const nameSpellings = { name: ['name', 'projectname'] } as const

export const newProject = spelt({ ...editable, database: text }, nameSpellings)

export const projectEdit = spelt({ ...editable, version }, nameSpellings)

export const projectUser = spelt(
  {
    user: userSummary,
    level: numberOr(0),
    extraConf: text,
    version,
    warnings,
    selector: text.optional(),
  },
  { level: ['admin'] },
)
/**
 * A user's membership of a project. `warnings` is filled only in the answer to adding them, and
 * `selector` is there only if they have one.
 */
export type ProjectUser = Decoded<typeof projectUser>

export const memberEdit = z.object({
  userId: id,
  level: id.optional(),
  extraConf: text.optional(),
  selector: trimmed.optional(),
  version,
})
/** What is to change in one user's access. What is left out stays, and an empty text clears. */
export type MemberEdit = Decoded<typeof memberEdit>

export const allowedAddress = z.object({ address: z.string(), allowedBy: z.string() })
/** An IP address or a serial port that a project's polling and commands may reach. */
export type AllowedAddress = Decoded<typeof allowedAddress>
