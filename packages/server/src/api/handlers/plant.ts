import { randomBytes } from 'node:crypto'
import { type Contract, VelinError } from '@velin/sdk'
import { listAlarms, watchAlarmChanges, watchAlarms } from '../../plant/alarms/alarm-streams.ts'
import { acknowledgeAlarms, shelveAlarms, unshelveAlarms } from '../../plant/alarms/alarms.ts'
import { changeControls, readStatus, readStatuses } from '../../plant/devices/device-status.ts'
import {
  exportAlarmHistory,
  exportEventHistory,
  readAlarmHistory,
  readEventHistory,
} from '../../plant/history/history.ts'
import { listMessages, readSetup, sendTest } from '../../plant/notifications/notifications.ts'
import { exportTrends, readTrends } from '../../plant/trends/trends.ts'
import { listValues, watchValues } from '../../plant/values/values.ts'
import type { Handlers } from '../calls/handler.ts'

type Groups = 'values' | 'deviceStatus' | 'alarms' | 'events' | 'trends' | 'notifications'

export const liveHandlers: Handlers<Pick<Contract, Groups>> = {
  values: {
    list: ({ input, ...scope }) => listValues(scope, input),
    watch: ({ input, ...scope }) => watchValues(scope, input),
  },

  deviceStatus: {
    list: (scope) => readStatuses(scope),
    get: ({ input, ...scope }) => readStatus(scope, input.id),
    receiver: ({ settings }) => ({ udpPort: settings.udpPort }),

    async setKey({ input, ...scope }) {
      const key = input.key?.toLowerCase() ?? randomBytes(32).toString('hex')
      // No recording can have the new key, and unsigned datagrams may have pushed the order ahead.
      await changeControls(scope, input.id, { action: 'Gave a device a key' }, (before) => ({
        signing_key: key,
        resets: before.resets + Number(before.signing_key !== key),
      }))
      return { key }
    },

    removeKey: ({ input, ...scope }) =>
      changeControls(scope, input.id, { action: "Removed a device's key" }, () => ({
        signing_key: null,
      })),

    resetSequence: ({ input, ...scope }) =>
      changeControls(scope, input.id, { action: "Reset a device's sequence" }, ({ resets }) => ({
        resets: resets + 1,
      })),

    takeOutOfService({ input: { id, reason, until }, ...scope }) {
      if (until.getTime() <= Date.now())
        throw new VelinError('invalid', 'The end has to be in the future.')
      const intent = {
        action: 'Took a device out of service',
        detail: `${reason}, until ${until.toISOString()}`,
      }
      const row = { out_until: until.getTime(), out_reason: reason, out_by: scope.caller.username }
      return changeControls(scope, id, intent, () => row)
    },

    returnToService: ({ input, ...scope }) =>
      changeControls(scope, input.id, { action: 'Returned a device to service' }, () => ({
        out_until: null,
      })),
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
  },

  events: {
    history: ({ input, ...scope }) => readEventHistory(scope, input),
    exportCsv: ({ input, ...scope }) => exportEventHistory(scope, input),
  },

  trends: {
    read: ({ input, ...scope }) => readTrends(scope, input),
    exportCsv: ({ input, ...scope }) => exportTrends(scope, input),
  },

  notifications: {
    list: ({ input, ...scope }) => listMessages(scope, input),
    setup: readSetup,
    sendTest: ({ input, ...scope }) => sendTest(scope, input),
  },
}
