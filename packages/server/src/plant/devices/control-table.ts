import type { LiveDb, OfDevice } from '../store/live-db.ts'

/** What admins set on a device apart from its configuration. Any server writes it. */
export interface Controls {
  /** In hex. */
  signing_key: string | null
  /** Raised to make the receiver forget the device's order. */
  resets: number
  out_until: number | null
  out_reason: string
  out_by: string
  last_command: number
}

export type ControlRow = OfDevice & Controls

declare module '../store/live-db.ts' {
  interface LiveTables {
    controls: ControlRow
  }
}

export const untouched: Readonly<Controls> = {
  signing_key: null,
  resets: 0,
  out_until: null,
  out_reason: '',
  out_by: '',
  last_command: 0,
}

/** Those of one device, of a project's or of all. A device with no row has the `untouched` ones. */
export function readControls(db: LiveDb, only: Partial<OfDevice>): Promise<ControlRow[]> {
  const query = db.selectFrom('controls').selectAll()
  return query.where((eb) => eb.and(only)).execute()
}

/** Until when each device is out of service, by id, for those that are. */
export async function readOutOfService(
  db: LiveDb,
  now: number,
): Promise<Map<number, number | null>> {
  const query = db.selectFrom('controls').select(['device_id', 'out_until'])
  const rows = await query.where('out_until', '>', now).execute()
  return new Map(rows.map((row) => [row.device_id, row.out_until]))
}

/** Changes a device's controls while nobody else can, and gives them as they are then. */
export function updateControls(
  live: LiveDb,
  projectId: number,
  deviceId: number,
  change: (before: Controls) => Partial<Controls>,
): Promise<ControlRow> {
  const keys = { project_id: projectId, device_id: deviceId }
  return live.transaction().execute(async (db) => {
    const before = await db
      .insertInto('controls')
      .values({ ...keys, ...untouched })
      .onConflict((conflict) => conflict.columns(['project_id', 'device_id']).doUpdateSet(keys))
      .returningAll()
      .executeTakeFirstOrThrow()
    const after = { ...before, ...change(before) }
    await db
      .updateTable('controls')
      .set(after)
      .where((eb) => eb.and(keys))
      .execute()
    return after
  })
}
