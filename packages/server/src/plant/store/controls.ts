import type { ControlRow, LiveDb } from './tables.ts'

const untouched = {
  signing_key: null,
  resets: 0,
  out_until: null,
  out_reason: '',
  out_by: '',
  last_command: 0,
}

/** Changes a device's controls while nobody else can, and gives them as they are then. */
export function updateControls(
  live: LiveDb,
  projectId: number,
  deviceId: number,
  change: (before: ControlRow) => Partial<ControlRow>,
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
