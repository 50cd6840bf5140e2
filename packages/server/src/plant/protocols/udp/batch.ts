import type { MessagePort } from 'node:worker_threads'
import { monotonic } from '../../../platform/time.ts'
import type { Sender } from '../../devices/sender.ts'

/** Datagrams packed to cross threads in one move. */
export interface Batch {
  bytes: ArrayBuffer
  count: number
  addresses: string[]
  /** When the last of them arrived, on the monotonic clock. */
  arrivedAt: number
  /** How many were thrown away before these, because the reader had fallen too far behind. */
  dropped: number
  /** When the first of those arrived. */
  droppedAt: number
}

export interface SocketOptions {
  host: string
  port: number
  /** Shared: the bytes of the batches that have not been read yet. */
  backlog: Int32Array
  /** Where the batches go. The last message is null. */
  reader: MessagePort
}

/** Each datagram follows its length, its sender's port, and the index of its sender's address. */
const prefixSize = 6

export class BatchWriter {
  readonly #buffer = Buffer.allocUnsafeSlow(128 * 1024)
  #size = 0
  #count = 0
  #addresses: string[] = []

  hasRoom(bytes: Uint8Array): boolean {
    return this.#size + prefixSize + bytes.length <= this.#buffer.length
  }

  add(bytes: Uint8Array, { address, port }: Sender): void {
    if (this.#addresses.at(-1) !== address) this.#addresses.push(address)
    this.#buffer.writeUInt16BE(bytes.length, this.#size)
    this.#buffer.writeUInt16BE(port, this.#size + 2)
    this.#buffer.writeUInt16BE(this.#addresses.length - 1, this.#size + 4)
    this.#buffer.set(bytes, this.#size + prefixSize)
    this.#size += prefixSize + bytes.length
    this.#count += 1
  }

  finish(dropped: number, droppedAt = 0): Batch {
    const bytes = this.#buffer.buffer.slice(0, this.#size)
    const batch = {
      bytes,
      count: this.#count,
      addresses: this.#addresses,
      arrivedAt: monotonic(),
      dropped,
      droppedAt,
    }
    this.#size = 0
    this.#count = 0
    this.#addresses = []
    return batch
  }
}

/** A datagram as it arrived. */
export interface Packet extends Sender {
  bytes: Uint8Array
  time: number
}

export function* packetsOf({ bytes, addresses }: Batch, time: number): Generator<Packet> {
  const view = new DataView(bytes)
  // A socket for both families gives an IPv4 sender as an IPv6 address.
  const plain = addresses.map((address) => address.replace(/^::ffff:(?=\d+\.)/i, ''))
  for (let at = 0; at < bytes.byteLength; ) {
    const length = view.getUint16(at)
    const [port, address = ''] = [view.getUint16(at + 2), plain[view.getUint16(at + 4)]]
    yield { bytes: new Uint8Array(bytes, at + prefixSize, length), address, port, time }
    at += prefixSize + length
  }
}
