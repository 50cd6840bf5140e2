import { type FieldChange, InvalidFilesError, nameKey } from '@velin/sdk'
import {
  aboutChanges,
  changeOf,
  type DeviceRecord,
  differenceOf,
  type RecordKind,
  type Records,
  type ReferenceNames,
  reinstanceAcrossRenames,
  type TemplateRecord,
} from '@velin/sdk/internal'
import { versionAt } from '../history/versions.ts'
import type { Project } from '../project.ts'
import type { Baseline, BaselineEntry } from './baseline.ts'
import { patched } from './patch.ts'

/** How many of a record's latest changes are searched for the one that made a difference. */
const searchedChanges = 50

const lineKey = ({ part, field }: FieldChange): string => `${nameKey(part)} ${field}`

/** What history knows of the records of a folder's baseline. */
export class Past {
  readonly #templates = new Map<number, Promise<Map<string, number>>>()
  readonly #templateVersions = new Map<string, Promise<TemplateRecord | undefined>>()

  private constructor(
    private readonly project: Project,
    private readonly baseline: Baseline | undefined,
    private readonly lastChanges: Map<string, number>,
  ) {}

  /** Call it before the draft writes anything. */
  static async open(project: Project, baseline: Baseline | undefined): Promise<Past> {
    const rows = await project.db
      .selectFrom('record_version')
      .select(['kind', 'id', (eb) => eb.fn.max('revision').as('revision')])
      .groupBy(['kind', 'id'])
      .execute()
    const lastChanges = new Map(rows.map(({ kind, id, revision }) => [`${kind} ${id}`, revision]))
    return new Past(project, baseline, lastChanges)
  }

  /** The revision at which the folder last saw a record. */
  sinceOf(entry: BaselineEntry): number {
    return entry.since ?? this.baseline?.revision ?? 0
  }

  lastChangeOf(kind: RecordKind, id: number): number {
    return this.lastChanges.get(`${kind} ${id}`) ?? 0
  }

  /** A record as it was before the draft. */
  stored<Kind extends RecordKind>(kind: Kind, id: number): Promise<Records[Kind] | undefined> {
    return versionAt(this.project, kind, id, this.lastChangeOf(kind, id))
  }

  /**
   * A record as the folder last had it. An instance is brought onto its template as that is stored,
   * so that one change of a template on the server is not also a change of each instance.
   */
  async base<Kind extends RecordKind>(
    kind: Kind,
    entry: BaselineEntry,
  ): Promise<Records[Kind] | undefined> {
    const since = this.sinceOf(entry)
    const version = await versionAt(this.project, kind, entry.id, since)
    const base = version && entry.own ? this.#ownView(kind, version, entry) : version
    if (kind !== 'device' || !base) return base
    return (await this.#onStoredTemplate(base as DeviceRecord, since)) as Records[Kind]
  }

  #ownView<Kind extends RecordKind>(kind: Kind, version: Records[Kind], { own }: BaselineEntry) {
    const view = patched(version, own ?? { fields: [] }) as Records[Kind]
    const names: ReferenceNames = { trends: new Map(), displays: new Map(), presets: new Map() }
    try {
      // A merge tool may have mangled the file, and then this is no record of its kind.
      differenceOf(changeOf(kind, version, view), names)
      return { ...view, id: version.id }
    } catch {
      throw new InvalidFilesError([{ file: '.velin', message: aboutChanges.damagedBaseline() }])
    }
  }

  async #onStoredTemplate(device: DeviceRecord, since: number): Promise<DeviceRecord> {
    if (!device.template) return device
    const id = (await this.#templateIdsAt(since)).get(nameKey(device.template))
    const last = id === undefined ? 0 : this.lastChangeOf('template', id)
    if (id === undefined || last <= since) return device
    const [from, to] = [await this.#template(id, since), await this.#template(id, last)]
    return from && to ? reinstanceAcrossRenames(device, from, to) : device
  }

  #templateIdsAt(revision: number): Promise<Map<string, number>> {
    const ids =
      this.#templates.get(revision) ??
      this.project.db
        .selectFrom('record_version')
        .select(['id', 'name', (eb) => eb('body', 'is', null).as('isGone')])
        .where('kind', '=', 'template')
        .where('revision', '<=', revision)
        .orderBy('revision')
        .execute()
        .then((rows) => [...new Map(rows.map((row) => [row.id, row])).values()])
        .then((rows) => rows.filter(({ isGone }) => !isGone))
        .then((rows) => new Map(rows.map(({ id, name }) => [nameKey(name), id])))
    this.#templates.set(revision, ids)
    return ids
  }

  #template(id: number, revision: number): Promise<TemplateRecord | undefined> {
    const key = `${id} ${revision}`
    const version =
      this.#templateVersions.get(key) ?? versionAt(this.project, 'template', id, revision)
    this.#templateVersions.set(key, version)
    return version
  }

  /** The latest revision that changed one of these fields. A record's last may be about others. */
  async revisionBehind(
    entry: BaselineEntry,
    fields: FieldChange[],
    names: ReferenceNames,
  ): Promise<number> {
    const { kind, id } = entry
    const last = this.lastChangeOf(kind, id)
    const rows = await this.project.db
      .selectFrom('record_version')
      .select('revision')
      .where('kind', '=', kind)
      .where('id', '=', id)
      .where('revision', '<=', last)
      .where('revision', '>', entry.own ? 0 : this.sinceOf(entry))
      .orderBy('revision', 'desc')
      .limit(searchedChanges)
      .execute()
    if (rows.length < 2) return last
    // A change of the template pins and unpins an override that someone else has made.
    const values = fields.filter(({ field }) => field !== 'pinned')
    const wanted = new Set((values.length > 0 ? values : fields).map(lineKey))
    let after = await this.stored(kind, id)
    for (const { revision } of rows) {
      const before = await versionAt(this.project, kind, id, revision - 1)
      const lines = before ? differenceOf(changeOf(kind, before, after), names)?.fields : []
      const isBehind = (line: FieldChange): boolean =>
        wanted.has(lineKey(line)) || wanted.has(lineKey({ ...line, field: '' }))
      if (lines?.some(isBehind)) return revision
      after = before
    }
    return last
  }
}
