import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { hostAndPort, messageOf, type Polling } from '@velin/sdk'
import type ModbusClient from 'modbus-serial'
import { codeOf } from '../../../platform/storage/failures.ts'

/** Milliseconds that a device has to accept a connection, or to answer a request. */
const answerTime = 3000

const exceptionNames: Record<number, string> = {
  1: 'illegal function',
  2: 'illegal data address',
  3: 'illegal data value',
  4: 'device failure',
  5: 'accepted but not finished',
  6: 'device busy',
  10: 'the gateway has no path to this unit',
  11: "the gateway's unit did not answer",
}

/** The device or its gateway answered with an exception. The connection is still good. */
export class ModbusException extends Error {
  readonly code: number

  constructor(code: number) {
    super(`exception ${code} (${exceptionNames[code] ?? 'unknown'})`)
    this.code = code
  }

  /** Whether the request was turned away untouched. After any other, a write may have happened. */
  get isRefusal(): boolean {
    return [1, 2, 3, 6, 10].includes(this.code)
  }
}

const connectFailures: Record<string, string> = {
  ECONNREFUSED: 'refused the connection; check the port, and that Modbus TCP is switched on',
  EHOSTUNREACH: 'is unreachable',
  ENETUNREACH: 'is on a network that is unreachable',
}

/** One TCP connection to one unit. It takes one request at a time, and any failure closes it. */
export class Connection {
  readonly #socket: Socket
  readonly #client: ModbusClient
  /** The host and port, for messages. */
  readonly #peer: string
  #fail?: (error: Error) => void

  private constructor(socket: Socket, client: ModbusClient, peer: string) {
    this.#socket = socket
    this.#client = client
    this.#peer = peer
    // The library leaves a request waiting when its socket closes.
    socket.on('close', () => this.#fail?.(new Error(`${peer} closed the connection.`)))
  }

  /** Connects to an address that has been looked up and allowed. The signal also ends the connection. */
  static async open(address: string, polling: Polling, signal: AbortSignal): Promise<Connection> {
    const { default: Client } = await import('modbus-serial')
    signal.throwIfAborted()
    const { host, port, unit } = polling
    const peer = hostAndPort(host, port)
    const socket = connect({ host: address, port, noDelay: true, keepAlive: true })
    const abort = (): void => void socket.destroy(new Error('was given up on'))
    signal.addEventListener('abort', abort)
    socket.on('close', () => signal.removeEventListener('abort', abort))
    const late = new Error(`did not accept a connection within ${answerTime / 1000} s`)
    const timer = setTimeout(() => socket.destroy(late), answerTime)
    try {
      await once(socket, 'connect')
    } catch (error) {
      const code = codeOf(error)
      const cause =
        connectFailures[code] ?? (code ? `cannot be reached (${code})` : messageOf(error))
      throw new Error(`${peer} ${cause}.`)
    } finally {
      clearTimeout(timer)
    }
    const client = new Client()
    client.setID(unit)
    await client.linkTCP(socket, { port })
    return new Connection(socket, client, peer)
  }

  get isOpen(): boolean {
    return this.#socket.readyState === 'open' && !this.#socket.destroyed
  }

  /** Makes one request. It throws `ModbusException` when the device refuses. */
  async request<T>(send: (client: ModbusClient) => Promise<T>, within = answerTime): Promise<T> {
    if (!this.isOpen) throw new Error(`${this.#peer} closed the connection.`)
    let timer: NodeJS.Timeout | undefined
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#fail = reject
        timer = setTimeout(() => reject(this.#silence(within)), within)
        send(this.#client).then(resolve, (error) => reject(this.#explain(error)))
      })
    } catch (error) {
      // After a late or garbled answer, there is no telling what the next bytes belong to.
      if (!(error instanceof ModbusException)) this.close()
      throw error
    } finally {
      clearTimeout(timer)
      this.#fail = undefined
    }
  }

  close(): void {
    this.#socket.destroy()
  }

  #silence(waited: number): Error {
    const seconds = Math.round(waited / 100) / 10
    return new Error(`${this.#peer} did not answer within ${seconds} s; check the unit number.`)
  }

  #explain(error: unknown): Error {
    if (error instanceof Error && 'modbusCode' in error) {
      return new ModbusException(Number(error.modbusCode))
    }
    return new Error(`${this.#peer} gave an answer that is not Modbus TCP (${messageOf(error)}).`)
  }
}
