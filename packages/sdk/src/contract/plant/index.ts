import { alarmReport } from './alarm-report.ts'
import { activeAlarms } from './alarms.ts'
import { deviceStatus } from './device-status.ts'
import { alarmHistory, events } from './history.ts'
import { notifications } from './notifications.ts'
import { alarmReplay } from './replay.ts'
import { trends } from './trends.ts'
import { values } from './values.ts'

const alarms = { ...activeAlarms, ...alarmHistory, ...alarmReport, ...alarmReplay }

/** Calls on values, alarms, events, trends and notifications. */
export const liveCalls = { values, deviceStatus, alarms, events, trends, notifications }
