import type { Overview, ProjectOverview } from '@velin/sdk'
import type { Notice } from '../page.ts'
import type { Place } from '../place.ts'

/** Where to look first in a project. */
export function gravestOf(project: ProjectOverview): Place {
  const { needs, alarms, devices } = project
  if (needs.includes('alarms')) return { kind: 'alarms', project }
  if (needs.includes('devices')) return { kind: 'watchdog', project }
  if (needs.includes('messages')) return { kind: 'outbox', project, unsent: true }
  if (alarms?.first) return { kind: 'alarms', project }
  return { kind: devices?.partlyRead ? 'watchdog' : 'project', project }
}

/** What each tab says while another view is in front. */
export function badgesOf(
  overview: Overview | undefined,
): Record<'status' | 'watchdog' | 'alarms' | 'outbox', Notice | undefined> {
  const projects = overview?.projects ?? []
  function badge(
    what: string,
    tone: Notice['tone'],
    count: (project: ProjectOverview) => number | null | undefined,
  ): Notice | undefined {
    const sum = projects.reduce((total, project) => total + (count(project) ?? 0), 0)
    return sum > 0 ? { text: `(${sum} ${what})`, tone } : undefined
  }
  const server: Notice = { text: '(server)', tone: 'bad' }
  return {
    status: overview?.server?.needs.length
      ? server
      : badge('not read', 'bad', ({ unreadable }) => Number(unreadable !== null)),
    watchdog:
      badge('silent', 'bad', ({ devices }) => devices && devices.silent + devices.neverHeard) ??
      badge('partly read', 'warning', ({ devices }) => devices?.partlyRead),
    alarms: badge('to ack', 'bad', ({ alarms }) => alarms?.unacknowledged),
    outbox: badge(
      'failing',
      'bad',
      ({ messages }) => messages && messages.stillFailing + messages.late,
    ),
  }
}
