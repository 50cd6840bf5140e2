import * as z from 'zod'
import { validateDatabase } from '../rules/projects.ts'
import type { Decoded } from '../wire/decoded.ts'
import { project } from '../wire/projects.ts'
import { byId, flag, id, time } from '../wire/values.ts'
import { call } from './call.ts'

const backupSummary = z.object({
  /** When the backup was taken, and by which version of Velin. */
  time,
  version: z.string(),
  projects: z.array(z.string()),
  accounts: z.number(),
})
/** What a backup holds. */
export type BackupSummary = Decoded<typeof backupSummary>

const archive = z.object({
  id,
  name: z.string(),
  database: z.string(),
  deletedAt: time,
  deletedBy: z.string(),
})
/** A deleted project. Its id is the one that the project had. */
export type Archive = Decoded<typeof archive>

const backupFile = { bytes: 'application/gzip' }

const backups = {
  download: call('GET /v1/backup', {
    summary: 'Take a backup of the whole server',
    access: 'superAdmin',
    heavy: true,
    alone: true,
    returns: backupFile,
  }),
  check: call('POST /v1/backup/check', {
    summary: 'Check a backup as a restore would, and change nothing',
    access: 'superAdmin',
    heavy: true,
    upload: backupFile,
    returns: backupSummary,
  }),
  restore: call('POST /v1/backup/restore', {
    summary: 'Check a backup, and then replace everything on the server with it',
    access: 'superAdmin',
    heavy: true,
    alone: true,
    upload: backupFile,
    returns: backupSummary,
  }),
}

const archives = {
  list: call('GET /v1/archives', {
    summary: 'List the deleted projects',
    access: 'superAdmin',
    returns: z.array(archive),
  }),
  restore: call('POST /v1/archives/:id/restore', {
    summary: 'Bring a deleted project back',
    access: 'superAdmin',
    heavy: true,
    params: byId,
    query: z.object({
      database: z.string().optional().describe('If its own has been taken since'),
    }),
    check: validateDatabase,
    returns: project,
  }),
  remove: call('DELETE /v1/archives/:id', {
    summary: "Erase a deleted project's archive for good",
    access: 'superAdmin',
    heavy: true,
    params: byId,
  }),
}

const monitoring = {
  ready: call('GET /v1/ready', {
    summary: 'Check that the server has started and can reach its database',
    access: 'anyone',
    query: z.object({
      active: flag.optional().describe('Answer 503 unless this is the active server'),
    }),
    returns: z.object({ status: z.literal('ready'), active: z.boolean() }),
  }),
  metrics: call('GET /v1/metrics', {
    summary: 'Read the metrics for Prometheus',
    access: 'superAdmin',
    returns: { bytes: 'text/plain; version=0.0.4; charset=utf-8' },
  }),
}

/** Calls that back up, restore and watch over the server. */
export const operationCalls = { backups, archives, monitoring }
