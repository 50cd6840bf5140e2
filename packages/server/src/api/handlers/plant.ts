import type { Contract } from '@velin/sdk'
import { reportAlarms } from '../../plant/alarm-report/alarm-report.ts'
import { exportAlarmHistory, readAlarmHistory } from '../../plant/alarms/alarm-history.ts'
import { listAlarms, watchAlarmChanges, watchAlarms } from '../../plant/alarms/alarm-streams.ts'
import { acknowledgeAlarms, shelveAlarms, unshelveAlarms } from '../../plant/alarms/alarms.ts'
import {
  removeKey,
  resetSequence,
  returnToService,
  setKey,
  takeOutOfService,
} from '../../plant/devices/controls.ts'
import { readStatus, readStatuses } from '../../plant/devices/device-status.ts'
import { inspectVariable, testRead } from '../../plant/devices/test-read.ts'
import { listWatchdog, readWatchdogEntry } from '../../plant/devices/watchdog.ts'
import { exportEventHistory, readEventHistory } from '../../plant/events/event-history.ts'
import { listMessages, readSetup, sendTest } from '../../plant/notifications/notifications.ts'
import { replayAlarms } from '../../plant/replay/replay.ts'
import { readMarks } from '../../plant/trends/marks/marks.ts'
import { exportTable, readTable } from '../../plant/trends/tables/tables.ts'
import { exportTrends, readTrends } from '../../plant/trends/trends.ts'
import { listValues, watchValues } from '../../plant/values/values.ts'
import type { Handlers } from '../calls/handler.ts'

type Groups =
  | 'values'
  | 'deviceStatus'
  | 'polling'
  | 'watchdog'
  | 'alarms'
  | 'events'
  | 'trends'
  | 'notifications'

export const plantHandlers: Handlers<Pick<Contract, Groups>> = {
  values: {
    list: ({ input, ...scope }) => listValues(scope, input),
    watch: ({ input, ...scope }) => watchValues(scope, input),
  },

  deviceStatus: {
    list: (scope) => readStatuses(scope),
    get: ({ input, ...scope }) => readStatus(scope, input.id),
    receiver: ({ settings }) => ({ udpPort: settings.udpPort }),
    setKey: ({ input, ...scope }) => setKey(scope, input),
    removeKey: ({ input, ...scope }) => removeKey(scope, input.id),
    resetSequence: ({ input, ...scope }) => resetSequence(scope, input.id),
    takeOutOfService: ({ input, ...scope }) => takeOutOfService(scope, input),
    returnToService: ({ input, ...scope }) => returnToService(scope, input.id),
  },

  polling: {
    test: ({ input, ...scope }) => testRead(scope, input.id),
    inspect: ({ input, ...scope }) => inspectVariable(scope, input),
  },

  watchdog: {
    list: listWatchdog,
    get: ({ input, ...scope }) => readWatchdogEntry(scope, input.identificator),
  },

  alarms: {
    list: listAlarms,
    watch: watchAlarms,
    watchChanges: watchAlarmChanges,
    acknowledge: ({ input, ...scope }) => acknowledgeAlarms(scope, input),
    shelve: ({ input, ...scope }) => shelveAlarms(scope, input),
    unshelve: ({ input, ...scope }) => unshelveAlarms(scope, input),
    history: ({ input, ...scope }) => readAlarmHistory(scope, input),
    exportCsv: ({ input, ...scope }) => exportAlarmHistory(scope, input),
    replay: ({ input, ...scope }) => replayAlarms(scope, input),
    report: ({ input, ...scope }) => reportAlarms(scope, input),
  },

  events: {
    history: ({ input, ...scope }) => readEventHistory(scope, input),
    exportCsv: ({ input, ...scope }) => exportEventHistory(scope, input),
  },

  trends: {
    read: ({ input, ...scope }) => readTrends(scope, input),
    exportCsv: ({ input, ...scope }) => exportTrends(scope, input),
    table: ({ input, ...scope }) => readTable(scope, input),
    marks: ({ input, ...scope }) => readMarks(scope, input, { withChanges: true }),
    exportTable: ({ input, ...scope }) => exportTable(scope, input),
  },

  notifications: {
    list: ({ input, ...scope }) => listMessages(scope, input),
    setup: readSetup,
    sendTest: ({ input, ...scope }) => sendTest(scope, input),
  },
}
