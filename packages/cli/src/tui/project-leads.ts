import type { Host } from './page.ts'
import type { RowAction } from './pages/list-page.tsx'
import type { ProjectRef } from './place.ts'

const leads = [
  { kind: 'alarms', key: 'A', hint: 'alarms', help: 'Its active alarms' },
  { kind: 'watchdog', key: 'w', hint: 'watchdog', help: 'Its devices, the silent ones first' },
  { kind: 'outbox', key: 'm', hint: 'messages', help: 'Its messages, sent or not' },
  { kind: 'values', key: 'v', hint: undefined, help: 'Its live values' },
  { kind: 'history', key: 'H', hint: undefined, help: 'Its history of changes' },
  { kind: 'logs', key: 'L', hint: undefined, help: 'Its log lines' },
] as const

/** The keys that lead on from a row that is about a project. */
export function projectLeads<Row>(
  host: Host,
  projectOf: (row: Row) => ProjectRef | undefined,
): RowAction<Row>[] {
  return leads
    .filter(({ kind }) => kind !== 'logs' || host.admin.superAdmin)
    .map(({ kind, key, hint, help }) => ({
      keys: [key],
      hint,
      help,
      run(row: Row): void {
        const project = projectOf(row)
        if (project) host.go({ kind, project })
        else host.flash({ text: 'This row is about no project.' })
      },
    }))
}
