import { expect, it, onTestFinished } from 'vitest'
import { readWholeContacts } from '../../packages/server/src/plant/devices/contact-table.ts'
import { readOrder } from '../../packages/server/src/plant/protocols/udp/order-table.ts'
import { SliceOrder } from '../../packages/server/src/plant/protocols/udp/slice-order.ts'
import { liveMigrations, openLive } from '../../packages/server/src/plant/store/open.ts'
import { unpackValues } from '../../packages/server/src/plant/values/packed-values.ts'
import { listIdOf, packList } from '../../packages/server/src/plant/values/variable-list.ts'
import { migrate } from '../../packages/server/src/platform/storage/migrate.ts'
import { describeOnBoth } from '../support/engines.ts'
import { openEmptyStorage } from '../support/live-db.ts'

const list = ['INT', 'BOOL', 'DINT', 'STRING[3]'].map((type, at) => ({ name: `A.V${at}`, type }))

/** From, to, boot, sequence, time and byte order of each stretch, and then the bytes. */
const image = `00000003
  00000000 00000002 401c000000000000 00000009 408f400000000000 00000000
  00000002 00000003 bff0000000000000 00000000 0000000000000000 00000000
  00000003 0000000a 401c000000000000 0000000b 409f400000000000 00000001
  fffe 00 01020000 4f4b00`

describeOnBoth('A store that holds images', (engine) => {
  it('keeps each value with its time, and the order of the datagrams', async () => {
    const storage = await openEmptyStorage(engine)
    onTestFinished(() => storage.close())
    await storage.create('live')
    await migrate(storage, 'live', liveMigrations.slice(0, 2))
    const [heard, unheard] = [1, 2].map((device_id) => ({ project_id: 1, device_id }))
    const order = { etalon: 5, boot: 7, sequence: 11, little_endian: 1, resets: 3 }
    const contact = { ...order, port: 9, image: Buffer.from(image.replace(/\s/g, ''), 'hex') }
    const old = storage.connect('live')
    for (const [keys, last_message] of [
      [heard, 2000],
      [unheard, null],
    ]) {
      const layouts = [
        { ...keys, etalon: 5, position: 1, layout: packList(list) },
        { ...keys, etalon: 6, position: 2, layout: packList(list.toReversed()) },
      ]
      await old.insertInto('layouts').values(layouts).execute()
      await old
        .insertInto('contacts')
        .values({ ...keys, ...contact, last_message, refusal: '{}' })
        .execute()
    }

    const db = await openLive({ storage })
    const [first] = await readWholeContacts(db, 1, [1])
    expect(first).toMatchObject({
      last_message: 2000,
      list_id: listIdOf(list),
      list: packList(list),
    })
    expect(list.map((_, at) => unpackValues(first.last_values).at(at))).toEqual([
      { raw: -2, time: 1000, heardAt: 1000, quality: 'good' },
      undefined,
      { raw: 513, time: 2000, heardAt: 2000, quality: 'good' },
      { raw: 'OK', time: 2000, heardAt: 2000, quality: 'good' },
    ])
    const { slices, ...kept } = await readOrder(db, heard)
    expect(kept).toEqual({ ...heard, ...order })
    expect(SliceOrder.unpack(slices).take(0, 10, { boot: 7, sequence: 10 })).toEqual([[0, 3]])
    expect(await readWholeContacts(db, 1, [2])).toMatchObject([{ refusal: '{}', list: null }])
    expect(await readOrder(db, unheard)).toBeUndefined()
  })
})
