import { parseLogLine } from '@velin/sdk'
import { pick, projectKind } from '../../framework/find.ts'
import type { Binding, Host, Notice } from '../page.ts'
import type { Place, ProjectRef } from '../place.ts'
import { listProjects } from '../projects.ts'

/** A change is logged as it is stored. A line further from its revision is about another one. */
const sameChange = 5 * 60_000

/** What a line tells of. */
interface Subject {
  time: Date | undefined
  /** A failure that could not read the project's name gives its id. */
  project: string | number | undefined
  device: string | undefined
  revision: number | undefined
}

function wholeNumber(text = ''): number | undefined {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined
}

function subjectOf(line: string): Subject {
  const { time, fields } = parseLogLine(line)
  return {
    time: time ?? undefined,
    project: fields.project || wholeNumber(fields.projectId),
    device: fields.device || undefined,
    revision: wholeNumber(fields.revision),
  }
}

/** A project's name may have gone to another since, whose revisions have the same numbers. */
async function doubtAbout(
  { client }: Host,
  place: Place,
  loggedAt: Date | undefined,
): Promise<Notice | undefined> {
  if (place.kind !== 'revision' || !loggedAt || !(await client.supports('history.list'))) return
  const { project, revision } = place
  const [entry] = await client
    .forProject(project.id)
    .history.list({ before: revision + 1, limit: 1 })
  if (entry?.revision !== revision || Math.abs(+entry.time - +loggedAt) < sameChange) return
  const text = `Revision ${revision} is of another time than that line, so it may be another change.`
  return { text, tone: 'bad' }
}

async function follow(
  host: Host,
  { project, time }: Subject,
  placeIn: (project: ProjectRef) => Place,
): Promise<void> {
  if (project === undefined) {
    return host.flash({ text: 'This line does not name its project.', tone: 'warning' })
  }
  const { page } = host
  const found =
    typeof project === 'number'
      ? pick(await listProjects(host), String(project), projectKind)
      : await host.findProject(project)
  const place = placeIn(found)
  const doubt = await doubtAbout(host, place, time)
  if (host.page !== page) return
  host.go(place)
  if (doubt) host.flash(doubt)
}

/** The keys that lead from a line to its change and to its device. They are hinted where they work. */
export function leadBindings(host: Host, line: string | undefined): Binding[] {
  const subject = subjectOf(line ?? '')
  const { revision, device, time: around } = subject

  function lead(
    binding: Pick<Binding, 'keys' | 'help' | 'hint'>,
    field: 'revision' | 'device',
    placeIn: false | ((project: ProjectRef) => Place),
  ): Binding {
    if (!placeIn) {
      const notice = { text: `This line has no ${field}=.`, tone: 'warning' } as const
      return { ...binding, hint: undefined, run: () => host.flash(notice) }
    }
    const run = (): void => void follow(host, subject, placeIn).catch((error) => host.report(error))
    return { ...binding, run }
  }

  return [
    lead(
      { keys: ['R'], help: 'The change of a line with revision=', hint: 'revision' },
      'revision',
      revision !== undefined && ((project) => ({ kind: 'revision', project, revision })),
    ),
    lead(
      { keys: ['t'], help: "The timeline of a line's device, around that time", hint: 'timeline' },
      'device',
      device !== undefined && ((project) => ({ kind: 'timeline', project, device, around })),
    ),
    lead(
      { keys: ['L'], help: "Only the lines of a line's device, around that time" },
      'device',
      device !== undefined && ((project) => ({ kind: 'logs', project, device, around })),
    ),
  ]
}
