import { hash } from 'node:crypto'
import {
  type DeviceFields,
  elementKinds,
  type Limits,
  nestsDeeperThan,
  type RecordKind,
  type Records,
  recordKindNames,
  recordName,
  VelinError,
} from '@velin/sdk'
import type { Actor } from '../accounts/actor.ts'
import { overLimit } from '../platform/settings/over-limit.ts'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { trendCodesOf, withCodes } from './codes.ts'
import { noSuchRecord, Project } from './project.ts'
import type { ProjectDatabase, RecordRow } from './project-schema.ts'
import { type Head, packRecord, toHead, toRow } from './record-rows.ts'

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

function assertWithinLimits(record: Records[RecordKind], limits: Limits): void {
  const subject = `"${recordName(record)}"`
  if ('variables' in record && record.variables.length > limits.variables) {
    throw overLimit(`The device ${subject}`, 'variables', limits)
  }
  if (!('elements' in record)) return
  const count = elementKinds.reduce((sum, kind) => sum + (record.elements[kind]?.length ?? 0), 0)
  if (count > limits.elements) throw overLimit(`The display ${subject}`, 'elements', limits)
  if (nestsDeeperThan(record.elements, limits.jsonDepth)) {
    throw overLimit(`The display ${subject}`, 'jsonDepth', limits)
  }
}

function addressesOf({ ipAddress, polling }: Partial<DeviceFields>): string[] {
  return [ipAddress, polling?.host].filter((address): address is string => Boolean(address))
}

/** A project within the transaction of one change. Only `Projects` makes one. */
export class ProjectChange extends Project {
  readonly actor: Actor
  /** The number that its revision will have. */
  readonly number: number
  /** How history names this change. A handler may make it more exact. */
  action: string
  undoes: number | null = null
  readonly touched = new Map<string, Touched>()
  /** Addresses that a super admin has saved, which that allows. */
  readonly savedAddresses = new Set<string>()
  readonly #setting: ChangeSetting
  readonly #droppedTrends = new Set<number>()

  constructor(id: number, db: ProjectDatabase, setting: ChangeSetting) {
    super(id, db)
    this.actor = setting.actor
    this.action = setting.action
    this.number = setting.number
    this.#setting = setting
  }

  /** Ids that were never used. Those of devices and displays are unique across projects. */
  async newIds(kind: RecordKind | 'trend', count: number): Promise<number[]> {
    if (count === 0) return []
    const isServerWide = kind === 'device' || kind === 'display'
    const first = await (isServerWide
      ? takeIds(this.#setting.system, kind, count)
      : takeIds(this.db, kind, count))
    return Array.from({ length: count }, (_, index) => first + index)
  }

  async newId(kind: RecordKind): Promise<number> {
    const [id = 0] = await this.newIds(kind, 1)
    return id
  }

  #stored(kind: RecordKind, id: number): Promise<RecordRow | undefined> {
    const query = this.db.selectFrom('record').selectAll().where('kind', '=', kind)
    return query.where('id', '=', id).executeTakeFirst()
  }

  /**
   * Adds or replaces a whole record, and gives it as stored, with Codes for newly ticked
   * definitions. Saving what is already there changes nothing.
   */
  async save<Kind extends RecordKind>(kind: Kind, given: Records[Kind]): Promise<Records[Kind]> {
    const general: Records[RecordKind] = given
    assertWithinLimits(general, this.#setting.limits)
    const record = 'variables' in general ? await withCodes(this.db, general) : general
    const row = toRow<RecordKind>(kind, record)
    const before = await this.#stored(kind, record.id)
    if (before?.fields !== row.fields || before.content !== row.content) {
      await this.#write(row, recordName(record))
      await this.#remember(row, recordName(record), before, row)
    }
    return record as Records[Kind]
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
      const message = `This project already has a ${recordKindNames[row.kind]} called "${name}".`
      throw new VelinError('duplicate', message)
    }
  }

  async remove(kind: Exclude<RecordKind, 'project'>, id: number): Promise<void> {
    const before = await this.#stored(kind, id)
    if (!before) throw noSuchRecord(kind, id)
    await this.db.deleteFrom('record').where('kind', '=', kind).where('id', '=', id).execute()
    await this.#remember(before, recordName(JSON.parse(before.fields)), before, undefined)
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
    const first = this.touched.get(key) ?? { kind, before: before && toHead(before) }
    this.touched.set(key, { ...first, after: after && toHead(after) } as Touched)
    if (kind === 'device') this.#noteDevice(before, after)
  }

  #noteDevice(before: RecordRow | undefined, after: RecordRow | undefined): void {
    const trendsOf = (row?: RecordRow): number[] =>
      row ? trendCodesOf(JSON.parse(row.digest)) : []
    for (const code of trendsOf(before)) this.#droppedTrends.add(code)
    for (const code of trendsOf(after)) this.#droppedTrends.delete(code)
    const known = before ? addressesOf(toHead<'device'>(before)) : []
    const saved = after ? addressesOf(toHead<'device'>(after)) : []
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

  /** Refuses an edit that was made on an older version than `current`, naming who came between. */
  async assertCurrent(
    kind: RecordKind,
    current: { id: number; version: string },
    sent: string | undefined,
    subject = `this ${recordKindNames[kind]}`,
  ): Promise<void> {
    if (sent === undefined || sent === current.version) return
    const last = await this.lastChangeOf(kind, current.id)
    const when = last
      ? ` The last change was by ${last.actor} at ${new Date(last.time).toISOString()}.`
      : ''
    throw new VelinError('stale', `Someone has changed ${subject} since you read it.${when}`)
  }

  /** Takes the trends that no longer exist out of the presets. */
  async tidyPresets(): Promise<void> {
    if (this.#droppedTrends.size === 0) return
    for (const { id, name, trends } of await this.list('preset')) {
      const left = trends.filter((code) => !this.#droppedTrends.has(code))
      if (left.length < trends.length) await this.save('preset', { id, name, trends: left })
    }
  }
}
