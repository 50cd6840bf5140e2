import * as z from 'zod'
import { fieldErrors } from '../rules/field-errors.ts'
import { addressRule } from '../rules/network.ts'
import {
  validateExtraConf,
  validateMember,
  validateNewProject,
  validateProject,
  validateRightsLevel,
  validateStatus,
} from '../rules/projects.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import { admin } from '../wire/accounts.ts'
import { consent, filesOutcome } from '../wire/changes.ts'
import * as wire from '../wire/projects.ts'
import {
  byId,
  givenText,
  id,
  optionalAnswer,
  text,
  trimmed,
  version,
  warnings,
} from '../wire/values.ts'
import { call } from './call.ts'

const projects = {
  list: call('GET /project/list', {
    summary: 'List all projects',
    access: 'superAdmin',
    returns: z.array(wire.project),
  }),
  listOfAdmin: call('GET /project/adminlist/:adminId', {
    summary: "List an admin's projects",
    access: 'self',
    params: z.object({ adminId: id }),
    returns: z.array(wire.project),
  }),
  remove: call('DELETE /project/delete/:id', {
    summary: 'Delete a project, leaving an archive',
    access: 'superAdmin',
    heavy: true,
    params: byId,
  }),
  setStatus: call('PUT /project/status/:status', {
    summary: "Change the project's status",
    access: 'projectAdmin',
    changes: true,
    repeatable: true,
    params: z.object({ status: id }),
    check: validateStatus,
  }),
  add: call('POST /project/add', {
    summary: 'Add a project, and become its admin',
    access: 'admin',
    body: wire.newProject,
    check: validateNewProject,
    returns: optionalAnswer(wire.project),
  }),
  edit: call('PUT /project/edit', {
    summary: 'Edit the project',
    access: 'projectAdmin',
    changes: true,
    body: wire.projectEdit,
    check: validateProject,
  }),
  info: call('GET /project/info', {
    summary: 'Read the project',
    access: 'projectAdmin',
    returns: wire.project,
  }),
}

const members = {
  listAdmins: call('GET /project/list/admins', {
    summary: "List the project's admins",
    access: 'projectAdmin',
    returns: z.array(admin),
  }),
  listUsers: call('GET /project/list/users', {
    summary: "List the project's users",
    access: 'projectAdmin',
    returns: z.array(wire.projectUser),
  }),
  removeAdmin: call('DELETE /project/delete/admin/:adminId', {
    summary: 'Remove an admin from the project',
    access: 'projectSuperAdmin',
    refusal: specified.contactSuperAdmin(),
    changes: true,
    params: z.object({ adminId: id }),
  }),
  removeUser: call('DELETE /project/delete/user/:userId', {
    summary: 'Remove a user from the project',
    access: 'projectAdmin',
    changes: true,
    params: z.object({ userId: id }),
  }),
  addAdmin: call('PUT /project/set/admin/:username', {
    summary: 'Add an admin to the project',
    access: 'projectAdmin',
    changes: true,
    params: z.object({ username: text }),
    check: validateMember,
    returns: admin,
  }),
  addUser: call('PUT /project/set/user', {
    summary: 'Add a user to the project',
    access: 'projectAdmin',
    changes: true,
    body: z.object({ username: text, extraConf: text.optional(), selector: trimmed.optional() }),
    check: validateMember,
    needs: ({ selector }: { selector?: string }) => Boolean(selector) && 'members.edit',
    returns: wire.projectUser,
  }),
  setExtraConf: call('PUT /project/set/user/extra', {
    summary: "Change a user's extraConf",
    access: 'projectAdmin',
    changes: true,
    body: z.object({ userId: id, extraConf: givenText, version }),
    check: validateExtraConf,
    returns: optionalAnswer(z.object({ warnings })),
  }),
  setRights: call('PUT /project/set/user/:userId/rights/:level', {
    summary: "Change a user's rights",
    access: 'projectAdmin',
    changes: true,
    repeatable: true,
    params: z.object({ userId: id, level: id }),
    query: z.object({ version }),
    check: validateRightsLevel,
  }),
  edit: call('POST /v1/members/edit', {
    summary: 'Change the access of users',
    access: 'projectAdmin',
    body: consent.extend({ members: z.array(wire.memberEdit) }),
    returns: filesOutcome.omit({ summary: true }),
  }),
}

const byAddress = z.object({ address: trimmed })

const addresses = {
  list: call('GET /v1/addresses', {
    summary: "List the addresses that the project's polling and commands may reach",
    access: 'projectAdmin',
    returns: z.array(wire.allowedAddress),
  }),
  allow: call('POST /v1/addresses', {
    summary: 'Allow an address or a serial port for the project',
    access: 'projectSuperAdmin',
    repeatable: true,
    body: byAddress,
    check: ({ address }: { address: string }) => fieldErrors({ address: addressRule(address) }),
  }),
  remove: call('DELETE /v1/addresses', {
    summary: 'Stop allowing an address or a serial port for the project',
    access: 'projectSuperAdmin',
    query: byAddress,
  }),
}

/** Calls on projects and their members. */
export const projectCalls = { projects, members, addresses }
