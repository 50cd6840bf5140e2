import * as z from 'zod'
import * as wire from '../../wire/plant/alarms.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

export const activeAlarms = {
  list: call('GET /v1/alarms', {
    summary: 'List the active alarms, newest first',
    ...inProject,
    returns: z.array(wire.activeAlarm),
  }),
  watch: call('GET /v1/alarms/stream', {
    summary: 'Get the whole list of active alarms, and again whenever it changes',
    ...inProject,
    returns: { stream: wire.alarmList },
  }),
  watchChanges: call('GET /v1/alarms/changes/stream', {
    summary: 'Get every active alarm, and then those that change',
    ...inProject,
    returns: { stream: wire.alarmBatch },
  }),
  acknowledge: call('POST /v1/alarms/acknowledge', {
    summary: 'Acknowledge alarms',
    ...inProject,
    body: wire.acknowledgement,
    needs: ({ seen }: { seen?: object }) => seen !== undefined && 'seenRaises',
    returns: wire.alarmsChanged,
  }),
  shelve: call('POST /v1/alarms/shelve', {
    summary: 'Shelve alarms',
    ...inProject,
    body: wire.shelving,
    returns: wire.alarmsChanged,
  }),
  unshelve: call('POST /v1/alarms/unshelve', {
    summary: 'Unshelve alarms',
    ...inProject,
    body: wire.chosenAlarms,
    returns: wire.alarmsChanged,
  }),
}
