import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import type { Diagnosis, VelinClient } from '@velin/sdk'
import { execa } from 'execa'
import { expect, vi } from 'vitest'
import type { Velin } from '../cli/support/index.ts'
import { type FakeDevice, fakeDevice } from '../support/device.ts'
import { addDevice, boilerFile } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'

export const widerFile = `${boilerFile}BOILER.PRESSURE;INT;Pressure;;;10;bar\n`

export interface Staged {
  id: number
  device: FakeDevice
  /** Sends until a datagram is accepted. */
  isHeard(): Promise<void>
  /** Sends until a datagram is refused with this reason. */
  isRefused(reason: RegExp): Promise<void>
}

/** A device that sends datagrams, and that has been heard unless `isNew`. */
export async function addSender(
  server: TestServer,
  project: VelinClient,
  name: string,
  { isNew = false, ...fields }: Parameters<typeof addDevice>[3] & { isNew?: boolean } = {},
): Promise<Staged> {
  const device = await fakeDevice(server)
  const { id, identificator } = await addDevice(project, name, boilerFile, {
    port: device.port,
    ...fields,
  })
  device.identificator = identificator
  const statusAfterSending = async () => {
    await device.send()
    return project.deviceStatus.get({ id })
  }
  const staged: Staged = {
    id,
    device,
    async isHeard() {
      const since = Date.now()
      const heardAt = async () => Number((await statusAfterSending()).lastMessage)
      await vi.waitFor(async () => expect(await heardAt()).toBeGreaterThan(since), 30_000)
    },
    async isRefused(reason) {
      const since = new Date()
      const refusal = async () => {
        const { lastRefusal, lastMessage } = await statusAfterSending()
        const isLatest =
          lastRefusal && lastRefusal.time > since && Number(lastMessage) < +lastRefusal.time
        return isLatest ? lastRefusal.reason : ''
      }
      await expect.poll(refusal).toMatch(reason)
    },
  }
  if (!isNew) await staged.isHeard()
  return staged
}

export interface Gateway {
  connection: string
  /** The units that it says it cannot reach. */
  away: Set<number>
  die(): Promise<void>
}

/** A Modbus TCP gateway whose units have the registers below 100. */
export async function startGateway(): Promise<Gateway> {
  const [sockets, away] = [new Set<Socket>(), new Set<number>()]
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.unref().on('error', () => {}))
    socket.on('data', (frame: Buffer) => {
      const [unit = 0, code = 0] = frame.subarray(6)
      const [start, count] = [frame.readUInt16BE(8), frame.readUInt16BE(10)]
      const exception = away.has(unit) ? 11 : start + count > 100 ? 2 : 0
      const body = exception
        ? [code | 0x80, exception]
        : [code, count * 2, ...Buffer.alloc(count * 2)]
      socket.write(Buffer.from([...frame.subarray(0, 5), body.length + 1, unit, ...body]))
    })
  })
  await once(server.unref().listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as { port: number }
  async function die(): Promise<void> {
    for (const socket of sockets) socket.destroy()
    await once(server.close(), 'close')
  }
  return { connection: `modbus://127.0.0.1:${port}`, away, die }
}

export const meterFile = 'name;type;address\nMETER.POWER;INT;hr:1\n'

/** Adds a polled device, and waits until it has answered. */
export async function addUnit(
  project: VelinClient,
  name: string,
  { connection }: Gateway,
  unit: number,
  comext = meterFile,
): Promise<number> {
  const polling = { host: '', port: 502, unit, interval: 0.2, wordOrder: 'big' } as const
  const { id } = await addDevice(project, name, comext, { connection, polling })
  await expect.poll(async () => (await project.deviceStatus.get({ id })).state).toBe('online')
  return id
}

export const kindsOf = ({ findings }: Pick<Diagnosis, 'findings'>) =>
  findings.map(({ kind }) => kind)

/** Waits until `velin why` finds exactly these, and gives what it then prints. */
export async function finds(velin: Velin, words: string, kinds: string[]): Promise<string> {
  await expect.poll(async () => kindsOf(await velin.json(`why ${words}`))).toEqual(kinds)
  return velin.ok(`why ${words}`)
}

/** The commands that an answer suggests, as a shell would split them. */
export async function suggestedIn(text: string): Promise<string[][]> {
  const lines = [...text.matchAll(/: velin (.*)$/gm)].map(([, line]) => line)
  const split = lines.map((line) => execa('sh', ['-c', `printf '%s\\n' ${line}`]))
  return (await Promise.all(split)).map(({ stdout }) => stdout.split('\n'))
}
