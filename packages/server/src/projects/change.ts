import { hash } from 'node:crypto'
import type { DeviceFields, Limits } from '@velin/sdk'
import {
  aboutRecords,
  ExpressionEdits,
  errorOf,
  kindEntries,
  kindName,
  nameOf,
  peerOf,
  type RecordKind,
  type Records,
  readsOthers,
  trendCodesOf,
} from '@velin/sdk/internal'
import type { Actor } from '../accounts/actor.ts'
import { overLimit } from '../platform/settings/over-limit.ts'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { withCodes } from './codes.ts'
import { noSuchRecord, Project } from './project.ts'
import type { ProjectDatabase, RecordRow } from './project-schema.ts'
import { type Head, holdsTheSame, packRecord, toHead, toRecord, toRow } from './record-rows.ts'

/** A record that a change has touched. A side is undefined where the record does not exist. */
export type Touched = {
  [Kind in RecordKind]: { kind: Kind; before?: Head<Kind>; after?: Head<Kind> }
}[RecordKind]

/** What a change needs beside its project's transaction. */
export interface ChangeSetting {
  system: SystemDatabase
  limits: Limits
  actor: Actor
  action: string
  /** The number that its revision will have. */
  number: number
}

function assertWithinLimits<Kind extends RecordKind>(
  kind: Kind,
  record: Records[Kind],
  limits: Limits,
): void {
  const broken = kindEntries[kind].content?.brokenLimit(record, limits)
  if (!broken) return
  throw overLimit(
    aboutRecords.named({ kind: kindName(kind), name: nameOf(kind, record) }),
    broken,
    limits,
  )
}

/** What the server adds to a record as it is saved. */
const completions: {
  [Kind in RecordKind]?: (db: ProjectDatabase, record: Records[Kind]) => Promise<Records[Kind]>
} = { device: withCodes }

function addressesOf(device: Partial<DeviceFields>): string[] {
  return [device.ipAddress, peerOf(device)?.host].filter((address): address is string =>
    Boolean(address),
  )
}

/** A project within the transaction of one change. Only `Projects` makes one. */
export class ProjectChange extends Project {
  readonly actor: Actor
  /** The number that its revision will have. */
  readonly number: number
  /** How history names this change. A handler may make it more exact. */
  action: string
  undoes: number | null = null
  /** What its author says of it. */
  message: string | null = null
  /** It is made through a draft, which sees to all that follows from it. */
  isDrafted = false
  readonly touched = new Map<string, Touched>()
  /** Addresses that a super admin has saved, which that allows. */
  readonly savedAddresses = new Set<string>()
  /** The expressions that it writes, which the door judges at its end. */
  readonly expressions = new ExpressionEdits()
  readonly #setting: ChangeSetting
  readonly #droppedTrends = new Set<number>()

  constructor(id: number, db: ProjectDatabase, setting: ChangeSetting) {
    super(id, db)
    this.actor = setting.actor
    this.action = setting.action
    this.number = setting.number
    this.#setting = setting
  }

  /** Ids that were never used. */
  async newIds(kind: RecordKind, count: number): Promise<number[]> {
    if (count === 0) return []
    const first = await (kindEntries[kind].unique.idOnServer
      ? takeIds(this.#setting.system, kind, count)
      : takeIds(this.db, kind, count))
    return Array.from({ length: count }, (_, index) => first + index)
  }

  async newId(kind: RecordKind): Promise<number> {
    const [id = 0] = await this.newIds(kind, 1)
    return id
  }

  /**
   * Adds or replaces a whole record, and gives it as stored, with Codes for newly ticked
   * definitions. Saving what is already there changes nothing.
   */
  async save<Kind extends RecordKind>(kind: Kind, given: Records[Kind]): Promise<Records[Kind]> {
    assertWithinLimits(kind, given, this.#setting.limits)
    const record = (await completions[kind]?.(this.db, given)) ?? given
    const row = toRow(kind, record)
    const before = await this.row(kind, record.id)
    if (!before || !holdsTheSame(before, row)) {
      const name = nameOf(kind, record)
      await this.#write(row, name)
      await this.#remember(row, name, before, row)
      if (kind === 'device') this.#noteExpressions(before, record as Records['device'])
    }
    return record
  }

  #noteExpressions(before: RecordRow | undefined, after: Records['device']): void {
    if (!after.variables.some(readsOthers)) return
    this.expressions.note(before && toRecord('device', before), after)
  }

  async #write(row: RecordRow, name: string): Promise<void> {
    await this.db
      .deleteFrom('record')
      .where('kind', '=', row.kind)
      .where('id', '=', row.id)
      .execute()
    try {
      await this.db.insertInto('record').values(row).execute()
    } catch (error) {
      if (!isDuplicate(error)) throw error
      throw errorOf('duplicate', aboutRecords.nameTaken({ kind: kindName(row.kind), name }))
    }
  }

  async remove(kind: Exclude<RecordKind, 'project'>, id: number): Promise<void> {
    const before = await this.row(kind, id)
    if (!before) throw noSuchRecord(kind, id)
    await this.db.deleteFrom('record').where('kind', '=', kind).where('id', '=', id).execute()
    await this.#remember(before, nameOf(kind, toHead(kind, before)), before, undefined)
  }

  async #remember(
    { kind, id }: RecordRow,
    name: string,
    before: RecordRow | undefined,
    after: RecordRow | undefined,
  ): Promise<void> {
    const body = after ? packRecord(after) : null
    await this.db
      .insertInto('record_version')
      .values({ revision: this.number, kind, id, name, body })
      .onConflict((same) => same.columns(['kind', 'id', 'revision']).doUpdateSet({ name, body }))
      .execute()
    const key = `${kind} ${id}`
    const first = this.touched.get(key) ?? { kind, before: before && toHead(kind, before) }
    this.touched.set(key, { ...first, after: after && toHead(kind, after) } as Touched)
    if (kind === 'device') this.#noteDevice(before, after)
  }

  #noteDevice(before: RecordRow | undefined, after: RecordRow | undefined): void {
    const trendsOf = (row?: RecordRow): number[] =>
      row ? trendCodesOf(JSON.parse(row.digest)) : []
    for (const code of trendsOf(before)) this.#droppedTrends.add(code)
    for (const code of trendsOf(after)) this.#droppedTrends.delete(code)
    const known = before ? addressesOf(toHead('device', before)) : []
    const saved = after ? addressesOf(toHead('device', after)) : []
    for (const address of saved) if (!known.includes(address)) this.vouchFor({ ipAddress: address })
  }

  /** Notes that the actor has given these addresses, even if the device already had them. */
  vouchFor(device: Partial<DeviceFields>): void {
    if (this.actor.superAdmin) for (const one of addressesOf(device)) this.savedAddresses.add(one)
  }

  /** Keeps an image's bytes, and gives what its background record needs. */
  async storeImage(bytes: Uint8Array): Promise<{ hash: string; size: number }> {
    const image = { hash: hash('sha256', bytes), bytes }
    await this.db
      .insertInto('image')
      .values(image)
      .onConflict((same) => same.doNothing())
      .execute()
    return { hash: image.hash, size: bytes.length }
  }

  /** Takes the trends that no longer exist out of the presets. */
  async tidyPresets(): Promise<void> {
    if (this.#droppedTrends.size === 0) return
    for (const { version: _version, ...preset } of await this.list('preset')) {
      const { trends } = preset
      const left = trends.filter((code) => !this.#droppedTrends.has(code))
      if (left.length < trends.length) await this.save('preset', { ...preset, trends: left })
    }
  }
}
