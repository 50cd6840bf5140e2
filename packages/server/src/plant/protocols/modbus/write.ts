import type { RawValue, WordOrder } from '@velin/sdk'
import { aboutModbus, type Sentence } from '@velin/sdk/internal'
import type ModbusClient from 'modbus-serial'
import { type Connection, ModbusException } from './connection.ts'
import type { Point } from './plan.ts'
import { encodeRegisters } from './registers.ts'

const illegalFunction = 1
const maxRegistersInWrite = 123

type Send<T> = (client: ModbusClient) => Promise<T>

/** A device confirms a write by repeating it. This one repeated something else. */
export class WrongEcho extends Error {
  constructor(field: string, found: unknown, sent: unknown) {
    super(aboutModbus.wrongEcho({ field, found: String(found), sent: String(sent) }))
  }
}

/** Why Modbus cannot write a point, if it cannot. */
export function writeRefusal({ table, count }: Point): Sentence | undefined {
  if (table === 'di') return aboutModbus.discreteInput()
  if (table === 'ir') return aboutModbus.inputRegister()
  return count > maxRegistersInWrite ? aboutModbus.longerThanWrite() : undefined
}

/** A device that lacks a function has done nothing, so another function is not a second try. */
async function orElse(usual: Promise<unknown>, other: () => Promise<unknown>): Promise<unknown> {
  try {
    return await usual
  } catch (error) {
    if (error instanceof ModbusException && error.code === illegalFunction) return other()
    throw error
  }
}

/** Writes one point. Nothing is sent after `deadline`, a time of `performance.now()`. */
export function writePoint(
  connection: Connection,
  { table, start, type, bit }: Point,
  value: RawValue,
  order: WordOrder,
  deadline: number,
): Promise<unknown> {
  const request = <T>(send: Send<T>): Promise<T> => {
    const left = deadline - performance.now()
    return left > 0
      ? connection.request(send, left)
      : Promise.reject(new Error(aboutModbus.timeRanOut()))
  }
  async function write<T>(send: Send<T>, expected: NoInfer<Partial<T>>): Promise<void> {
    const echo = await request(send)
    for (const field of Object.keys(expected) as (keyof T & string)[]) {
      if (echo[field] !== expected[field]) throw new WrongEcho(field, echo[field], expected[field])
    }
  }
  const writeRegisters = (registers: number[]): Promise<unknown> => {
    const { length } = registers
    const writeAll = () =>
      write((client) => client.writeRegisters(start, registers), { address: start, length })
    const [only = 0] = registers
    if (length > 1) return writeAll()
    return orElse(
      write((client) => client.writeRegister(start, only), { address: start, value: only }),
      writeAll,
    )
  }

  const isOn = Number(value) !== 0
  if (table === 'co') {
    return orElse(
      write((client) => client.writeCoil(start, isOn), { address: start, state: isOn }),
      () => write((client) => client.writeCoils(start, [isOn]), { address: start, length: 1 }),
    )
  }
  if (bit === undefined) return writeRegisters(encodeRegisters(value, type, order))

  // A masked write cannot undo what the device does to the other bits meanwhile.
  const [andMask, orMask] = [0xffff ^ (1 << bit), isOn ? 1 << bit : 0]
  const masks = { address: start, andMask, orMask }
  return orElse(
    write((client) => client.maskWriteRegister(start, andMask, orMask), masks),
    async () => {
      const { data } = await request((client) => client.readHoldingRegisters(start, 1))
      return writeRegisters([((data[0] ?? 0) & andMask) | orMask])
    },
  )
}
