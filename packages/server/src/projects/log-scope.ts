import {
  type Labels,
  type LogFilter,
  nameKey,
  parseSelector,
  selectDevices,
  selects,
} from '@velin/sdk'
import { deviceMatcher, type EarlierName, type LogScope } from '@velin/sdk/internal'
import { second } from '../platform/time.ts'
import { type NameSpell, nameSpells } from './history/name-spells.ts'
import type { Project } from './project.ts'
import { indexedProject } from './project-index.ts'
import type { Services } from './services.ts'

export interface KnownDevice {
  projectId: number
  project: string
  id: number | null
  shortname: string
  labels?: Labels
}

/** The runtime takes up a new name a moment after it is stored. */
const takingUp = 2 * second

/** The projects that a log filter looks in: all, or those of its name. */
export class SearchedProjects {
  /** The log is wanted most when a project's database is at fault, so that stops no search. */
  readonly unreadable = new Set<string>()

  private constructor(
    private readonly services: Services,
    /** By id. */
    readonly names: Map<number, string>,
  ) {}

  static async of(services: Services, { project }: LogFilter): Promise<SearchedProjects> {
    const all = (await services.projects.list()).map(
      (row) => [row.id, indexedProject(row).name] as const,
    )
    const named = all.filter(([, name]) => !project || nameKey(name) === nameKey(project))
    return new SearchedProjects(services, new Map(named))
  }

  /** What `read` gives of each of them, or of some. */
  async read<T>(
    read: (project: Project, name: string) => Promise<T[]>,
    ids: Iterable<number> = this.names.keys(),
  ): Promise<T[]> {
    const found: T[][] = []
    for (const id of ids) {
      const name = this.names.get(id) ?? ''
      try {
        found.push(await read(await this.services.projects.open(id), name))
      } catch {
        this.unreadable.add(name)
      }
    }
    return found.flat()
  }

  /** From the index, which has no labels. */
  async devices(): Promise<KnownDevice[]> {
    const rows = await this.services.storage.system
      .selectFrom('ident')
      .where('device_id', 'is not', null)
      .select(['project_id as projectId', 'device_id as id', 'shortname'])
      .execute()
    return rows.flatMap((row) => {
      const project = this.names.get(row.projectId)
      return project === undefined ? [] : [{ ...row, project }]
    })
  }

  labelledDevices(): Promise<KnownDevice[]> {
    return this.read(async (opened, project) =>
      (await opened.list('device')).map(({ id, shortname, labels }) => {
        return { projectId: opened.id, project, id, shortname, labels }
      }),
    )
  }

  /** The earlier names of some devices and their projects, and with `ofAll` of every project. */
  renames(devices: KnownDevice[], { ofAll }: { ofAll: boolean }): Promise<EarlierName[]> {
    const todays = new Map(devices.map(({ id, shortname }) => [id, shortname]))
    const past = (project: string, { name: was, from, until }: NameSpell): EarlierName[] =>
      until === null ? [] : [{ project, was, from, until: until + takingUp }]
    const ids = ofAll ? this.names.keys() : new Set(devices.map(({ projectId }) => projectId))
    return this.read(async (opened, project) => {
      const own = (await nameSpells(opened, 'project')).flatMap((spell) => past(project, spell))
      const spells = todays.size > 0 ? await nameSpells(opened, 'device') : []
      const ofDevices = spells
        .filter(({ id }) => todays.has(id))
        .flatMap((spell) =>
          past(project, spell).map((one) => ({ ...one, device: todays.get(spell.id) })),
        )
      return [...own, ...ofDevices]
    }, ids)
  }
}

/** Whether a filter's meaning depends on the projects as they are. */
export function isScoped({ selector, project, earlierNames, devices = [] }: LogFilter): boolean {
  return Boolean(selector || project || (earlierNames && devices.length > 0))
}

/** What a filter's names and labels mean now. A selector that chooses nothing `isRefused`. */
export async function logScopeIn(
  projects: SearchedProjects,
  filter: LogFilter,
  { isRefused = false } = {},
): Promise<LogScope> {
  const { devices: names = [], project } = filter
  const scope: LogScope = project ? { projectIds: [...projects.names.keys()] } : {}
  let chosen: KnownDevice[] = []
  if (filter.selector) {
    const [selector, all] = [parseSelector(filter.selector), await projects.labelledDevices()]
    chosen = isRefused
      ? selectDevices(selector, all)
      : all.filter(({ labels }) => selects(selector, labels))
    scope.selected = chosen.map(({ project, shortname }) => ({ project, device: shortname }))
  } else if (names.length > 0) {
    const isNamed = deviceMatcher(names)
    chosen = (await projects.devices()).filter(({ shortname }) => isNamed(shortname))
  }
  if (filter.earlierNames)
    scope.renames = await projects.renames(chosen, { ofAll: Boolean(project) })
  return scope
}

/** A filter with what its names and labels mean, as `createSieve` takes it. */
export async function scopeLogFilter<Filter extends LogFilter>(
  services: Services,
  filter: Filter,
  options = { isRefused: true },
): Promise<Filter & LogScope> {
  if (!isScoped(filter)) return filter
  const projects = await SearchedProjects.of(services, filter)
  return { ...filter, ...(await logScopeIn(projects, filter, options)) }
}
