import * as z from 'zod'
import { consent, filesWithPaths } from '../wire/changes.ts'
import * as wire from '../wire/templates.ts'
import { byId, flag, id, trimmed, version } from '../wire/values.ts'
import { call } from './call.ts'

const heavy = { access: 'projectAdmin', heavy: true } as const
const planned = { ...heavy, returns: wire.templateOutcome } as const
const variables = z.array(wire.givenVariable)

const templates = {
  list: call('GET /v1/templates', {
    summary: "List the project's templates",
    ...heavy,
    returns: z.array(wire.templateSummary),
  }),
  get: call('GET /v1/templates/:id', {
    summary: 'Read a template with its instances',
    ...heavy,
    params: byId,
    returns: wire.template,
  }),
  instances: call('GET /v1/instances', {
    summary: 'List the devices that have a template, with their overrides',
    ...heavy,
    query: z.object({ deviceId: id.optional() }),
    returns: z.array(wire.instance),
  }),
  add: call('POST /v1/templates', {
    summary: 'Add a template',
    ...planned,
    body: consent.extend({ name: trimmed, variables }),
  }),
  edit: call('PUT /v1/templates/:id', {
    summary: 'Edit a template',
    ...planned,
    params: byId,
    body: consent.extend({ name: trimmed.optional(), variables: variables.optional(), version }),
  }),
  upload: call('POST /v1/templates/upload', {
    summary: 'Upload templates',
    ...planned,
    form: consent.extend({ files: filesWithPaths }),
  }),
  remove: call('POST /v1/templates/remove', {
    summary: 'Delete templates',
    ...planned,
    body: consent.extend({ ids: z.array(id), detach: flag.optional() }),
  }),
  extract: call('POST /v1/templates/extract', {
    summary: 'Make a template of devices',
    ...planned,
    body: consent.extend({ name: trimmed, deviceIds: z.array(id) }),
  }),
  addDevices: call('POST /v1/templates/:id/devices', {
    summary: 'Add devices from a template',
    ...planned,
    params: byId,
    body: consent.extend({ devices: z.array(wire.newInstance) }),
  }),
  reset: call('POST /v1/instances/reset', {
    summary: "Return to the template's values",
    ...planned,
    body: consent.extend({ overrides: z.array(wire.overrideChoice) }),
  }),
}

/** Calls on device templates and their instances. */
export const templateCalls = { templates }
