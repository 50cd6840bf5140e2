import * as z from 'zod'
import {
  validateDevice,
  validateNewDevice,
  validateNewReservation,
  validateReservation,
} from '../rules/devices.ts'
import { deviceVariableEdits } from '../wire/definitions.ts'
import * as wire from '../wire/devices.ts'
import { bit, byId, id } from '../wire/values.ts'
import { versionRequest } from '../wire/versions.ts'
import { call } from './call.ts'

const oneDevice = { access: 'projectAdmin', locates: 'device', params: byId } as const

const devices = {
  list: call('GET /device/list', {
    summary: "List the project's devices",
    access: 'projectAdmin',
    returns: z.array(wire.device),
  }),
  get: call('GET /device/:id', { summary: 'Read a device', ...oneDevice, returns: wire.device }),
  remove: call('DELETE /device/delete/:id', {
    summary: 'Delete a device',
    ...oneDevice,
    changes: true,
  }),
  add: call('POST /device/add', {
    summary: 'Add a device',
    access: 'projectAdmin',
    changes: true,
    heavy: true,
    form: wire.newDevice,
    check: validateNewDevice,
    returns: wire.addedDevice,
  }),
  confirmVariables: call('PUT /device/confirm/tables', {
    summary: "Confirm a new device's alarms, events and trends",
    access: 'projectAdmin',
    changes: true,
    heavy: true,
    body: deviceVariableEdits,
  }),
  edit: call('PUT /device/edit/:id', {
    summary: 'Edit a device',
    ...oneDevice,
    changes: true,
    body: wire.deviceEdit,
    check: validateDevice,
  }),
  uploadFiles: call('PUT /device/:id/fileupload', {
    summary: 'Upload new files of a device',
    ...oneDevice,
    changes: true,
    heavy: true,
    query: z.object({ dryRun: bit.optional() }),
    form: wire.newFiles,
    returns: wire.fileSummary,
  }),
}

const watchdog = {
  list: call('GET /adminmanager/watchdog/all', {
    summary: 'List when every device was last heard',
    access: 'superAdmin',
    returns: z.array(wire.watchdogEntry),
  }),
  get: call('GET /adminmanager/watchdog/:identificator', {
    summary: 'Read when a device was last heard',
    access: 'projectAdmin',
    locates: 'identificator',
    params: z.object({ identificator: id }),
    returns: wire.watchdogEntry,
  }),
}

const idents = {
  list: call('GET /adminmanager/idents/all', {
    summary: 'List the identificators in use',
    access: 'superAdmin',
    returns: z.array(wire.ident),
  }),
}

const reservations = {
  list: call('GET /identificators/list', {
    summary: 'List the id reservations',
    access: 'superAdmin',
    query: versionRequest,
    returns: z.array(wire.reservation),
  }),
  remove: call('DELETE /identificators/delete/:id', {
    summary: 'Delete an id reservation',
    access: 'superAdmin',
    params: byId,
  }),
  add: call('POST /identificators/add', {
    summary: 'Reserve an identificator',
    access: 'superAdmin',
    body: wire.reservationForm,
    check: validateNewReservation,
  }),
  edit: call('PUT /identificators/edit', {
    summary: 'Edit an id reservation',
    access: 'superAdmin',
    repeatable: true,
    body: wire.reservationForm,
    check: validateReservation,
  }),
}

/** Calls on devices and their identificators. */
export const deviceCalls = { devices, watchdog, idents, reservations }
