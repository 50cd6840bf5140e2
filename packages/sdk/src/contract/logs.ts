import * as z from 'zod'
import {
  type FollowQuery,
  followQuery,
  type LogQuery,
  logBatch,
  logFile,
  logNames,
  logNamesQuery,
  logPage,
  logQuery,
} from '../wire/logs.ts'
import { text } from '../wire/values.ts'
import { call } from './call.ts'

const byFile = z.object({ file: text })

/** The call that came with the later members of a search. */
export const laterLogs = 'logs.names'

/** Whether a query has a member that a server without `laterLogs` would ignore. */
export function isLaterLogQuery(query: LogQuery | FollowQuery): boolean {
  const { until, matchAll, zone, selector, project, contextBefore, contextAfter, devices } = query
  const hasPattern = devices?.some((name) => /[*?]/.test(name))
  const allFiles = 'allFiles' in query && query.allFiles
  const members = [until, matchAll, zone, selector, project, contextBefore, contextAfter]
  return [...members, hasPattern, allFiles, query.earlierNames].some(Boolean)
}

const needs = (query: LogQuery | FollowQuery): string | false => isLaterLogQuery(query) && laterLogs

const logs = {
  list: call('GET /adminmanager/logs/all', {
    summary: 'List the log files',
    access: 'superAdmin',
    returns: z.array(logFile),
  }),
  download: call('GET /adminmanager/logs/:file', {
    summary: 'Read a whole log file',
    access: 'superAdmin',
    params: byFile,
    returns: { bytes: 'text/plain; charset=utf-8' },
  }),
  remove: call('DELETE /adminmanager/logs/:file', {
    summary: 'Delete a log file',
    access: 'superAdmin',
    params: byFile,
  }),
  search: call('GET /v1/logs/search', {
    summary: 'Search a log backwards or forwards, a page at a time',
    access: 'superAdmin',
    query: logQuery,
    needs,
    returns: { stream: logPage },
  }),
  follow: call('GET /v1/logs/follow', {
    summary: 'Follow a log from a cursor',
    access: 'superAdmin',
    query: followQuery,
    needs,
    returns: { stream: logBatch },
  }),
  names: call('GET /v1/logs/names', {
    summary: "Check a log filter's devices and labels",
    access: 'superAdmin',
    query: logNamesQuery,
    returns: logNames,
  }),
}

/** Calls on the server's log files. */
export const logCalls = { logs }
