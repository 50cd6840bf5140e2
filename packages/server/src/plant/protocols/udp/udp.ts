import { groupBy } from '../../../platform/group.ts'
import type { Protocol } from '../protocol.ts'
import { sendAsDatagram } from './command.ts'
import { acceptedLayouts } from './layout.ts'
import { readEtalons } from './order-table.ts'
import { UdpReceiver } from './receiver.ts'

/** Takes the datagrams that devices send to the server's port. */
export const udp: Protocol = {
  open: (host) => new UdpReceiver(host),
  send: sendAsDatagram,

  async describe(db, only, devices) {
    const { known, heard } = await readEtalons(db, only)
    const knownOf = groupBy(known, (row) => row.device_id)
    const heardOf = new Map(heard.map((row) => [row.device_id, row.etalon]))
    return new Map(
      devices.map(({ id, etalon }) => {
        const [oldest] = acceptedLayouts(knownOf.get(id) ?? [], heardOf.get(id))
        return [id, { previousEtalon: oldest && oldest.etalon !== etalon ? oldest.etalon : null }]
      }),
    )
  },
}
