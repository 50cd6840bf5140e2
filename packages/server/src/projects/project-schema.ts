import type { RecordKind } from '@velin/sdk/internal'
import type { Kysely } from 'kysely'
import type { CounterTable } from '../platform/storage/counters.ts'
import { createTable } from '../platform/storage/create-table.ts'
import type { Migration } from '../platform/storage/migrate.ts'

/** A record as JSON, split so that a list never reads variables or elements. */
export interface RecordRow {
  kind: RecordKind
  id: number
  /** Null for a kind whose names need not be unique. */
  name_key: string | null
  /** Its outline, which begins with the version of its kind. */
  fields: string
  /** Small things worked out from the record, such as the hash that tells a stale edit. */
  facts: string
  /** The part of the content that project-wide lists need. */
  digest: string
  content: string
}

export interface RevisionRow {
  number: number
  time: number
  actor_id: number
  actor: string
  action: string
  /** The revision that this one takes back. */
  undoes: number | null
  /** What its author said of it. */
  message: string | null
  /** The name of the token that it was made with. */
  token: string | null
}

/** What was last applied under `--source NAME`. */
export interface SourceRow {
  name_key: string
  name: string
  /** The project's revision right after that apply. */
  revision: number
  time: number
  actor: string
  /** Its baseline, as a file of `.velin/` would have it, deflated. */
  body: Uint8Array
}

export interface ProjectSchema {
  counter: CounterTable
  record: RecordRow
  /** Images stay when their background goes, since history may bring it back. */
  image: { hash: string; bytes: Uint8Array }
  revision: RevisionRow
  source: SourceRow
  /** A record as a revision left it: deflated JSON, or null if it removed the record. */
  record_version: {
    revision: number
    kind: RecordKind
    id: number
    name: string
    body: Uint8Array | null
  }
}

export type ProjectDatabase = Kysely<ProjectSchema>

export const projectMigrations: readonly Migration[] = [
  async (db) => {
    await createTable(db, 'counter', { columns: { name: 'text', value: 'bigint' }, key: ['name'] })
    await createTable(db, 'record', {
      columns: {
        kind: 'text',
        id: 'bigint',
        name_key: 'text?',
        fields: 'text',
        facts: 'text',
        digest: 'text',
        content: 'text',
      },
      key: ['kind', 'id'],
      unique: [['kind', 'name_key']],
    })
    await createTable(db, 'image', { columns: { hash: 'text', bytes: 'bytea' }, key: ['hash'] })
    await createTable(db, 'revision', {
      columns: {
        number: 'bigint',
        time: 'bigint',
        actor_id: 'bigint',
        actor: 'text',
        action: 'text',
        undoes: 'bigint?',
      },
      key: ['number'],
    })
    await createTable(db, 'record_version', {
      columns: { revision: 'bigint', kind: 'text', id: 'bigint', name: 'text', body: 'bytea?' },
      key: ['kind', 'id', 'revision'],
      indexes: [['revision']],
    })
  },
  async (db) => {
    for (const column of ['message', 'token']) {
      await db.schema.alterTable('revision').addColumn(column, 'text').execute()
    }
    await createTable(db, 'source', {
      columns: {
        name_key: 'text',
        name: 'text',
        revision: 'bigint',
        time: 'bigint',
        actor: 'text',
        body: 'bytea',
      },
      key: ['name_key'],
    })
  },
]
