import { aboutDatagrams } from '../../sentences/catalogues/datagrams.ts'

/** The number in the header of each kind of datagram. */
export const datagramKinds = { values: 0, write: 1, saveToFlash: 2, answer: 3 } as const

/** One message between a device and the server. */
export interface Datagram {
  kind: number
  identificator: number
  etalon: number
  boot: number
  /** In a command and its answer, the command's number. */
  sequence: number
  /** In a command and its answer, the variable's address, to be read as signed. */
  offset: number
  /** The byte order of the payload. The header is always big-endian. */
  littleEndian: boolean
  payload: Uint8Array
}

/** Why some bytes are not a datagram, with the code that the log gives it. */
export interface DatagramFault {
  code: -3 | -5
  reason: string
  /** Null when the bytes are too few, or too foreign, to tell. */
  identificator: number | null
}

/** HMAC-SHA-256 of some bytes under a device's key. */
export type Signer = (bytes: Uint8Array) => Uint8Array

const magic = 0x564c
const version = 1
const headerSize = 28
const signatureSize = 16
const littleEndianFlag = 1
const signedFlag = 2

/** The bytes of a datagram, signed when there is a signer. */
export function encodeDatagram(datagram: Datagram, sign?: Signer): Uint8Array {
  const signedSize = headerSize + datagram.payload.length
  const bytes = new Uint8Array(signedSize + (sign ? signatureSize : 0))
  const view = new DataView(bytes.buffer)
  view.setUint16(0, magic)
  view.setUint8(2, version)
  view.setUint8(3, datagram.kind)
  view.setUint32(4, datagram.identificator)
  view.setUint32(8, datagram.etalon)
  view.setUint32(12, datagram.boot)
  view.setUint32(16, datagram.sequence)
  view.setUint32(20, datagram.offset)
  view.setUint16(24, datagram.payload.length)
  view.setUint16(26, (datagram.littleEndian ? littleEndianFlag : 0) | (sign ? signedFlag : 0))
  bytes.set(datagram.payload, headerSize)
  if (sign) bytes.set(sign(bytes.subarray(0, signedSize)).subarray(0, signatureSize), signedSize)
  return bytes
}

function fault(view: DataView, code: DatagramFault['code'], reason: string): DatagramFault {
  const isOurs = view.byteLength >= 8 && view.getUint16(0) === magic
  return { code, reason, identificator: isOurs ? view.getUint32(4) : null }
}

/** Reads a datagram of one of the expected kinds. Its payload is a view into `bytes`. */
export function decodeDatagram(
  bytes: Uint8Array,
  expectedKinds: readonly number[],
): Datagram | DatagramFault {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length < headerSize) {
    return fault(view, -5, aboutDatagrams.shorterThanHeader({ length: bytes.length }))
  }
  const length = view.getUint16(24)
  const flags = view.getUint16(26)
  const size = headerSize + length + (flags & signedFlag ? signatureSize : 0)
  if (bytes.length !== size) {
    return fault(view, -5, aboutDatagrams.wrongLength({ length: bytes.length, size }))
  }
  const kind = view.getUint8(3)
  if (view.getUint16(0) !== magic) return fault(view, -3, aboutDatagrams.unknownMagic())
  if (view.getUint8(2) !== version)
    return fault(view, -3, aboutDatagrams.unknownVersion({ version: view.getUint8(2) }))
  if (!expectedKinds.includes(kind)) return fault(view, -3, aboutDatagrams.unknownKind({ kind }))
  if (flags & ~(littleEndianFlag | signedFlag)) {
    return fault(
      view,
      -3,
      aboutDatagrams.unknownFlags({ flags: flags.toString(16).padStart(4, '0') }),
    )
  }
  return {
    kind,
    identificator: view.getUint32(4),
    etalon: view.getUint32(8),
    boot: view.getUint32(12),
    sequence: view.getUint32(16),
    offset: view.getUint32(20),
    littleEndian: (flags & littleEndianFlag) !== 0,
    payload: bytes.subarray(headerSize, headerSize + length),
  }
}

/** Whether the bytes that `datagram` was read from end in the right signature. */
export function isSignedBy(bytes: Uint8Array, datagram: Datagram, sign: Signer): boolean {
  const signedSize = headerSize + datagram.payload.length
  if (bytes.length !== signedSize + signatureSize) return false
  const expected = sign(bytes.subarray(0, signedSize))
  // Every byte is compared, so that the time taken does not tell how many were right.
  let difference = 0
  for (let index = 0; index < signatureSize; index++) {
    difference |= (expected[index] ?? 0) ^ (bytes[signedSize + index] ?? 0)
  }
  return difference === 0
}
