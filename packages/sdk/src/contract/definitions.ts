import * as z from 'zod'
import { validatePreset, validateSmsSet } from '../rules/projects.ts'
import * as wire from '../wire/definitions.ts'
import { spelt } from '../wire/spelling.ts'
import {
  byId,
  id,
  joined,
  numberOr,
  optionalAnswer,
  repeated,
  trimmed,
  version,
} from '../wire/values.ts'
import { call } from './call.ts'

const read = { access: 'projectAdmin' } as const
const change = { access: 'projectAdmin', changes: true } as const

const definitions = {
  listVariables: call('GET /defTables/comfile/:deviceId', {
    summary: "List a device's variables with their settings",
    ...read,
    locates: 'device',
    heavy: true,
    params: z.object({ deviceId: id }),
    returns: z.array(wire.deviceVariable),
  }),
  updateVariables: call('PUT /defTables/confirm/comfile', {
    summary: "Change the settings of a device's variables",
    ...change,
    heavy: true,
    body: wire.deviceVariableEdits,
  }),
  preview: call('POST /v1/definitions/preview', {
    summary: "Read what a change of variables' settings would do, such as raise an alarm",
    ...read,
    heavy: true,
    repeatable: true,
    reads: true,
    body: wire.deviceVariableEdits,
    returns: wire.editPreview,
  }),
  listAlarms: call('GET /defTables/list/alarms', {
    summary: 'List the alarm definitions',
    ...read,
    returns: z.array(wire.alarmDefinition),
  }),
  listEvents: call('GET /defTables/list/events', {
    summary: 'List the event definitions',
    ...read,
    returns: z.array(wire.eventDefinition),
  }),
  listTrends: call('GET /defTables/list/trends', {
    summary: 'List the trend definitions',
    ...read,
    returns: z.array(wire.trendDefinition),
  }),
  updateAlarms: call('PUT /defTables/update/alarms', {
    summary: 'Change alarm definitions',
    ...change,
    heavy: true,
    body: spelt({ rows: z.array(wire.definitionEdits.alarm) }, { rows: ['defAlarms'] }),
  }),
  updateEvents: call('PUT /defTables/update/events', {
    summary: 'Change event definitions',
    ...change,
    heavy: true,
    body: spelt({ rows: z.array(wire.definitionEdits.event) }, { rows: ['defEvents'] }),
  }),
  updateTrends: call('PUT /defTables/update/trends', {
    summary: 'Change trend definitions',
    ...change,
    heavy: true,
    body: spelt({ rows: z.array(wire.definitionEdits.trend) }, { rows: ['defTrends'] }),
  }),
  reload: call('POST /defTables/update/tables', {
    summary: "Reload the project's definitions",
    access: 'projectAdmin',
    repeatable: true,
  }),
}

const byTrend = z.object({ trendId: id })
const byPresetAndTrend = z.object({ presetId: id, trendId: id })
const presetList = z.array(wire.preset)

const presets = {
  list: call('GET /preset', { summary: 'List the presets', ...read, returns: presetList }),
  get: call('GET /preset/:id', {
    summary: 'Read a preset',
    ...read,
    params: byId,
    returns: wire.preset,
  }),
  listWithTrend: call('GET /preset/trend/:trendId', {
    summary: 'List the presets that hold a trend',
    ...read,
    params: byTrend,
    returns: presetList,
  }),
  listWithoutTrend: call('GET /preset/free/:trendId', {
    summary: 'List the presets that do not hold a trend',
    ...read,
    params: byTrend,
    returns: presetList,
  }),
  add: call('POST /preset/:name', {
    summary: 'Add a preset',
    ...change,
    params: z.object({ name: trimmed }),
    query: z.object({
      /** Its first trends. An older server leaves them out, as its answer shows. */
      trendIds: repeated(id).optional(),
    }),
    check: validatePreset,
    returns: wire.preset,
  }),
  edit: call('PUT /preset', {
    summary: 'Edit a preset',
    ...change,
    body: z.object({ id, name: trimmed, trendsToRemove: z.array(id).nullish(), version }),
    check: validatePreset,
  }),
  remove: call('DELETE /preset/:id', { summary: 'Delete a preset', ...change, params: byId }),
  addTrend: call('POST /preset/:presetId/:trendId', {
    summary: 'Add a trend to a preset',
    ...change,
    params: byPresetAndTrend,
  }),
  removeTrend: call('DELETE /preset/:presetId/:trendId', {
    summary: 'Remove a trend from a preset',
    ...change,
    params: byPresetAndTrend,
  }),
}

const smsSets = {
  list: call('GET /smsset', {
    summary: 'List the SMS sets',
    ...read,
    returns: z.array(wire.smsSet),
  }),
  add: call('POST /smsset/:phoneNumbers', {
    summary: 'Add an SMS set',
    ...change,
    params: z.object({ phoneNumbers: joined }),
    check: validateSmsSet,
    returns: optionalAnswer(wire.smsSet),
  }),
  edit: call('PUT /smsset/:id/:phoneNumbers', {
    summary: 'Edit an SMS set',
    ...change,
    params: z.object({ id, phoneNumbers: joined }),
    query: z.object({ version }),
    check: validateSmsSet,
  }),
  activate: call('PUT /smsset/:id/activate', {
    summary: 'Activate an SMS set',
    ...change,
    params: byId,
    returns: numberOr(-1).describe('The id of the set that was active before, or -1'),
  }),
  deactivate: call('PUT /smsset/:id/deactivate', {
    summary: 'Deactivate an SMS set',
    ...change,
    repeatable: true,
    params: byId,
  }),
  remove: call('DELETE /smsset/:id', { summary: 'Delete an SMS set', ...change, params: byId }),
}

/** Calls on alarm, event and trend definitions, presets and SMS sets. */
export const definitionCalls = { definitions, presets, smsSets }
