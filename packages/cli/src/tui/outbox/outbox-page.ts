import {
  type AcrossProjects,
  isInService,
  type OfProject,
  type OutboxMessage,
  projectStatusName,
  readAcrossProjects,
} from '@velin/sdk'
import { messageColumns } from '../../commands/notification/columns.ts'
import { requireFeature } from '../../framework/require.ts'
import { cellText } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'
import { mutedText, partlyEmpty, projectColumn, unreadText } from '../../status/all-projects.ts'
import { timeColumn } from '../brief-time.ts'
import type { Host, Notice, Page } from '../page.ts'
import type { ListColumn } from '../pages/list-model.ts'
import { ListPage, onEnter, type RowAction } from '../pages/list-page.tsx'
import { type Places, projectOf } from '../place.ts'
import { listProjects } from '../projects.ts'

type Row = OfProject<OutboxMessage>

interface Query {
  unsent: boolean
  search: string
}

const mostRows = 300
/** In milliseconds. All projects take a call each. */
const refresh = { ofOne: 5000, ofAll: 15_000 }

const { state, to, about, subject, detail } = messageColumns

/** The title or a column names the project, and a narrow list needs the room for the rest. */
function briefSubject({ subject, projectName }: Row): string {
  return subject.startsWith(`${projectName}: `) ? subject.slice(projectName.length + 2) : subject
}

function columnsFor(host: Host, isOfAll: boolean): ListColumn<Row>[] {
  return [
    timeColumn(host, (row) => row.time),
    state,
    ...(isOfAll ? [projectColumn] : []),
    to,
    { ...subject, value: briefSubject },
    { ...about, isOptional: true },
    { ...detail, isOptional: true },
  ]
}

function actionsFor(host: Host): RowAction<Row>[] {
  function timeline(row: Row): void {
    const { device, time: around } = row
    if (device) host.go({ kind: 'timeline', project: projectOf(row), device, around })
    else host.flash({ text: 'This message is not about one device.' })
  }
  return [
    onEnter('details', 'Its text, and why it was not sent', (row) =>
      host.go({ kind: 'message', project: projectOf(row), id: row.id }),
    ),
    { keys: ['t'], hint: 'timeline', help: "What happened to its alarm's device", run: timeline },
  ]
}

/** The newest messages of a project or of all, with what became of each. */
export function outboxPage(host: Host, { project, unsent = false }: Places['outbox']): Page {
  let query: Query = { unsent, search: '' }
  let unread: AcrossProjects<unknown>['unread'] = []
  let muted: string[] = []

  async function load(signal: AbortSignal): Promise<Row[]> {
    await requireFeature(host.client, 'notifications.list', 'show notifications')
    const asked = query
    const all = await listProjects(host, signal)
    const projects = project ? all.filter(({ id }) => id === project.id) : all
    if (project && projects.length === 0) throw new Error(`${project.name} is no longer yours.`)
    const filter = { unsent: asked.unsent, search: asked.search || undefined, limit: mostRows }
    const read = await readAcrossProjects(host.client, projects, ({ notifications }) =>
      notifications.list(filter, { signal }),
    )
    if (asked !== query) return load(signal)
    unread = read.unread
    muted = projects
      .filter(({ status }) => !isInService(status))
      .map(({ name, status }) => mutedText(name, projectStatusName(status)))
    return read.rows.sort((a, b) => b.time.getTime() - a.time.getTime()).slice(0, mostRows)
  }

  function ask(change: Partial<Query>): void {
    query = { ...query, ...change }
    page.show()
  }

  async function askSearch(): Promise<void> {
    const search = await host.question({
      label: 'Find in all messages: ',
      text: query.search,
      async parse(text) {
        await requireFeature(host.client, 'historySearch', 'search its messages')
        return text.trim()
      },
    })
    if (search !== undefined) ask({ search })
  }

  const isCut = (): boolean => page.model.all.length >= mostRows

  function footnote(row: Row | undefined): Notice | undefined {
    const { filter, shown } = page.model
    if (unread[0]) return { text: unreadText(unread[0]), tone: 'bad' }
    if (isCut() && (filter || row === shown.at(-1))) {
      const text = `Only the newest ${mostRows} are read. f searches them all.`
      return { text, tone: 'warning' }
    }
    if (!row) return muted[0] === undefined ? undefined : { text: muted[0], tone: 'warning' }
    const why = cellText(detail.value(row), true)
    return why ? { text: why, tone: state.tone(row) } : { text: row.subject, tone: 'muted' }
  }

  function status(): Notice[] {
    const notices: (Notice | false)[] = [
      unread.length > 0 && { text: `${plural(unread.length, 'project')} NOT READ`, tone: 'bad' },
      query.unsent && { text: 'unsent only', tone: 'warning' },
      query.search !== '' && { text: `"${query.search}"`, tone: 'warning' },
      isCut() && { text: 'newest', tone: 'muted' },
    ]
    return notices.filter((notice) => notice !== false)
  }

  const page: ListPage<Row> = new ListPage<Row>(host, {
    title: project ? `Outbox of ${project.name}` : 'Outbox',
    columns: columnsFor(host, !project),
    keyOf: ({ projectId, id }) => `${projectId} ${id}`,
    load,
    refreshEvery: project ? refresh.ofOne : refresh.ofAll,
    get empty() {
      if (unread.length > 0) return partlyEmpty
      if (query.search) return 'Nothing matches.'
      return query.unsent ? 'No message is unsent. e shows all.' : 'There is no message.'
    },
    actions: actionsFor(host),
    bindings: () => [
      {
        keys: ['e'],
        hint: query.unsent ? 'all' : 'unsent',
        help: 'Only what is pending, failed or not sent, or all',
        run: () => ask({ unsent: !query.unsent }),
      },
      { keys: ['f'], help: 'Search the whole outbox', run: () => void askSearch() },
    ],
    status,
    footnote,
  })
  return page
}
