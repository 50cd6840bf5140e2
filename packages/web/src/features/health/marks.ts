import { type Overview, type Priority, type ProjectOverview, priorities } from '@velin/sdk'
import type { useTexts } from './texts.ts'

type Texts = ReturnType<typeof useTexts>

/** One thing that keeps a project from being in order, and the page that shows it. */
export interface Mark {
  sign: { priority: Priority } | { icon: 'device' | 'quiet' | 'message' | 'setUp' }
  text: string
  to: string
}

export function marksOf({ id, alarms, devices, messages }: ProjectOverview, t: Texts): Mark[] {
  const marks: Mark[] = []
  const live = `/project/${id}/live`
  const priority = priorities.find((one) => alarms?.[one])
  if (alarms && priority) {
    const count = priorities.reduce((sum, one) => sum + alarms[one], 0)
    const waiting = alarms.unacknowledged > 0 ? ` (${alarms.unacknowledged} ${t.waiting})` : ''
    marks.push({ sign: { priority }, text: `${t.alarms}: ${count}${waiting}`, to: live })
  }
  for (const trouble of ['silent', 'neverHeard', 'partlyRead'] as const) {
    if (!devices?.[trouble]) continue
    const [first, ...others] = devices.first[trouble].map(({ shortname }) => shortname)
    const isOne = first !== undefined && others.length === 0
    const filter = isOne ? `?devices.q=${encodeURIComponent(first)}` : '?devices.sort=status'
    const text = `${t[trouble]}: ${isOne ? first : devices[trouble]}`
    // The list of devices calls one that is partly read active. Its alarm tells what is missing.
    const to = trouble === 'partlyRead' ? live : `/project/edit/${id}${filter}`
    marks.push({ sign: { icon: 'device' }, text, to })
  }
  // A shelved overflow is not "in order". A suppressed alarm is, as its machine is meant to stand.
  const counted = [
    ['quiet', t.shelved, alarms?.shelved, live],
    ['quiet', t.outOfService, devices?.outOfService, `/project/edit/${id}?devices.sort=status`],
    ['message', t.failing, messages?.stillFailing, `${live}/notifications`],
  ] as const
  for (const [icon, name, count, to] of counted) {
    if (count) marks.push({ sign: { icon }, text: `${name}: ${count}`, to })
  }
  return marks
}

/** What keeps an answer from being an all-clear. */
export function doubtOf(
  { server }: Pick<Overview, 'server'>,
  project: ProjectOverview,
  t: Texts,
): string | null {
  const [need] = server?.needs ?? []
  return project.unreadable ?? (need === undefined ? null : t.serverNeeds(need))
}
