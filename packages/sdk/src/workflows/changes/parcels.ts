import { unzipSync, zipSync } from 'fflate'
import { errorOf, InvalidFilesError, isVelinError, messageOf } from '../../domain/errors.ts'
import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { fileSizeRule } from '../../files/text.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'

const parcelBytes = 8 * 2 ** 20
const filesInParcel = 10_000
/** A zip's headers for one file take this much beside its name, which they hold twice. */
const entryBytes = 100
const localHeaderBytes = 30
const localHeaderMark = 0x04034b50

function assertSizes(sizes: [name: string, size: number][], limits: Limits): void {
  const problems = sizes.flatMap(([file, size]) => {
    const message = fileSizeRule(size, limits)
    return message ? [{ file, message }] : []
  })
  if (problems.length > 0) throw new InvalidFilesError(problems)
  if (sizes.reduce((sum, [, size]) => sum + size, 0) <= limits.uploadBytes) return
  const megabytes = Number((limits.uploadBytes / 2 ** 20).toPrecision(3))
  throw errorOf('too-large', aboutChanges.tooLarge({ megabytes }))
}

/** Refuses files that the server would, before they are sent. */
export function assertWithinLimits(files: readonly NamedFile[], limits: Limits): void {
  assertSizes(
    files.map(({ name, bytes }) => [name, bytes.length]),
    limits,
  )
}

function zipOf(files: NamedFile[]): NamedFile[] {
  if (files.length < 2) return files
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))
  return [{ name: 'files.zip', bytes: zipSync(entries, { level: 0 }) }]
}

/**
 * Gathers small files into uncompressed zips. A part of a multipart form costs both sides about as
 * much as reading the device in it.
 */
export function packParcels(files: readonly NamedFile[], limits: Limits): NamedFile[] {
  const room = Math.min(parcelBytes, limits.fileBytes - entryBytes)
  const parcels: NamedFile[] = []
  const waiting = new Map<string, NamedFile>()
  let size = 0
  const close = (): void => {
    parcels.push(...zipOf([...waiting.values()]))
    waiting.clear()
    size = 0
  }
  for (const file of files) {
    const needs = file.bytes.length + entryBytes + file.name.length * 6
    if (size + needs > room || waiting.size === filesInParcel || waiting.has(file.name)) close()
    waiting.set(file.name, file)
    size += needs
  }
  close()
  return parcels
}

function readZip(zip: NamedFile, isWanted: (name: string, size: number) => boolean): NamedFile[] {
  try {
    const entries = unzipSync(zip.bytes, {
      filter: ({ name, size, originalSize, compression }) =>
        !name.endsWith('/') && isWanted(name, compression ? originalSize : size),
    })
    return Object.entries(entries).map(([name, bytes]) => ({ name, bytes }))
  } catch (error) {
    if (isVelinError(error)) throw error
    const message = aboutChanges.notZip({ cause: messageOf(error) })
    throw new InvalidFilesError([{ file: zip.name, message }])
  }
}

/** The names and sizes of a zip's files, without unpacking any. */
export function listZip(zip: NamedFile): [name: string, size: number][] {
  const sizes: [string, number][] = []
  readZip(zip, (name, size) => {
    sizes.push([name, size])
    return false
  })
  return sizes
}

/** Some of a zip's files. Their sizes are checked before anything is unpacked. */
export function unpackZip(zip: NamedFile, isWanted: (name: string) => boolean, limits: Limits) {
  assertSizes(
    listZip(zip).filter(([name]) => isWanted(name)),
    limits,
  )
  return readZip(zip, isWanted)
}

/**
 * The files of a parcel as views of its bytes. fflate would copy them, and so hold a large upload
 * twice. Undefined for any zip that is not laid out as `packParcels` does it.
 */
function viewParcel(zip: NamedFile): NamedFile[] | undefined {
  const { bytes } = zip
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const files: NamedFile[] = []
  let at = 0
  for (const [name, size] of listZip(zip)) {
    if (at + localHeaderBytes > bytes.length) return undefined
    const isStored = view.getUint32(at, true) === localHeaderMark && view.getUint16(at + 8) === 0
    const nameEnd = at + localHeaderBytes + view.getUint16(at + 26, true)
    const ownName = new TextDecoder().decode(bytes.subarray(at + localHeaderBytes, nameEnd))
    const start = nameEnd + view.getUint16(at + 28, true)
    at = start + size
    if (!isStored || ownName !== name || at > bytes.length) return undefined
    files.push({ name, bytes: bytes.subarray(start, at) })
  }
  return files
}

/** The files of a request, with each zip replaced by what it holds, within the limits. */
export function unpackParcels(parts: readonly NamedFile[], limits: Limits): NamedFile[] {
  const isZip = ({ name }: NamedFile): boolean => /\.zip$/i.test(name)
  assertSizes(
    parts.flatMap((part) => (isZip(part) ? listZip(part) : [[part.name, part.bytes.length]])),
    limits,
  )
  return parts.flatMap((part) =>
    isZip(part) ? (viewParcel(part) ?? readZip(part, () => true)) : [part],
  )
}
