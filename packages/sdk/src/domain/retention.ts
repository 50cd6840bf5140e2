/** How many days of each kind of recording are kept. 0 is for ever. */
export interface RetentionDays {
  /** Trend samples. */
  trendDays: number
  /** Alarms, events, messages and the notes of timelines. */
  historyDays: number
}

export type RetentionKey = keyof RetentionDays

export const retentionKeys = ['trendDays', 'historyDays'] as const

export const longestRetention = 36_500

/** A project's own days. Null hands one back to the server, and one that is absent stays. */
export type RetentionEdit = { [Key in RetentionKey]?: number | null }

/** The days that a project has set for itself. Only those are stored and exported. */
export function ownRetention({ trendDays, historyDays }: RetentionEdit): Partial<RetentionDays> {
  return {
    ...(typeof trendDays === 'number' && { trendDays }),
    ...(typeof historyDays === 'number' && { historyDays }),
  }
}

/** Whether `after` deletes what `before` kept. */
export function isShorter(before: number, after: number): boolean {
  return after !== 0 && (before === 0 || after < before)
}
