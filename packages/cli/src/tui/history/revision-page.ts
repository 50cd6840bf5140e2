import type { HistoryEntry } from '@velin/sdk'
import { exactThing } from '@velin/sdk/internal'
import { entryLines } from '../../changes/entry-lines.ts'
import { requireFeature } from '../../framework/require.ts'
import type { Binding, Host, Page } from '../page.ts'
import type { RowAction } from '../pages/list-page.tsx'
import type { Places, ProjectRef } from '../place.ts'
import { ReportPage } from './report-page.tsx'

function openTimeline(host: Host, project: ProjectRef, entry: HistoryEntry): void {
  const { differences, omitted, time: around } = entry
  const devices = differences.map(exactThing).filter(({ kind }) => kind === 'device')
  const go = (device: string): void => host.go({ kind: 'timeline', project, device, around })
  const [first] = devices
  if (devices.length > 1 || omitted > 0) {
    const label = 'The timeline of which device? '
    void host
      .question({ label, text: first?.name ?? '', parse: (text) => text.trim() })
      .then((name) => name && go(name))
  } else if (first) go(first.name)
  else host.flash({ text: 'This change is of no device.' })
}

/** What can be done with a revision, in the list and on its own page. */
export function revisionActions(host: Host, project: ProjectRef): RowAction<HistoryEntry>[] {
  return [
    {
      keys: ['u'],
      hint: 'undo',
      help: 'Take this change back: shows the plan, and asks',
      run: ({ revision }) => host.go({ kind: 'undo', project, revision }),
    },
    {
      keys: ['U'],
      help: 'Take back all that came after this change: shows the plan, and asks',
      run: ({ revision }) => host.go({ kind: 'undo', project, revision, isToRevision: true }),
    },
    {
      keys: ['t'],
      hint: 'timeline',
      help: 'What happened to the changed device around then',
      run: (entry) => openTimeline(host, project, entry),
    },
  ]
}

/** One change in full. */
export function revisionPage(host: Host, { project, revision }: Places['revision']): Page {
  const client = host.client.forProject(project.id)
  let isFull = false
  const page: ReportPage<HistoryEntry> = new ReportPage<HistoryEntry>(host, {
    title: `Revision ${revision} of ${project.name}`,
    async load(signal) {
      await requireFeature(client, 'history.get', 'keep history')
      return client.history.get({ revision }, { signal })
    },
    lines: (entry) => entryLines(entry, { colors: host.colors, isFull }),
    bindings: (entry): Binding[] => [
      ...revisionActions(host, project).map((one) => ({ ...one, run: () => one.run(entry) })),
      {
        keys: ['f'],
        help: 'List each record by itself, or gather what several have alike',
        run() {
          isFull = !isFull
          page.reading.value = { ...entry }
        },
      },
    ],
  })
  return page
}
