import {
  aboutRetention,
  type RetentionDays,
  type RetentionKey,
  type Sentence,
} from '@velin/sdk/internal'

const flags = { trendDays: '--trend-days', historyDays: '--history-days' } as const

/** The retention in force in a project. */
export interface Retention extends RetentionDays {
  /** Names the setting that gives a number, as in "the server's --trend-days, which is 400". */
  settingOf(key: RetentionKey): Sentence
}

/**
 * Whoever deletes by it takes `project` from `Project.fields`: the index may still hold a number
 * that has since been raised.
 */
export function retentionOf(settings: RetentionDays, project: Partial<RetentionDays>): Retention {
  return {
    trendDays: project.trendDays ?? settings.trendDays,
    historyDays: project.historyDays ?? settings.historyDays,
    settingOf(key) {
      const days = project[key]
      return days === undefined
        ? aboutRetention.ofServer({ flag: flags[key], days: settings[key] })
        : aboutRetention.ofProject({ field: key, days })
    },
  }
}
