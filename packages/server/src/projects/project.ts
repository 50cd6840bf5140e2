import { nameKey, type VelinError } from '@velin/sdk'
import {
  aboutRecords,
  errorOf,
  kindName,
  type ProjectRecord,
  type RecordKind,
  type Records,
  type Sentence,
} from '@velin/sdk/internal'
import { readOnly } from '../platform/storage/queries.ts'
import { withTodaysParts, workedOut } from './displays/earlier-rows.ts'
import type { ProjectDatabase, RecordRow, RevisionRow } from './project-schema.ts'
import { type Digests, type Head, isCurrent, toHead, toRecord, upgradeRow } from './record-rows.ts'

export function noSuchRecord(kind: RecordKind, id: number): VelinError {
  return errorOf('not-found', aboutRecords.noId({ kind: kindName(kind), id }))
}

export function noSuchName(kind: RecordKind, name: string): VelinError {
  return errorOf('not-found', aboutRecords.noName({ kind: kindName(kind), name }))
}

/** Reads one project's configuration. */
export class Project {
  readonly id: number
  readonly db: ProjectDatabase

  constructor(id: number, db: ProjectDatabase) {
    this.id = id
    this.db = db
  }

  #select(kind: RecordKind) {
    return this.db.selectFrom('record').where('kind', '=', kind)
  }

  /**
   * Some parts of a kind's rows, or of one, by id. An upgrade takes a whole record, so while any of
   * them is of another version, all are read whole.
   */
  async #parts(kind: RecordKind, parts: 'digest'[], id?: number) {
    const all = this.#select(kind).orderBy('id')
    const query = id === undefined ? all : all.where('id', '=', id)
    const rows = await query.select(['id', 'fields', 'facts', ...parts]).execute()
    if (!rows.every((row) => isCurrent(kind, row))) {
      return (await query.selectAll().execute()).map(kind === 'display' ? workedOut : upgradeRow)
    }
    return kind === 'display' ? withTodaysParts(rows, (one) => this.row(kind, one)) : rows
  }

  /** A whole row, at today's version. */
  protected async row(kind: RecordKind, id: number): Promise<RecordRow | undefined> {
    const row = await this.#select(kind).selectAll().where('id', '=', id).executeTakeFirst()
    return row && upgradeRow(row)
  }

  /** Runs several reads against one state of the project. */
  snapshot<T>(work: (project: Project) => Promise<T>): Promise<T> {
    return readOnly(this.db, (db) => work(new Project(this.id, db)))
  }

  fields(): Promise<ProjectRecord> {
    return this.get('project', 0)
  }

  /** The latest revision. */
  revision(): Promise<RevisionRow> {
    const latest = this.db.selectFrom('revision').selectAll().orderBy('number', 'desc').limit(1)
    return latest.executeTakeFirstOrThrow()
  }

  /** A text that changes with the configuration, under which to keep what was worked out from it. */
  async state(): Promise<string> {
    // After a restore, a revision's number can come again, but not with the same time.
    const { number, time } = await this.revision()
    return `${number} ${time}`
  }

  /** The heads of all records of a kind, by id. */
  async list<Kind extends RecordKind>(kind: Kind): Promise<Head<Kind>[]> {
    return (await this.#parts(kind, [])).map((row) => toHead(kind, row))
  }

  /** The heads of all devices or displays, or of one, by id, each with its digest. */
  async digests<Kind extends keyof Digests>(
    kind: Kind,
    id?: number,
  ): Promise<(Head<Kind> & { digest: Digests[Kind] })[]> {
    const rows = await this.#parts(kind, ['digest'], id)
    return rows.map((row) => ({ ...toHead(kind, row), digest: JSON.parse(row.digest) }))
  }

  async findHead<Kind extends RecordKind>(kind: Kind, id: number): Promise<Head<Kind> | undefined> {
    const [row] = await this.#parts(kind, [], id)
    return row && toHead(kind, row)
  }

  async head<Kind extends RecordKind>(kind: Kind, id: number): Promise<Head<Kind>> {
    const head = await this.findHead(kind, id)
    if (!head) throw noSuchRecord(kind, id)
    return head
  }

  async find<Kind extends RecordKind>(kind: Kind, id: number): Promise<Records[Kind] | undefined> {
    const query = this.#select(kind).select(['fields', 'content']).where('id', '=', id)
    const row = await query.executeTakeFirst()
    return row && toRecord(kind, row)
  }

  async get<Kind extends RecordKind>(kind: Kind, id: number): Promise<Records[Kind]> {
    const record = await this.find(kind, id)
    if (!record) throw noSuchRecord(kind, id)
    return record
  }

  /** A record together with the version that an edit of it should send back. */
  async versioned<Kind extends RecordKind>(
    kind: Kind,
    id: number,
  ): Promise<Records[Kind] & { version: string }> {
    const row = await this.row(kind, id)
    if (!row) throw noSuchRecord(kind, id)
    return { ...toRecord(kind, row), version: JSON.parse(row.facts).version }
  }

  /** A device, display, background or preset by its name, ignoring case. */
  async byName<Kind extends RecordKind>(
    kind: Kind,
    name: string,
  ): Promise<Records[Kind] | undefined> {
    if (name.includes('\0')) return undefined
    const query = this.#select(kind).select(['fields', 'content'])
    const row = await query.where('name_key', '=', nameKey(name)).executeTakeFirst()
    return row && toRecord(kind, row)
  }

  /** As `byName`, without reading the record. */
  async idNamed(kind: RecordKind, name: string): Promise<number | undefined> {
    if (name.includes('\0')) return undefined
    const query = this.#select(kind).select('id').where('name_key', '=', nameKey(name))
    return (await query.executeTakeFirst())?.id
  }

  /** As `byName`, but it has to exist. */
  async named<Kind extends RecordKind>(kind: Kind, name: string): Promise<Records[Kind]> {
    const record = await this.byName(kind, name)
    if (!record) throw noSuchName(kind, name)
    return record
  }

  async image(hash: string): Promise<Uint8Array> {
    const query = this.db.selectFrom('image').select('bytes').where('hash', '=', hash)
    return (await query.executeTakeFirstOrThrow()).bytes
  }

  /**
   * Refuses an edit that was made on an older version than `current`, naming who came between.
   * `named` says what was edited, where that is not simply the record.
   */
  async assertCurrent(
    kind: RecordKind,
    current: { id: number; version: string },
    sent: string | undefined,
    named?: Sentence,
  ): Promise<void> {
    if (sent === undefined || sent === current.version) return
    const last = await this.lastChangeOf(kind, current.id)
    const subject = named ?? aboutRecords.thisRecord({ kind: kindName(kind) })
    if (!last) throw errorOf('stale', aboutRecords.stale({ subject }))
    const time = new Date(last.time).toISOString()
    throw errorOf('stale', aboutRecords.staleSince({ subject, author: last.actor, time }))
  }

  /** The last revision that changed a record. */
  lastChangeOf(kind: RecordKind, id: number): Promise<RevisionRow | undefined> {
    return this.db
      .selectFrom('record_version')
      .innerJoin('revision', 'revision.number', 'record_version.revision')
      .selectAll('revision')
      .where('kind', '=', kind)
      .where('id', '=', id)
      .orderBy('record_version.revision', 'desc')
      .limit(1)
      .executeTakeFirst()
  }
}
