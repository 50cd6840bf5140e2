import * as z from 'zod'
import * as wire from '../wire/changes.ts'
import { patterns } from '../wire/choice.ts'
import { byId, flag, id, text, time } from '../wire/values.ts'
import { call } from './call.ts'

const heavy = { access: 'projectAdmin', heavy: true } as const
const reported = { ...heavy, returns: { stream: wire.changeReport } } as const
const withFiles = z.object({ files: wire.filesWithPaths, ...wire.consent.shape })
const withFolder = withFiles.extend({
  prune: flag.optional(),
  force: flag.optional(),
  env: text.optional(),
  source: text.optional(),
  message: text.optional(),
  overwrite: flag.optional(),
  drift: flag.optional(),
  remember: flag.optional(),
  /** No part of the folder is left out, so with no file of a template it has none. */
  allFiles: flag.optional(),
})

const changes = {
  uploadDevices: call('POST /v1/devices/upload', {
    summary: 'Upload devices',
    ...reported,
    form: withFiles.extend({
      ...wire.newDeviceDefaults.shape,
      /** No file of the folder is left out, so a row with a template and no file is a device. */
      allFiles: flag.optional(),
    }),
  }),
  replaceDeviceFiles: call('POST /v1/devices/:id/files', {
    summary: 'Upload new files of a device, with their plan',
    ...heavy,
    locates: 'device',
    params: byId,
    form: withFiles.extend({ compare: flag.optional(), keep: flag.optional() }),
    returns: wire.filesOutcome,
  }),
  planDeviceRemoval: call('POST /v1/devices/removal-plan', {
    summary: 'Show what deleting devices would do',
    ...heavy,
    repeatable: true,
    reads: true,
    body: z.object({ ids: z.array(id) }),
    returns: wire.plan,
  }),
  uploadDisplays: call('POST /v1/displays/upload', {
    summary: 'Upload displays',
    ...reported,
    form: withFiles.extend({ images: wire.filesWithPaths }),
  }),
  apply: call('POST /v1/apply', {
    summary: 'Apply a project folder',
    ...reported,
    form: withFolder,
  }),
  applyAsNew: call('POST /v1/projects/apply', {
    summary: 'Add a project from its folder, and become its admin',
    ...reported,
    access: 'admin',
    form: withFolder,
  }),
  export: call('GET /v1/export', {
    summary: 'Export the project folder as a zip',
    ...heavy,
    // A project that has another environment refuses. An empty one stands for none.
    query: z.object({ env: text.optional() }),
    returns: { bytes: 'application/zip' },
  }),
}

const subject = z.object({
  kind: wire.recordKind.optional(),
  id: id.optional(),
  /** A name that the record has or once had, in which `*` and `?` match. */
  name: text.optional(),
  /** Only what changed in these, by full names that they have or once had, or by patterns. */
  variables: patterns,
})

const historyQuery = subject.extend({
  /** Only the changes of these admins, by usernames or patterns. */
  authors: patterns,
  since: time.optional(),
  until: time.optional(),
  before: id.optional(),
  limit: id.pipe(z.number().min(1).max(200)).optional(),
  /** A change of up to so many records lists them all. A larger one lists 20. */
  wholeUpTo: id.pipe(z.number().max(100)).optional(),
})

/** An older server would ignore these, and answer with every change. */
function needs({ variables, authors, since, until }: z.output<typeof historyQuery>) {
  return Boolean(variables?.length || authors?.length || since || until) && 'historyFilters'
}

const history = {
  list: call('GET /v1/history', {
    summary: "List the project's changes, newest first",
    ...heavy,
    query: historyQuery,
    needs,
    returns: z.array(wire.historyEntry),
  }),
  get: call('GET /v1/history/:revision', {
    summary: 'Read one change in full',
    ...heavy,
    params: z.object({ revision: id }),
    query: subject.extend({ pictures: flag.optional() }),
    needs,
    returns: wire.historyEntry,
  }),
  planUndo: call('GET /v1/undo', {
    summary: 'Show what an undo would do',
    ...heavy,
    query: z.object({ revision: id.optional(), pictures: flag.optional() }),
    returns: wire.undoPlan,
  }),
  undo: call('POST /v1/undo', {
    summary: 'Undo a change, by default your own latest',
    ...heavy,
    body: z.object({ revision: id.optional(), expect: z.string().optional() }),
    returns: wire.undoPlan,
  }),
  undoTo: call('POST /v1/undo-to', {
    summary: 'Undo all that came after a revision',
    ...heavy,
    body: z.object({ revision: id, ...wire.consent.omit({ yes: true }).shape }),
    returns: wire.undoPlan,
  }),
}

const sources = {
  list: call('GET /v1/sources', {
    summary: 'List the sources whose baselines the server keeps',
    access: 'projectAdmin',
    returns: z.array(wire.folderSource),
  }),
  forget: call('DELETE /v1/sources', {
    summary: "Forget a source's baseline",
    access: 'projectAdmin',
    changes: true,
    query: z.object({ name: text }),
  }),
}

/** Calls that upload, plan, apply and undo changes. */
export const changeCalls = { changes, history, sources }
