import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { messageOf, type Polling } from '@velin/sdk'
import { aboutModbus, hostAndPort, type Sentence } from '@velin/sdk/internal'
import type ModbusClient from 'modbus-serial'
import { codeOf } from '../../../platform/storage/failures.ts'

/** Milliseconds that a device has to accept a connection, or to answer a request. */
const answerTime = 3000

const exceptionNames: Record<number, () => Sentence> = {
  1: aboutModbus.illegalFunction,
  2: aboutModbus.illegalAddress,
  3: aboutModbus.illegalValue,
  4: aboutModbus.deviceFailure,
  5: aboutModbus.unfinished,
  6: aboutModbus.busy,
  10: aboutModbus.noPath,
  11: aboutModbus.unitSilent,
}

/** The device or its gateway answered with an exception. The connection is still good. */
export class ModbusException extends Error {
  readonly code: number

  constructor(code: number) {
    super(
      aboutModbus.exception({
        code,
        name: (exceptionNames[code] ?? aboutModbus.unknownException)(),
      }),
    )
    this.code = code
  }

  /** Whether the request was turned away untouched. After any other, a write may have happened. */
  get isRefusal(): boolean {
    return [1, 2, 3, 6, 10].includes(this.code)
  }
}

const connectFailures: Record<string, (about: { peer: string }) => Sentence> = {
  ECONNREFUSED: aboutModbus.connectionRefused,
  EHOSTUNREACH: aboutModbus.hostUnreachable,
  ENETUNREACH: aboutModbus.networkUnreachable,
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
    socket.on('close', () => this.#fail?.(new Error(aboutModbus.closed({ peer }))))
  }

  /** Connects to an address that has been looked up and allowed. The signal also ends the connection. */
  static async open(address: string, polling: Polling, signal: AbortSignal): Promise<Connection> {
    const { default: Client } = await import('modbus-serial')
    signal.throwIfAborted()
    const { host, port, unit } = polling
    const peer = hostAndPort(host, port)
    const socket = connect({ host: address, port, noDelay: true, keepAlive: true })
    const abort = (): void => void socket.destroy(new Error(aboutModbus.givenUp({ peer })))
    signal.addEventListener('abort', abort)
    socket.on('close', () => signal.removeEventListener('abort', abort))
    const late = new Error(aboutModbus.notAccepted({ peer, seconds: answerTime / 1000 }))
    const timer = setTimeout(() => socket.destroy(late), answerTime)
    try {
      await once(socket, 'connect')
    } catch (error) {
      const code = codeOf(error)
      if (!code) throw error
      throw new Error((connectFailures[code] ?? aboutModbus.notConnected)({ peer, code }))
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
    if (!this.isOpen) throw new Error(aboutModbus.closed({ peer: this.#peer }))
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
    return new Error(aboutModbus.silent({ peer: this.#peer, seconds }))
  }

  #explain(error: unknown): Error {
    if (error instanceof Error && 'modbusCode' in error) {
      return new ModbusException(Number(error.modbusCode))
    }
    return new Error(aboutModbus.garbled({ peer: this.#peer, cause: messageOf(error) }))
  }
}
