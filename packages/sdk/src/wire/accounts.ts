import * as z from 'zod'
import type { Decoded } from './decoded.ts'
import { spelt } from './spelling.ts'
import { bit, flag, id, password, text, time, version } from './values.ts'

const adminShape = { id, username: text, name: text, email: text, telNumber: text, superAdmin: bit }
const adminSpellings = {
  username: ['adminname'],
  name: ['fullname'],
  telNumber: ['telNumber', 'telnumber'],
  superAdmin: ['superadmin'],
} as const

/** The specification's client shows the super admin menu from level 1 up. */
const superAdminLevel = z.codec(z.unknown().optional(), bit, {
  decode: (level) => level === 'true' || Number(level) >= 1,
  encode: (level) => level,
})

export const admin = spelt({ ...adminShape, superAdmin: superAdminLevel, version }, adminSpellings)
/** An administrator. The `version` of their profile is there when it was asked for. */
export type Admin = Decoded<typeof admin>

export const signedInAdmin = spelt(
  {
    ...adminShape,
    superAdmin: superAdminLevel,
    token: z.string().nullish(),
    tokenExpires: time.nullish().catch(null),
  },
  adminSpellings,
)
/** What login answers. A server with only the specification's calls gives no token. */
export type SignedInAdmin = Decoded<typeof signedInAdmin>

export const login = spelt({ username: text, password }, { username: ['username', 'adminname'] })

export const profile = spelt(
  { name: text, email: text, telNumber: text.optional(), version },
  { name: ['name', 'fullname'], telNumber: adminSpellings.telNumber },
)

export const newAdmin = spelt(
  {
    username: text,
    name: text,
    email: text,
    telNumber: text.optional(),
    superAdmin: flag.optional(),
    password,
  },
  {
    username: ['username', 'adminname'],
    name: ['name', 'fullname'],
    telNumber: adminSpellings.telNumber,
    superAdmin: ['superAdmin', 'superadmin'],
  },
)

export const passwordChange = z.object({ oldPassword: password, newPassword: password })

/** A reset has no old password, but the specification's body has a placeholder for one. */
export const passwordReset = z.codec(
  z.object({ oldPassword: z.unknown().optional(), newPassword: password }),
  z.object({ newPassword: z.string() }),
  {
    decode: ({ newPassword }) => ({ newPassword }),
    encode: ({ newPassword }) => ({ oldPassword: btoa('reset'), newPassword }),
  },
)

export const userDetails = z.object({
  address: text,
  contact: text,
  description: text,
  telNumber1: text,
  telNumber2: text,
  ico: text,
  dic: text,
})
/** The optional fields of a user's registration. */
export type UserDetails = Decoded<typeof userDetails>

const userShape = { id, username: text, name: text, email: text }

export const userSummary = spelt(userShape, { name: ['fullname'] })

export const user = spelt(
  { ...userShape, ...userDetails.shape, supervisor: text.catch('') },
  { name: ['fullname'] },
)
/** A plain user. `supervisor` is the admin name of whoever manages them. */
export type User = Decoded<typeof user>

export const newUser = spelt(
  { username: text, name: text, email: text, ...userDetails.partial().shape, password },
  { name: ['name', 'fullname'] },
)

export const token = z.object({
  id,
  name: z.string(),
  created: time,
  expires: time,
  readOnly: z.boolean().optional(),
  /** The only project that it reaches. Null means all of its admin's. */
  projectId: id.nullish(),
  /** Null also while that project is deleted. */
  projectName: z.string().nullish(),
})
/** A named token for a script. Its secret is shown only when it is made. */
export type Token = Decoded<typeof token>

export const auditEntry = z.object({
  id,
  time,
  actor: z.string(),
  address: z.string(),
  action: z.string(),
  subject: z.string(),
  detail: z.string(),
  /** The named token that the actor sent. */
  token: z.string().optional(),
})
/** One line of the server-wide audit trail. */
export type AuditEntry = Decoded<typeof auditEntry>
