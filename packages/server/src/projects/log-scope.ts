import { type LogFilter, nameKey, parseSelector, selectDevices, selects } from '@velin/sdk'
import { deviceMatcher, type EarlierName, type LogScope } from '@velin/sdk/internal'
import { second } from '../platform/time.ts'
import type { Project } from './project.ts'
import { indexedProject } from './project-index.ts'
import type { Services } from './services.ts'

/** A name that a record has had, from one revision's time to another's. */
export interface NameSpell {
  id: number
  name: string
  from: number
  /** Null while it still has it. */
  until: number | null
}

/** The runtime takes up a new name a moment after it is stored. */
const takingUp = 2 * second

/** Each name of each device of a project, or of the project itself, oldest first. */
export async function nameSpells(
  { db }: Project,
  kind: 'device' | 'project',
): Promise<NameSpell[]> {
  const versions = db
    .selectFrom('record_version')
    .where('kind', '=', kind)
    .select(({ fn }) => [
      'id' as const,
      'name' as const,
      'revision' as const,
      fn
        .agg<string | null>('lag', ['name'])
        .over((over) => over.partitionBy('id').orderBy('revision'))
        .as('previous'),
    ])
  const changes = await db
    .selectFrom(versions.as('version'))
    .innerJoin('revision', 'revision.number', 'version.revision')
    .where((eb) =>
      eb.or([eb('previous', 'is', null), eb('previous', '!=', eb.ref('version.name'))]),
    )
    .select(['version.id', 'version.name', 'revision.time'])
    .orderBy('version.id')
    .orderBy('version.revision')
    .execute()
  return changes.map(({ id, name, time }, index) => {
    const next = changes[index + 1]
    return { id, name, from: time, until: next?.id === id ? next.time : null }
  })
}

/** The projects that a filter looks in: all, or those of its name. */
export async function projectsOf(
  { projects }: Services,
  { project }: Pick<LogFilter, 'project'>,
): Promise<{ id: number; name: string }[]> {
  const all = (await projects.list()).map((row) => ({ id: row.id, name: indexedProject(row).name }))
  return project ? all.filter(({ name }) => nameKey(name) === nameKey(project)) : all
}

/** Every device of the server, from the index. */
export function indexedDevices({ storage }: Services) {
  const query = storage.system.selectFrom('ident').where('device_id', 'is not', null)
  return query.select(['project_id as projectId', 'device_id as id', 'shortname']).execute()
}

/** The devices of some projects, with their labels. */
export async function labelledDevices(
  services: Services,
  projects: { id: number; name: string }[],
) {
  const devices = []
  for (const { id: projectId, name: project } of projects) {
    for (const { id, shortname, labels } of await (await services.projects.open(projectId)).list(
      'device',
    )) {
      devices.push({ projectId, project, id, shortname, labels })
    }
  }
  return devices
}

async function renamesIn(
  opened: Project,
  project: string,
  devices: { id: number | null; shortname: string }[],
): Promise<EarlierName[]> {
  const names = new Map(devices.map(({ id, shortname }) => [id, shortname]))
  const past = (spells: NameSpell[]) =>
    spells.flatMap(({ id, name: was, from, until }) =>
      until === null ? [] : [{ id, earlier: { project, was, from, until: until + takingUp } }],
    )
  const own = past(await nameSpells(opened, 'project')).map(({ earlier }) => earlier)
  const ofDevices = names.size > 0 ? past(await nameSpells(opened, 'device')) : []
  return [
    ...own,
    ...ofDevices.flatMap(({ id, earlier }) => {
      const device = names.get(id)
      return device === undefined ? [] : [{ ...earlier, device }]
    }),
  ]
}

/** Whether a filter's meaning depends on the projects as they are. */
export function isScoped({ selector, project, earlierNames, devices = [] }: LogFilter): boolean {
  return Boolean(selector || project || (earlierNames && devices.length > 0))
}

/** What a filter's names and labels mean now. A selector that chooses nothing `isRefused`. */
export async function logScopeOf(
  services: Services,
  filter: LogFilter,
  { isRefused = false } = {},
): Promise<LogScope> {
  if (!isScoped(filter)) return {}
  const { devices: names = [], project } = filter
  const projects = await projectsOf(services, filter)
  const scope: LogScope = project ? { projectIds: projects.map(({ id }) => id) } : {}
  let chosen: { projectId: number; id: number | null; shortname: string }[] = []
  if (filter.selector) {
    const selector = parseSelector(filter.selector)
    const all = await labelledDevices(services, projects)
    const selected = isRefused
      ? selectDevices(selector, all)
      : all.filter(({ labels }) => selects(selector, labels))
    scope.selected = selected.map(({ project, shortname }) => ({ project, device: shortname }))
    chosen = selected
  } else if (names.length > 0) {
    const isNamed = deviceMatcher(names)
    chosen = (await indexedDevices(services)).filter(({ shortname }) => isNamed(shortname))
  }
  if (!filter.earlierNames) return scope
  scope.renames = []
  for (const { id, name } of projects) {
    const devices = chosen.filter(({ projectId }) => projectId === id)
    if (!project && devices.length === 0) continue
    scope.renames.push(...(await renamesIn(await services.projects.open(id), name, devices)))
  }
  return scope
}

/** A filter with what its names and labels mean, as `createSieve` takes it. */
export async function scopeLogFilter<Filter extends LogFilter>(
  services: Services,
  filter: Filter,
): Promise<Filter & LogScope> {
  return { ...filter, ...(await logScopeOf(services, filter, { isRefused: true })) }
}
