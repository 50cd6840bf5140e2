import * as z from 'zod'
import { validateBackgrounds, validateDisplay } from '../rules/displays.ts'
import { mappedDisplay } from '../wire/display-map.ts'
import * as wire from '../wire/displays.ts'
import { spelt } from '../wire/spelling.ts'
import { byId, file, id, repeated, text, trimmed } from '../wire/values.ts'
import { call } from './call.ts'

const oneDisplay = { access: 'projectAdmin', locates: 'display', params: byId } as const
const byName = z.object({ name: text })

const displays = {
  list: call('GET /display/list', {
    summary: "List the project's displays in their order",
    access: 'projectAdmin',
    returns: z.array(wire.displaySummary),
  }),
  get: call('GET /display/:id', {
    summary: 'Read a display',
    ...oneDisplay,
    returns: wire.display,
  }),
  show: call('GET /display/show/:id', {
    summary: 'Read a display for drawing',
    ...oneDisplay,
    returns: wire.shownDisplay,
  }),
  remove: call('DELETE /display/delete/:id', {
    summary: 'Delete a display',
    ...oneDisplay,
    changes: true,
  }),
  add: call('POST /display/add', {
    summary: 'Add a display',
    access: 'projectAdmin',
    changes: true,
    body: wire.newDisplay,
    check: validateDisplay,
    returns: byId,
  }),
  addFiles: call('POST /display/add/files', {
    summary: 'Upload display files',
    access: 'projectAdmin',
    changes: true,
    heavy: true,
    form: spelt({ files: repeated(file) }, { files: ['file'] }),
    returns: z.array(z.string()),
  }),
  edit: call('PUT /display/edit/:id', {
    summary: 'Edit a display',
    ...oneDisplay,
    changes: true,
    body: wire.displayEdit,
    check: validateDisplay,
  }),
  reorder: call('PUT /v1/displays/order', {
    summary: 'Reorder displays',
    access: 'projectAdmin',
    changes: true,
    repeatable: true,
    body: z.object({ displays: z.array(z.object({ id, order: z.number() })) }),
  }),
  map: call('GET /v1/displays/map', {
    summary: 'List where each display leads, and its devices, labels and alarms',
    access: 'projectAdmin',
    heavy: true,
    returns: z.array(mappedDisplay),
  }),
  missingVariables: call('GET /v1/displays/missing-variables', {
    summary: 'List the displays that are bound to variables which do not exist',
    access: 'projectAdmin',
    heavy: true,
    returns: z.array(z.object({ id, variables: z.array(z.string()) })),
  }),
}

const backgrounds = {
  upload: call('POST /display/upload/background/:projectId', {
    summary: 'Upload background images',
    access: 'projectAdmin',
    locates: 'project',
    changes: true,
    heavy: true,
    params: z.object({ projectId: id }),
    form: spelt({ files: repeated(file), subfolder: trimmed.optional() }, { files: ['file'] }),
    check: validateBackgrounds,
  }),
  list: call('GET /display/list/background', {
    summary: "List the project's background images",
    access: 'projectAdmin',
    returns: z.array(wire.background),
  }),
  remove: call('DELETE /display/background/delete', {
    summary: 'Delete a background image',
    access: 'projectAdmin',
    changes: true,
    body: byName,
  }),
  download: call('GET /v1/backgrounds/image', {
    summary: 'Read a background image',
    access: 'projectAdmin',
    query: byName,
    returns: { bytes: 'image/jpeg' },
  }),
}

/** Calls on displays and their backgrounds. */
export const displayCalls = { displays, backgrounds }
