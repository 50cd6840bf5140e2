/** What decides an active alarm's place in a list. */
export interface RankedAlarm {
  deviceId: number
  alarm: { raisedAt: Date; code: number | null }
}

/** The order of active alarms, in the server's lists and in those that a client keeps: newest first. */
export function inAlarmOrder(a: RankedAlarm, b: RankedAlarm): number {
  return (
    b.alarm.raisedAt.getTime() - a.alarm.raisedAt.getTime() ||
    a.deviceId - b.deviceId ||
    (a.alarm.code ?? 0) - (b.alarm.code ?? 0)
  )
}
