import { createHmac } from 'node:crypto'
import {
  commandAddress,
  commandAnswers,
  type Datagram,
  type Device,
  datagramKinds,
  decodeDatagram,
  encodeDatagram,
  etalonOf,
  isSignedBy,
  offsetsOf,
  type RawValue,
  readValue,
  type Signer,
  sizeOfType,
  splitVariableName,
} from '@velin/sdk'
import { encodeOrdered, readOrdered, Scale } from '@velin/sdk/internal'
import {
  alarmSignal,
  nearestRaw,
  normalSignal,
  type Signal,
  type TypedVariable,
} from './signals.ts'

/** With its headers, a slice of this size fits one Ethernet frame. */
const sliceSize = 1400

/** The faulty datagrams that can be asked for. They are refused with the codes -1 to -5. */
export const faults = ['unknown-ident', 'etalon', 'magic', 'zero-ident', 'length'] as const

export type Fault = (typeof faults)[number]

export type SimulatedDevice = Pick<Device, 'shortname' | 'identificator' | 'type' | 'byteOrder'>

function bytesOf(raw: RawValue, { type, byteOrder }: TypedVariable): Uint8Array {
  return encodeOrdered(raw, type, byteOrder || 'ABCD')
}

interface Cell {
  variable: TypedVariable
  offset: number
  signal: Signal
  /** What a command wrote, which then stays. */
  written?: Uint8Array
}

/** One simulated controller, without its socket. */
export class Controller {
  readonly device: SimulatedDevice
  readonly #cells: Cell[]
  readonly #image: Uint8Array
  readonly #etalon: number
  readonly #sign: Signer | undefined
  // Taken from the clock, so that each run is later than the one before.
  readonly #boot = Math.floor(Date.now() / 1000)
  #sequence = (Date.now() % 1000) * 1000
  #lastCommand = 0

  constructor(
    device: SimulatedDevice,
    variables: TypedVariable[],
    { key, isInAlarm }: { key?: string; isInAlarm(variable: string): boolean },
  ) {
    const offsets = offsetsOf(variables)
    this.device = device
    this.#image = new Uint8Array(offsets.at(-1) ?? 0)
    this.#cells = variables.map((variable, index) => ({
      variable: { ...variable, byteOrder: variable.byteOrder || device.byteOrder || '' },
      offset: offsets[index] ?? 0,
      signal: isInAlarm(variable.variable) ? alarmSignal(variable) : normalSignal(variable),
    }))
    this.#etalon = etalonOf(
      variables.map(({ variable, type, sentAs }) => ({
        name: splitVariableName(variable).name,
        type,
        sentAs,
      })),
    )
    this.#sign = key
      ? (bytes) => createHmac('sha256', Buffer.from(key, 'hex')).update(bytes).digest()
      : undefined
  }

  #slice(from: number, to: number, changed: Partial<Datagram> = {}): Uint8Array {
    this.#sequence = (this.#sequence + 1) >>> 0
    const datagram: Datagram = {
      kind: datagramKinds.values,
      identificator: this.device.identificator,
      etalon: this.#etalon,
      boot: this.#boot,
      sequence: this.#sequence,
      offset: from,
      littleEndian: false,
      payload: this.#image.subarray(from, to),
    }
    return encodeDatagram({ ...datagram, ...changed }, this.#sign)
  }

  /** The whole image at a moment, in slices. */
  report(now: number): Uint8Array[] {
    const slices: Uint8Array[] = []
    let start = 0
    for (const { variable, offset, signal, written } of this.#cells) {
      const bytes = written ?? bytesOf(nearestRaw(signal(now / 1000), variable), variable)
      if (offset > start && offset + bytes.length - start > sliceSize) {
        slices.push(this.#slice(start, offset))
        start = offset
      }
      this.#image.set(bytes, offset)
    }
    return [...slices, this.#slice(start, this.#image.length)]
  }

  faulty(fault: Fault): Uint8Array {
    const changes: Partial<Record<Fault, Partial<Datagram>>> = {
      'unknown-ident': { identificator: 2 ** 32 - 1 },
      'zero-ident': { identificator: 0 },
      etalon: { etalon: ~this.#etalon >>> 0 },
    }
    const bytes = this.#slice(0, 0, changes[fault])
    if (fault === 'magic') bytes.fill(0, 0, 2)
    return fault === 'length' ? bytes.subarray(0, -1) : bytes
  }

  /** The answer to a command, and what was done. Bytes that are not one for this device get none. */
  obey(bytes: Uint8Array): { answer: Uint8Array; done: string } | undefined {
    const command = decodeDatagram(bytes, [datagramKinds.write, datagramKinds.saveToFlash])
    if ('code' in command || command.identificator !== this.device.identificator) return undefined
    if (this.#sign && !isSignedBy(bytes, command, this.#sign)) return undefined
    const [result, done] = this.#carryOut(command)
    const payload = Uint8Array.of(commandAnswers[result])
    const answer = encodeDatagram({ ...command, kind: datagramKinds.answer, payload }, this.#sign)
    return { answer, done }
  }

  #carryOut(command: Datagram): [keyof typeof commandAnswers, string] {
    if (command.etalon !== this.#etalon) return ['wrongEtalon', 'refused a command: wrong etalon']
    if (command.boot !== this.#boot || command.sequence <= this.#lastCommand) {
      return ['stale', 'refused a stale or repeated command']
    }
    this.#lastCommand = command.sequence
    if (command.kind === datagramKinds.saveToFlash) return ['done', 'saved to flash']
    const address = command.offset | 0
    const cell = this.#cells.find(
      ({ variable, offset }) => commandAddress(variable, offset, this.device.type) === address,
    )
    if (!cell) return ['unknownAddress', `refused a command: no address ${address}`]
    const { variable, type, byteOrder } = cell.variable
    if (command.payload.length !== sizeOfType(type)) {
      return ['badValue', `refused a value for ${variable}: wrong size`]
    }
    const view = new DataView(Uint8Array.from(command.payload).buffer)
    const raw = byteOrder
      ? readOrdered(view, 0, type, byteOrder)
      : readValue(view, 0, type, command.littleEndian)
    cell.written = bytesOf(raw, cell.variable)
    return ['done', `set ${variable} to ${new Scale(cell.variable).shown(raw, type)}`]
  }
}
