import * as z from 'zod'
import {
  validateLogin,
  validateNewAdmin,
  validateNewUser,
  validatePasswordChange,
  validatePasswordReset,
  validateProfile,
} from '../rules/accounts.ts'
import { aboutValues } from '../sentences/catalogues/values.ts'
import * as wire from '../wire/accounts.ts'
import { search } from '../wire/plant/history.ts'
import { importedUser, userImport } from '../wire/user-import.ts'
import { byId, flag, id, optionalAnswer, time, trimmed } from '../wire/values.ts'
import { versionRequest } from '../wire/versions.ts'
import { call } from './call.ts'

const users = {
  list: call('GET /user/list', {
    summary: 'List all users',
    access: 'superAdmin',
    returns: z.array(wire.user),
  }),
  listSupervised: call('GET /user/list/supervisor', {
    summary: 'List the users whom you supervise',
    access: 'admin',
    returns: z.array(wire.user),
  }),
  remove: call('DELETE /user/delete/:id', {
    summary: 'Delete a user',
    access: 'supervisor',
    params: byId,
  }),
  resetPassword: call('PUT /authuser/edit/resetpass/:id', {
    summary: "Reset a user's password",
    access: 'supervisor',
    params: byId,
    body: wire.passwordReset,
    check: validatePasswordReset,
  }),
  register: call('POST /authuser/register', {
    summary: 'Register a user, and become their supervisor',
    access: 'admin',
    body: wire.newUser,
    check: validateNewUser,
    returns: optionalAnswer(wire.user),
  }),
  import: call('POST /v1/users/import', {
    summary: 'Import users',
    access: 'admin',
    heavy: true,
    body: z.object({
      users: z.array(importedUser),
      projectId: id.optional(),
      dryRun: flag.optional(),
    }),
    returns: userImport,
  }),
}

const admins = {
  list: call('GET /admin/list', {
    summary: 'List all admins',
    access: 'superAdmin',
    returns: z.array(wire.admin),
  }),
  get: call('GET /admin/:id', {
    summary: "Read an admin's profile",
    access: 'self',
    params: byId,
    query: versionRequest,
    returns: wire.admin,
  }),
  remove: call('DELETE /admin/delete/:id', {
    summary: 'Delete an admin',
    access: 'superAdmin',
    params: byId,
  }),
  edit: call('PUT /admin/edit/:id', {
    summary: "Edit an admin's profile",
    access: 'self',
    repeatable: true,
    params: byId,
    body: wire.profile,
    check: validateProfile,
    returns: wire.admin,
  }),
  changePassword: call('PUT /authadmin/edit/pass/:id', {
    summary: "Change an admin's password",
    access: 'self',
    params: byId,
    body: wire.passwordChange,
    check: validatePasswordChange,
  }),
  resetPassword: call('PUT /authadmin/edit/resetpass/:id', {
    summary: "Reset an admin's password",
    access: 'superAdmin',
    params: byId,
    body: wire.passwordReset,
    check: validatePasswordReset,
  }),
  toggleSuperAdmin: call('PUT /admin/edit/rights/:id', {
    summary: 'Give or take super admin rights',
    access: 'superAdmin',
    params: byId,
    returns: optionalAnswer(wire.admin),
  }),
  login: call('POST /authadmin/login', {
    summary: 'Sign in as an admin',
    access: 'anyone',
    body: wire.login,
    check: validateLogin,
    returns: wire.signedInAdmin,
  }),
  register: call('POST /authadmin/register', {
    summary: 'Register an admin',
    access: 'superAdmin',
    body: wire.newAdmin,
    check: validateNewAdmin,
    returns: optionalAnswer(wire.admin),
  }),
}

const session = {
  current: call('GET /v1/session', {
    summary: 'Read the profile of the signed-in admin',
    access: 'admin',
    returns: wire.admin,
  }),
  end: call('DELETE /v1/session', {
    summary: 'Revoke the token of this request',
    access: 'signedIn',
  }),
}

const tokens = {
  list: call('GET /v1/tokens', {
    summary: 'List your named tokens',
    access: 'admin',
    returns: z.array(wire.token),
  }),
  add: call('POST /v1/tokens', {
    summary: 'Make a named token for a script',
    access: 'admin',
    body: z.object({
      name: trimmed.pipe(z.string().min(1, aboutValues.required()).max(100)),
      expires: time,
      readOnly: flag.optional(),
      projectId: id.nullish(),
    }),
    needs: (input: { readOnly?: boolean; projectId?: number | null }) =>
      Boolean(input.readOnly || input.projectId) && 'limitedTokens',
    returns: wire.token.extend({ token: z.string() }),
  }),
  remove: call('DELETE /v1/tokens/:id', {
    summary: 'Revoke one of your named tokens',
    access: 'admin',
    params: byId,
  }),
}

const audit = {
  list: call('GET /v1/audit', {
    summary: 'Read the audit trail, newest first',
    access: 'superAdmin',
    query: z.object({
      before: id.optional(),
      limit: id.pipe(z.number().min(1).max(10_000)).optional(),
      actor: trimmed.optional(),
      ...search.shape,
    }),
    returns: z.array(wire.auditEntry),
  }),
}

/** Calls on accounts and signing in. */
export const accountCalls = { users, admins, session, tokens, audit }
