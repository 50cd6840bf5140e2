import { setTimeout as sleep } from 'node:timers/promises'
import type { VelinClient } from '@velin/sdk'
import { type FakeDevice, fakeDevice } from '../../../tests/support/device.ts'
import { addDevice, addProject } from '../../../tests/support/seed.ts'
import type { TestServer } from '../../../tests/support/server.ts'

const comext = 'name;type;trend\nMARK;UDINT;yes\n'
const interval = 50

/** A device of another project, which counts up twenty times a second. */
export class Bystander {
  readonly #project: VelinClient
  readonly #device: FakeDevice
  #mark = 0

  private constructor(project: VelinClient, device: FakeDevice) {
    this.#project = project
    this.#device = device
  }

  static async join(server: TestServer, client: VelinClient): Promise<Bystander> {
    const { project } = await addProject(client, 'Bystander')
    const added = await addDevice(project, 'MARKER', comext, { identificator: 5000 })
    return new Bystander(project, await fakeDevice(server, { comext, ...added }))
  }

  /**
   * The longest that a count took from its datagram until it, or a later one, could be read, while
   * `work` ran. A datagram that is lost, and a read that fails or waits, so count as lateness.
   */
  async latenessDuring(work: () => Promise<unknown>): Promise<number> {
    const unread: { mark: number; sentAt: number }[] = []
    let [worst, isWorking] = [0, true]
    const sending = setInterval(() => {
      unread.push({ mark: ++this.#mark, sentAt: performance.now() })
      void this.#device.send({ 'MAIN.MARK': this.#mark })
    }, interval)
    let lastMark = Infinity
    const reading = (async () => {
      while (isWorking || (unread[0]?.mark ?? Infinity) <= lastMark) {
        const [read] = await this.#project.values.list().catch(() => [])
        const now = performance.now()
        worst = Math.max(worst, now - (unread[0]?.sentAt ?? now))
        if (worst > 60_000) return
        while (unread[0] && unread[0].mark <= Number(read?.value)) unread.shift()
        await sleep(20)
      }
    })()
    try {
      await work()
      // Work may end before the first count is sent, or leave something behind it.
      await sleep(1000)
    } finally {
      ;[lastMark, isWorking] = [this.#mark, false]
      await reading
      clearInterval(sending)
    }
    return worst
  }
}
