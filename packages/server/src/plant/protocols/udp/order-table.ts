import { inBatches } from '../../../platform/storage/queries.ts'
import type { InProject, LiveDb, OfDevice } from '../../store/live-db.ts'

/** How far a device's datagrams have come. It has none until the first is taken. */
export interface OrderRow extends OfDevice {
  /** The layout last heard. */
  etalon: number
  boot: number
  sequence: number
  little_endian: number
  /** The control's `resets` that has been acted on. */
  resets: number
  slices: Uint8Array
}

/** A layout that a device has or had. The one with the highest position is current. */
export interface LayoutRow extends OfDevice {
  etalon: number
  position: number
  /** Its variables, as a packed list. */
  layout: Uint8Array
}

declare module '../../store/live-db.ts' {
  interface LiveTables {
    datagram_orders: OrderRow
    layouts: LayoutRow
  }
}

export function readOrder(db: LiveDb, device: OfDevice): Promise<OrderRow | undefined> {
  const query = db.selectFrom('datagram_orders').selectAll()
  return query.where((eb) => eb.and(device)).executeTakeFirst()
}

export function readLayouts(db: LiveDb, device: OfDevice): Promise<LayoutRow[]> {
  const query = db.selectFrom('layouts').selectAll()
  return query.where((eb) => eb.and(device)).execute()
}

/** The etalons that devices have or had, and those that they were last heard with. */
export async function readEtalons(db: LiveDb, only: InProject) {
  const known = db.selectFrom('layouts').select(['device_id', 'etalon', 'position'])
  const heard = db.selectFrom('datagram_orders').select(['device_id', 'etalon'])
  return {
    known: await known.where((eb) => eb.and(only)).execute(),
    heard: await heard.where((eb) => eb.and(only)).execute(),
  }
}

export async function replaceLayouts(
  db: LiveDb,
  device: OfDevice,
  layouts: LayoutRow[],
): Promise<void> {
  await db
    .deleteFrom('layouts')
    .where((eb) => eb.and(device))
    .execute()
  await db.insertInto('layouts').values(layouts).execute()
}

export async function writeOrders(db: LiveDb, orders: OrderRow[]): Promise<void> {
  for (const some of inBatches(orders)) {
    await db
      .insertInto('datagram_orders')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['project_id', 'device_id']).doUpdateSet(({ ref }) => ({
          etalon: ref('excluded.etalon'),
          boot: ref('excluded.boot'),
          sequence: ref('excluded.sequence'),
          little_endian: ref('excluded.little_endian'),
          resets: ref('excluded.resets'),
          slices: ref('excluded.slices'),
        })),
      )
      .execute()
  }
}
