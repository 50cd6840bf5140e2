import type { Diagnosis, TimelineEntry } from '@velin/sdk'
import { entryText, isAbnormal } from '@velin/sdk/internal'
import { requireFeature } from '../../framework/require.ts'
import { formatTime } from '../../output/time.ts'
import { askTime } from '../ask-time.ts'
import { briefTime, timeColumn } from '../brief-time.ts'
import { keysOfDevice } from '../device-leads.ts'
import type { Binding, Host } from '../page.ts'
import { ListPage, type ListSpec, onEnter } from '../pages/list-page.tsx'
import { TextPage } from '../pages/text-page.tsx'
import type { Places } from '../place.ts'
import { findingsOf } from './findings.ts'
import { mendsOf, offerMends } from './mends.ts'

/** What a timeline is of, and what was last read of it. */
export type Subject = Places['timeline'] & { diagnosis?: Diagnosis }

const refreshEvery = 3000

/** The change that is blamed, or else what lies nearest to the time that was asked about. */
export function entryToStartAt(
  { findings, timeline, silence }: Diagnosis,
  around: Date | undefined,
): TimelineEntry | undefined {
  const blamed = findings.find(({ by }) => by?.revision !== undefined)?.by?.revision
  const change = timeline.find(({ revision }) => revision !== undefined && revision === blamed)
  const time = (around ?? silence?.from)?.getTime()
  if (change || time === undefined) return change ?? timeline.at(-1)
  const distance = (entry: TimelineEntry): number => Math.abs(entry.time.getTime() - time)
  return timeline.toSorted((a, b) => distance(a) - distance(b))[0]
}

function findingBindings(host: Host, subject: Subject, selected?: TimelineEntry): Binding[] {
  const { project, diagnosis } = subject
  if (!diagnosis) return []
  const mends = mendsOf(diagnosis)
  const revision = selected?.revision ?? mends.find(({ action }) => action === 'undo')?.revision

  function undo(): void {
    if (revision !== undefined) host.go({ kind: 'undo', project, revision })
    else host.flash({ text: 'No change is selected, and none is to blame.' })
  }

  function showFindings(of: Diagnosis): void {
    const remarks = findingsOf(of, formatTime, { withCommands: true })
    const paragraphs = remarks.map(({ mark, ...remark }) => ({ ...remark, label: mark }))
    host.open(new TextPage(host, 'Findings', paragraphs))
  }

  return [
    {
      keys: ['m'],
      hint: mends.length > 0 ? 'mend' : undefined,
      help: 'Run what would mend it, once confirmed',
      run: () => offerMends(host, diagnosis),
    },
    {
      keys: ['u'],
      hint: revision === undefined ? undefined : `undo ${revision}`,
      help: 'Undo the selected change, or else the one that is to blame',
      run: undo,
    },
    {
      keys: ['f'],
      hint: 'findings',
      help: 'The findings in full, with their commands',
      run: () => showFindings(diagnosis),
    },
  ]
}

function deviceBindings(host: Host, subject: Subject, selected?: TimelineEntry): Binding[] {
  const { project, device, diagnosis } = subject
  const own = { project, shortname: device, id: diagnosis?.deviceId }
  const logs = { kind: 'logs', project, device, around: selected?.time ?? subject.around } as const
  const help = 'Its log lines, around the selected entry'
  return [
    ...(host.admin.superAdmin
      ? [{ keys: ['L'], hint: 'log', help, run: () => host.go(logs) }]
      : []),
    ...keysOfDevice(host, own, { but: ['t', 'd', 'L'] }),
  ]
}

/** The entries of a device's timeline, oldest first, each leading to what it tells of. */
export function timelineList(host: Host, subject: Subject): ListPage<TimelineEntry> {
  const { project } = subject
  const client = host.client.forProject(project.id)
  const at = (time: Date): string => briefTime(host, time)
  let isPlaced = false

  async function load(signal: AbortSignal): Promise<TimelineEntry[]> {
    await requireFeature(client, 'why.get', 'tell why a device is silent')
    const { device, around, diagnosis: known } = subject
    // By its id it stays the same device, also when it is renamed.
    const which = known ? { deviceId: known.deviceId } : { device }
    const diagnosis = await client.why.get({ ...which, around }, { signal })
    if (around !== subject.around) return load(signal)
    Object.assign(subject, { diagnosis, device: diagnosis.device })
    if (!isPlaced) {
      page.model.setRows(diagnosis.timeline)
      page.model.select(entryToStartAt(diagnosis, around)?.key)
      isPlaced = true
    }
    return diagnosis.timeline
  }

  function lookAround(time: Date | undefined): void {
    subject.around = time
    isPlaced = false
    page.show()
  }

  function showWhole(entry: TimelineEntry): void {
    const text = entryText(entry, formatTime)
    host.open(new TextPage(host, formatTime(entry.time), [{ text }]))
  }

  function leadOf(entry: TimelineEntry): { name: string; go(): void } | undefined {
    const { revision, messageId: id, variable, kind, time: around } = entry
    const lead = (name: string, place: Parameters<Host['go']>[0]) => ({
      name,
      go: () => host.go(place),
    })
    if (revision !== undefined) return lead('the change', { kind: 'revision', project, revision })
    if (id !== undefined) return lead('the message', { kind: 'message', project, id })
    if (variable) return lead('its trend', { kind: 'trend', project, variable, around })
    const isLogged = kind === 'refusals' || kind === 'failedPolls'
    if (!isLogged || !host.admin.superAdmin) return undefined
    return lead('the log', { kind: 'logs', project, device: subject.device, around })
  }

  const spec: ListSpec<TimelineEntry> = {
    get title() {
      return `Why ${subject.device}`
    },
    columns: [
      timeColumn(host, (entry) => entry.time),
      {
        header: 'What happened',
        value: (entry) => entryText(entry, at),
        tone: (entry) => (isAbnormal(entry) ? 'warning' : undefined),
      },
    ],
    keyOf: ({ key }) => key,
    load,
    refreshEvery,
    empty: 'Nothing was recorded of it in this time. @ looks at another.',
    actions: [
      onEnter('open', 'The change, the trend, the message or the log that it tells of', (entry) => {
        const lead = leadOf(entry)
        return lead ? lead.go() : showWhole(entry)
      }),
      { keys: ['d'], help: 'The whole entry', run: showWhole },
    ],
    bindings: () => [
      ...findingBindings(host, subject, page.model.selected),
      ...deviceBindings(host, subject, page.model.selected),
      {
        keys: ['@'],
        help: 'Look around another time',
        run: () => void askTime(host).then((time) => time && lookAround(time)),
      },
      { keys: ['.'], help: 'Look at the present', run: () => lookAround(undefined) },
    ],
    status: () => [
      { text: project.name, tone: 'muted' },
      ...(subject.around ? [{ text: `around ${at(subject.around)}` }] : []),
    ],
    footnote(entry) {
      const lead = entry && leadOf(entry)
      const { from, to } = subject.diagnosis ?? {}
      const span = from && to && `From ${at(from)} to ${at(to)}.`
      return span
        ? { text: lead ? `${span} Enter opens ${lead.name}.` : span, tone: 'muted' }
        : undefined
    },
  }
  const page: ListPage<TimelineEntry> = new ListPage(host, spec)
  return page
}
