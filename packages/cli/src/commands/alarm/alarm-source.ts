import { type ActiveAlarm, followAlarms, followAllAlarms, readAcrossProjects } from '@velin/sdk'
import { newestAlarmsFirst } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import { allProjects, type Unread } from '../../status/all-projects.ts'
import { type Narrowing, narrowedBy } from './narrowing.ts'
import { narrowedAcross } from './narrowing-all.ts'
import { type AlarmNow, withPresentValues } from './present-values.ts'

/** It names its project only in a list of several. */
export type ListedAlarm = ActiveAlarm & { projectId?: number; projectName?: string }
export type ShownAlarm = ListedAlarm & AlarmNow

export interface AlarmListing {
  /** Newest first. */
  rows: ListedAlarm[]
  unread: Unread
}

/** The active alarms of one project, or of all. */
export interface AlarmSource {
  isAll: boolean
  /** Whether an alarm is among those asked for. Without it, all are. */
  passes: ((alarm: ListedAlarm) => boolean) | undefined
  read(signal: AbortSignal): Promise<AlarmListing>
  follow(signal: AbortSignal): AsyncIterable<AlarmListing>
  withValues(alarms: ListedAlarm[], signal: AbortSignal): Promise<ShownAlarm[]>
}

const requireAlarms = (context: Context): Promise<void> =>
  context.require('alarms.list', 'show active alarms')

export async function ofOneProject(context: Context, narrowing: Narrowing): Promise<AlarmSource> {
  const { client } = await context.project()
  await requireAlarms(context)
  return {
    isAll: false,
    passes: await narrowedBy(context, client, narrowing),
    read: async (signal) => ({ rows: await client.alarms.list({}, { signal }), unread: [] }),
    async *follow(signal) {
      for await (const rows of followAlarms(client.alarms, { signal })) yield { rows, unread: [] }
    },
    withValues: (alarms, signal) => withPresentValues(client, alarms, signal),
  }
}

export async function ofAllProjects(context: Context, narrowing: Narrowing): Promise<AlarmSource> {
  const { client } = context
  const projects = await allProjects(context)
  await requireAlarms(context)
  const { passes, unread: unnamed } = await narrowedAcross(context, projects, narrowing)
  const alsoUnnamed = (unread: Unread): Unread => [
    ...unread,
    ...unnamed.filter((one) => !unread.some(({ projectId }) => projectId === one.projectId)),
  ]
  return {
    isAll: true,
    passes,
    async read(signal) {
      const { rows, unread } = await readAcrossProjects(client, projects, ({ alarms }) =>
        alarms.list({}, { signal }),
      )
      return { rows: newestAlarmsFirst(rows), unread: alsoUnnamed(unread) }
    },
    async *follow(signal) {
      const lists = followAllAlarms(client, { signal, listProjects: () => context.projects() })
      for await (const { rows, unread } of lists) yield { rows, unread: alsoUnnamed(unread) }
    },
    async withValues(alarms, signal) {
      const ids = new Set(alarms.flatMap(({ projectId }) => projectId ?? []))
      const owners = [...ids].map((id) => ({ id, name: '' }))
      const { rows } = await readAcrossProjects(client, owners, (scoped, { id }) => {
        const own = alarms.filter(({ projectId }) => projectId === id)
        return withPresentValues(scoped, own, signal)
      })
      const keyOf = ({ projectId, alarmId }: ListedAlarm): string => `${projectId} ${alarmId}`
      const values = new Map(rows.map((row) => [keyOf(row), row.present]))
      return alarms.map((alarm) => ({ ...alarm, present: values.get(keyOf(alarm)) ?? null }))
    },
  }
}
