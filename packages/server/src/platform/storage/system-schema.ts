import type { Kysely } from 'kysely'
import type { CounterTable } from './counters.ts'
import { createTable } from './create-table.ts'
import type { Migration } from './migrate.ts'

export type AccountKind = 'admin' | 'user'

export interface AccountRow {
  id: number
  kind: AccountKind
  username: string
  name_key: string
  password_hash: string
  super_admin: number
  supervisor_id: number | null
  /** JSON of the name, the e-mail address and the other details. */
  profile: string
}

/** A project in the index. Only its id, store, label and creation are the index's own. */
export interface ProjectRow {
  id: number
  /** The name of its database. */
  store: string
  label: string
  label_key: string
  /** JSON of the project's own record. */
  fields: string
  created_at: number
  created_by: string
  updated_at: number
  updated_by: string
  /** 1 while the index may lag behind the project's database. */
  pending: number
}

/** A deleted project, under the id that it had. */
export interface ArchiveRow {
  id: number
  name: string
  label: string
  time: number
  actor: string
  /** The `archive_id` of its chunks. */
  chunks: number
  /** 1 if they hold its recordings too, as those of releases do. Otherwise the live database has them. */
  has_recordings: number
}

/** Times are milliseconds since 1970. */
export interface SystemSchema {
  counter: CounterTable
  account: AccountRow
  /** Only a token's SHA-256 is kept. One from a sign-in has no name. */
  token: {
    id: number
    hash: string
    account_id: number
    name: string | null
    created_at: number
    expires_at: number
    read_only: number
    /** The only project that it reaches. It outlives that project, which may be restored. */
    project_id: number | null
  }
  audit: {
    id: number
    time: number
    actor: string
    actor_key: string
    address: string
    action: string
    subject: string
    detail: string
    /** The keys of the two sentences. The entries of 0.1.0 have none. */
    action_key: string | null
    detail_key: string | null
    /** The name of the token that the actor sent, if it has one. */
    token: string | null
  }
  project: ProjectRow
  membership: { project_id: number; account_id: number }
  /** A row without a device is a claim by a change that has not been committed yet. */
  ident: { identificator: number; project_id: number; device_id: number | null; shortname: string }
  display: { id: number; project_id: number }
  used_identificator: { identificator: number }
  reservation: {
    identificator: number
    owner: string
    project: string
    description: string
    supervisor: string
    time: number
  }
  allowed_address: { project_id: number; address: string; allowed_by: string }
  /** Databases that are being made or removed. One that a crash leaves here is dropped. */
  loose_store: { name: string; since: number }
  /** A restored backup's recordings, staged until the active server has moved them in. */
  handover: { store: string }
  archive: ArchiveRow
  archive_chunk: { archive_id: number; number: number; bytes: Uint8Array }
  /** Long work that is under way on some server. */
  claim: { name: string; holder: string; until: number }
}

export type SystemDatabase = Kysely<SystemSchema>

async function createAccountTables(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'account', {
    columns: {
      id: 'bigint',
      kind: 'text',
      username: 'text',
      name_key: 'text',
      password_hash: 'text',
      super_admin: 'bigint',
      supervisor_id: 'bigint?',
      profile: 'text',
    },
    key: ['id'],
    unique: [['kind', 'name_key']],
  })
  await createTable(db, 'token', {
    columns: {
      id: 'bigint',
      hash: 'text',
      account_id: 'bigint',
      name: 'text?',
      created_at: 'bigint',
      expires_at: 'bigint',
    },
    key: ['hash'],
    unique: [['account_id', 'name']],
  })
  await createTable(db, 'audit', {
    columns: {
      id: 'bigint',
      time: 'bigint',
      actor: 'text',
      actor_key: 'text',
      address: 'text',
      action: 'text',
      subject: 'text',
      detail: 'text',
    },
    key: ['id'],
  })
}

async function createIndexTables(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'project', {
    columns: {
      id: 'bigint',
      store: 'text',
      label: 'text',
      label_key: 'text',
      fields: 'text',
      created_at: 'bigint',
      created_by: 'text',
      updated_at: 'bigint',
      updated_by: 'text',
      pending: 'bigint',
    },
    key: ['id'],
    unique: [['label_key']],
  })
  await createTable(db, 'membership', {
    columns: { project_id: 'bigint', account_id: 'bigint' },
    key: ['project_id', 'account_id'],
    indexes: [['account_id']],
  })
  await createTable(db, 'ident', {
    columns: {
      identificator: 'bigint',
      project_id: 'bigint',
      device_id: 'bigint?',
      shortname: 'text',
    },
    key: ['identificator'],
    indexes: [['project_id'], ['device_id']],
  })
  await createTable(db, 'display', {
    columns: { id: 'bigint', project_id: 'bigint' },
    key: ['id'],
    indexes: [['project_id']],
  })
}

async function createOtherTables(db: Kysely<unknown>): Promise<void> {
  await createTable(db, 'counter', { columns: { name: 'text', value: 'bigint' }, key: ['name'] })
  await createTable(db, 'used_identificator', {
    columns: { identificator: 'bigint' },
    key: ['identificator'],
  })
  await createTable(db, 'reservation', {
    columns: {
      identificator: 'bigint',
      owner: 'text',
      project: 'text',
      description: 'text',
      supervisor: 'text',
      time: 'bigint',
    },
    key: ['identificator'],
  })
  await createTable(db, 'allowed_address', {
    columns: { project_id: 'bigint', address: 'text', allowed_by: 'text' },
    key: ['project_id', 'address'],
  })
  await createTable(db, 'loose_store', {
    columns: { name: 'text', since: 'bigint' },
    key: ['name'],
  })
  await createTable(db, 'handover', { columns: { store: 'text' }, key: ['store'] })
  await createTable(db, 'archive', {
    columns: { id: 'bigint', name: 'text', label: 'text', time: 'bigint', actor: 'text' },
    key: ['id'],
  })
  await createTable(db, 'archive_chunk', {
    columns: { archive_id: 'bigint', number: 'bigint', bytes: 'bytea' },
    key: ['archive_id', 'number'],
  })
}

async function nameChunks(db: Kysely<unknown>): Promise<void> {
  const archive = db.schema.alterTable('archive')
  await archive.addColumn('chunks', 'bigint', (number) => number.notNull().defaultTo(0)).execute()
  await archive
    .addColumn('has_recordings', 'bigint', (flag) => flag.notNull().defaultTo(1))
    .execute()
  await (db as SystemDatabase)
    .updateTable('archive')
    .set((eb) => ({ chunks: eb.ref('id') }))
    .execute()
  await createTable(db, 'claim', {
    columns: { name: 'text', holder: 'text', until: 'bigint' },
    key: ['name'],
  })
}

export const systemMigrations: readonly Migration[] = [
  async (db) => {
    await createAccountTables(db)
    await createIndexTables(db)
    await createOtherTables(db)
  },
  async (db) => {
    await db.schema.alterTable('audit').addColumn('action_key', 'text').execute()
    await db.schema.alterTable('audit').addColumn('detail_key', 'text').execute()
  },
  async (db) => {
    const token = db.schema.alterTable('token')
    await token.addColumn('read_only', 'bigint', (flag) => flag.notNull().defaultTo(0)).execute()
    await token.addColumn('project_id', 'bigint').execute()
    await db.schema.alterTable('audit').addColumn('token', 'text').execute()
  },
  nameChunks,
]
