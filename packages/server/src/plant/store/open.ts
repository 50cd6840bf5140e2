import type { Kysely } from 'kysely'
import { createTable } from '../../platform/storage/create-table.ts'
import type { Migration } from '../../platform/storage/migrate.ts'
import { day } from '../../platform/time.ts'
import type { Services } from '../../projects/services.ts'
import { addLevels } from '../alarms/add-levels.ts'
import { createEscalations } from '../escalation/create-escalations.ts'
import { addHistoryIndexes } from '../history/add-indexes.ts'
import { createNotes } from '../notes/note-table.ts'
import { addNotices } from '../notifications/add-notices.ts'
import { splitImages } from '../protocols/udp/split-images.ts'
import { createConversion } from '../trends/conversion.ts'
import { createRuns } from '../trends/store/index.ts'
import { createWebhookSecrets } from '../webhooks/create-secrets.ts'
import { type LiveDb, type LiveTables, wholeServer } from './live-db.ts'

const ofDevice = { project_id: 'bigint', device_id: 'bigint' } as const

const subject = {
  ...ofDevice,
  code: 'bigint',
  device: 'text',
  variable: 'text?',
  description: 'text',
  value: 'text',
  unit: 'text',
} as const

async function createDeviceTables(db: Kysely<unknown>): Promise<void> {
  const key = ['project_id', 'device_id']
  await createTable(db, 'controls', {
    columns: {
      ...ofDevice,
      signing_key: 'text?',
      resets: 'bigint',
      out_until: 'bigint?',
      out_reason: 'text',
      out_by: 'text',
      last_command: 'bigint',
    },
    key,
  })
  await createTable(db, 'contacts', {
    columns: {
      ...ofDevice,
      last_message: 'bigint?',
      address: 'text?',
      port: 'bigint',
      boot: 'bigint',
      sequence: 'bigint',
      little_endian: 'bigint',
      resets: 'bigint',
      refusal: 'text?',
      etalon: 'bigint',
      image: 'bytea',
    },
    key,
  })
  await createTable(db, 'layouts', {
    columns: { ...ofDevice, etalon: 'bigint', position: 'bigint', layout: 'bytea' },
    key: [...key, 'etalon'],
  })
  await createTable(db, 'alarms', {
    columns: {
      ...subject,
      is_on: 'bigint',
      raised_at: 'bigint',
      returned_at: 'bigint?',
      acknowledged_at: 'bigint?',
      acknowledged_by: 'text?',
      shelved_until: 'bigint?',
      shelved_by: 'text?',
      shelve_reason: 'text?',
    },
    key: [...key, 'code'],
    indexes: [['shelved_until']],
  })
}

async function createHistoryTables(db: Kysely<unknown>): Promise<void> {
  const entry = { id: 'bigint', time: 'bigint' } as const
  const logged = { ...entry, ...subject, name_key: 'text' } as const
  const byIdAndTime = { key: ['project_id', 'id'], indexes: [['project_id', 'time']] }
  await createTable(db, 'counters', {
    columns: { project_id: 'bigint', name: 'text', value: 'bigint' },
    key: ['project_id', 'name'],
  })
  await createTable(db, 'alarm_log', {
    columns: { ...logged, change: 'text', author: 'text?', note: 'text' },
    ...byIdAndTime,
  })
  await createTable(db, 'event_log', { columns: { ...logged, previous: 'text' }, ...byIdAndTime })
  await createTable(db, 'samples', {
    columns: { project_id: 'bigint', code: 'bigint', time: 'bigint', value: 'double precision' },
    key: ['project_id', 'code', 'time'],
  })
  await createTable(db, 'outbox', {
    columns: {
      project_id: 'bigint',
      ...entry,
      kind: 'text',
      channel: 'text',
      recipient: 'text',
      subject: 'text',
      body: 'text',
      state: 'text',
      detail: 'text',
      attempts: 'bigint',
      next_try: 'bigint?',
      sent_at: 'bigint?',
      digest_id: 'bigint?',
    },
    key: byIdAndTime.key,
    indexes: [...byIdAndTime.indexes, ['project_id', 'digest_id'], ['next_try']],
  })
}

async function createContinuityTables(db: Kysely<unknown>): Promise<void> {
  const [key, inProject] = [['project_id'], { project_id: 'bigint' } as const]
  const span = { time: 'bigint', until: 'bigint' } as const
  await createTable(db, 'gaps', {
    columns: { ...inProject, id: 'bigint', ...span, cause: 'text', lost: 'bigint' },
    key: [...key, 'id'],
  })
  const progress = { writes: 'bigint', complete_until: 'bigint', ending: 'text?' } as const
  await createTable(db, 'term', {
    columns: { ...inProject, id: 'text', instance: 'text', ...progress },
    key,
  })
  await createTable(db, 'clock_trust', {
    columns: { ...inProject, seen_at: 'bigint', doubted: 'bigint', steady_for: 'bigint' },
    key,
  })
  await db.schema.alterTable('outbox').addColumn('aged_from', 'bigint').execute()
  const byAge = db.schema.createIndex('outbox_by_age').on('outbox')
  await byAge.columns([...key, 'aged_from']).execute()
}

type Dated = Kysely<Record<'contacts' | 'outbox' | 'clock_trust', Record<string, number | null>>>

/** The last datagram tells when the store was last in use, whatever the clock says now. */
async function dateOlderStore(db: Dated): Promise<void> {
  const { heardAt } = await db
    .selectFrom('contacts')
    .select((eb) => eb.fn.max('last_message').as('heardAt'))
    .executeTakeFirstOrThrow()
  if (heardAt === null) return
  const trust = { ...wholeServer, seen_at: heardAt, doubted: 0, steady_for: 0 }
  await db.insertInto('clock_trust').values(trust).execute()
  await db
    .updateTable('outbox')
    .set((eb) => ({ aged_from: eb.ref('time') }))
    .where((eb) => eb('next_try', 'is not', null).or('time', '>', heardAt - day))
    .execute()
}

export const liveMigrations: readonly Migration[] = [
  async (db) => {
    await createDeviceTables(db)
    await createHistoryTables(db)
  },
  async (db) => {
    await createContinuityTables(db)
    await dateOlderStore(db as Dated)
    const byCode = db.schema.createIndex('alarms_by_code').on('alarms')
    await byCode.columns(['project_id', 'code']).execute()
  },
  splitImages,
  (db) => db.schema.alterTable('contacts').addColumn('unread', 'text').execute(),
  async (db) => {
    await addLevels(db)
    await addNotices(db)
    await createEscalations(db)
    await createWebhookSecrets(db)
  },
  createNotes,
  createRuns,
  addHistoryIndexes,
  createConversion,
]

/** The one database of values, alarms, histories and messages, for all projects. */
export function openLive({ storage }: Pick<Services, 'storage'>): Promise<LiveDb> {
  return storage.open<LiveTables>('live', liveMigrations, { create: true })
}
