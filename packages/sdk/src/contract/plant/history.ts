import * as z from 'zod'
import * as wire from '../../wire/plant/history.ts'
import { call } from '../call.ts'
import { choosing, csv, exporting, inProject } from './traits.ts'

export const alarmHistory = {
  history: call('GET /v1/alarms/history', {
    summary: 'Read the alarm history, newest first',
    ...inProject,
    ...choosing(wire.alarmHistoryQuery),
    returns: z.array(wire.alarmLogEntry),
  }),
  exportCsv: call('GET /v1/alarms/history/csv', {
    summary: 'Export the alarm history',
    ...inProject,
    ...exporting(wire.alarmExport),
    returns: csv,
  }),
}

export const events = {
  history: call('GET /v1/events', {
    summary: 'Read the event history, newest first',
    ...inProject,
    ...choosing(wire.historyQuery),
    returns: z.array(wire.eventLogEntry),
  }),
  exportCsv: call('GET /v1/events/csv', {
    summary: 'Export the event history',
    ...inProject,
    ...exporting(wire.historyFilter),
    returns: csv,
  }),
}
