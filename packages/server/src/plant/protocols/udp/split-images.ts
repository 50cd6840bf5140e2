import type { Kysely } from 'kysely'
import { createTable } from '../../../platform/storage/create-table.ts'
import type { ContactRow, ListRow } from '../../devices/contact-table.ts'
import type { OfDevice } from '../../store/live-db.ts'
import { LastValues } from '../../values/last-values.ts'
import { packValues } from '../../values/packed-values.ts'
import { listIdOf, unpackList, type VariableList } from '../../values/variable-list.ts'
import { Layout } from './layout.ts'
import type { LayoutRow, OrderRow } from './order-table.ts'
import { SliceOrder, type Stretch } from './slice-order.ts'

type Moved = Omit<OrderRow, 'slices'> & { image: Uint8Array }

/** The tables halfway: `etalon` and `image` are rewritten in place, and then get their new names. */
type Halfway = Kysely<{
  contacts: Moved & Pick<ContactRow, 'last_message'>
  layouts: LayoutRow
  datagram_orders: OrderRow
  variable_lists: ListRow
}>

/** A time of 0 means that these bytes never arrived. */
type Arrived = Stretch & { time: number; littleEndian: boolean }

/** A stored image is a count of stretches, 32 bytes for each, and then the device's own bytes. */
function readImage(image: Uint8Array): { stretches: Arrived[]; payload: Uint8Array } {
  const view = new DataView(image.buffer, image.byteOffset, image.length)
  const stretches = Array.from({ length: view.getUint32(0) }, (_, index): Arrived => {
    const at = 4 + index * 32
    return {
      from: view.getUint32(at),
      to: view.getUint32(at + 4),
      boot: view.getFloat64(at + 8),
      sequence: view.getUint32(at + 16),
      time: view.getFloat64(at + 20),
      littleEndian: view.getUint32(at + 28) === 1,
    }
  })
  return { stretches, payload: image.subarray(4 + stretches.length * 32) }
}

function valuesOf(list: VariableList, stretches: Arrived[], payload: Uint8Array): LastValues {
  const layout = new Layout(list)
  const values = new LastValues(list.length)
  for (const { from, to, time, littleEndian } of stretches) {
    const readings = time
      ? layout.read({ offset: 0, payload, littleEndian }, [[from, to]], time)
      : []
    for (const reading of readings) values.put(reading.variable, reading, time)
  }
  return values
}

async function splitImage(db: Halfway, device: OfDevice): Promise<void> {
  const { last_message, image, ...order } = await db
    .selectFrom('contacts')
    .select(['last_message', 'image', 'etalon', 'boot', 'sequence', 'little_endian', 'resets'])
    .where((eb) => eb.and(device))
    .executeTakeFirstOrThrow()
  const known = await db
    .selectFrom('layouts')
    .select('layout')
    .where((eb) => eb.and({ ...device, etalon: order.etalon }))
    .executeTakeFirst()
  const packedList = last_message === null ? undefined : known?.layout
  const list = packedList ? unpackList(packedList) : []
  const id = listIdOf(list)
  const { stretches, payload } = readImage(image)
  await db
    .updateTable('contacts')
    .set({ etalon: id, image: packValues(valuesOf(list, stretches, payload)) })
    .where((eb) => eb.and(device))
    .execute()
  if (!packedList) return
  const slices = new SliceOrder(stretches).pack()
  await db
    .insertInto('datagram_orders')
    .values({ ...device, ...order, slices })
    .execute()
  await db
    .insertInto('variable_lists')
    .values({ ...device, id, list: packedList })
    .execute()
}

/**
 * A migration. Until it, a device's contact held the bytes of its image. They become last values
 * like any protocol's, and the order of its datagrams gets a table of its own. It packs them with
 * today's functions, so a change of those formats needs a copy of them here.
 */
export async function splitImages(db: Kysely<unknown>): Promise<void> {
  const key = ['project_id', 'device_id'] as const
  const ofDevice = { project_id: 'bigint', device_id: 'bigint' } as const
  const moved = {
    boot: 'bigint',
    sequence: 'bigint',
    little_endian: 'bigint',
    resets: 'bigint',
  } as const
  await createTable(db, 'variable_lists', {
    columns: { ...ofDevice, id: 'bigint', list: 'bytea' },
    key: [...key],
  })
  await createTable(db, 'datagram_orders', {
    columns: { ...ofDevice, etalon: 'bigint', ...moved, slices: 'bytea' },
    key: [...key],
  })
  const halfway = db as Halfway
  for (const device of await halfway.selectFrom('contacts').select(key).execute()) {
    await splitImage(halfway, device)
  }
  const contacts = db.schema.alterTable('contacts')
  await contacts.renameColumn('etalon', 'list_id').execute()
  await contacts.renameColumn('image', 'last_values').execute()
  for (const column of Object.keys(moved)) await contacts.dropColumn(column).execute()
}
