import type { HistoryEntry } from '@velin/sdk'
import { exactThing } from '@velin/sdk/internal'
import { authorOf } from '../../changes/entry-lines.ts'
import { differencesLines } from '../../changes/plan-lines.ts'
import { requireFeature } from '../../framework/require.ts'
import { colorsFor } from '../../output/colors.ts'
import { timeColumn } from '../brief-time.ts'
import type { Host, Notice, Page } from '../page.ts'
import type { ListColumn } from '../pages/list-model.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import type { Places } from '../place.ts'
import { type HistoryFilter, queryOf, readHistoryFilter } from './history-filter.ts'
import { revisionActions } from './revision-page.ts'

const pageSize = 100
const mostRows = 2000
const refreshEvery = 5000
const plain = colorsFor({}, {})

function changeText({ summary, differences, omitted, undoneBy }: HistoryEntry): string {
  const names = differences.map((each) => exactThing(each).name)
  const more = omitted > 0 ? ` and ${omitted} more` : ''
  const undone = undoneBy === null ? '' : `(undone by ${undoneBy}) `
  return `${undone}${summary}${names.length > 0 ? `: ${names.join(', ')}${more}` : ''}`
}

const details = new WeakMap<HistoryEntry, string>()

/** The differences on one line, as far as a line could show them. */
function detailOf(entry: HistoryEntry): string {
  const text =
    details.get(entry) ??
    differencesLines(entry.differences, plain, entry)
      .slice(0, 12)
      .map((line) => line.trim())
      .join(' · ')
  details.set(entry, text)
  return text
}

const columnsFor = (host: Host): ListColumn<HistoryEntry>[] => [
  { header: 'Rev', value: (entry) => entry.revision, align: 'right' },
  timeColumn(host, (entry) => entry.time),
  { header: 'Author', value: authorOf },
  {
    header: 'Change',
    value: changeText,
    tone: ({ undoneBy }) => (undoneBy === null ? undefined : 'muted'),
  },
  { header: 'Message', value: (entry) => entry.message, isOptional: true },
  { header: 'Differences', value: detailOf, isOptional: true },
]

/** A project's changes, newest first. */
export function historyPage(host: Host, { project, device, variable }: Places['history']): Page {
  const client = host.client.forProject(project.id)
  let filter: HistoryFilter = { device, variable }
  let typed = [device && `device=${device}`, variable && `variable=${variable}`]
    .filter(Boolean)
    .join(' ')
  let wanted = pageSize
  let read: { key: string; entries: HistoryEntry[] } | undefined

  async function load(signal: AbortSignal): Promise<HistoryEntry[]> {
    await requireFeature(client, 'history.list', 'keep history')
    const [query, limit] = [queryOf(filter), wanted]
    // Nothing in a history changes without a new revision.
    const [newest] = await client.history.list({ limit: 1 }, { signal })
    const key = JSON.stringify([newest?.revision, query, limit])
    const entries = key === read?.key ? read.entries : []
    while (key !== read?.key && entries.length < limit) {
      const before = entries.at(-1)?.revision
      const some = await client.history.list({ ...query, before, limit: pageSize }, { signal })
      entries.push(...some)
      if (some.length < pageSize) break
    }
    if (JSON.stringify(queryOf(filter)) !== JSON.stringify(query) || wanted !== limit) {
      return load(signal)
    }
    read = { key, entries }
    return entries
  }

  async function askFilter(): Promise<void> {
    const answer = await host.question({
      label: 'Find (device= variable= author= since= until=): ',
      text: typed,
      async parse(text) {
        const chosen = readHistoryFilter(text, host.client.clock.now())
        // A name that the project never had is refused here, where it can be mended.
        await client.history.list({ ...queryOf(chosen), limit: 1 })
        return { text: text.trim(), chosen }
      },
    })
    if (!answer) return
    typed = answer.text
    filter = answer.chosen
    wanted = pageSize
    page.show()
  }

  const isCut = (): boolean => page.model.all.length >= wanted

  function readMore(): void {
    if (!isCut()) host.flash({ text: 'There is no older change.' })
    else if (wanted >= mostRows) host.flash({ text: 'f with until= finds older changes.' })
    else wanted += pageSize
    page.show()
  }

  function footnote(entry: HistoryEntry | undefined): Notice | undefined {
    const { filter: searched, shown, all } = page.model
    if (isCut() && (searched || entry === shown.at(-1))) {
      const text = `Only the newest ${all.length} are read. + reads more, and f searches them all.`
      return { text, tone: 'warning' }
    }
    return entry && { text: detailOf(entry), tone: 'muted' }
  }

  const page: ListPage<HistoryEntry> = new ListPage<HistoryEntry>(host, {
    title: `History of ${project.name}`,
    columns: columnsFor(host),
    keyOf: ({ revision }) => revision,
    load,
    refreshEvery,
    empty: 'No change fits. f asks for others.',
    actions: [
      onEnter('details', 'All its differences', ({ revision }) =>
        host.go({ kind: 'revision', project, revision }),
      ),
      ...revisionActions(host, project),
    ],
    bindings: () => [
      {
        keys: ['f'],
        hint: 'find',
        help: 'Search the whole history by device, variable, author and time',
        run: () => void askFilter(),
      },
      { keys: ['+'], help: 'Read older changes', run: readMore },
    ],
    status: () => [
      ...(typed ? [{ text: typed, tone: 'warning' as const }] : []),
      ...(isCut() ? [{ text: 'newest', tone: 'muted' as const }] : []),
    ],
    footnote,
  })
  return page
}
