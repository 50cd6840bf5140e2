import {
  type DeviceContents,
  deviceFileKind,
  fileName,
  type NamedFile,
  readDeviceFiles,
  type VelinClient,
  validateDeviceFileSet,
  valueOrThrow,
} from '@velin/sdk'
import { readDevicePaths } from '@velin/sdk/node'
import { UsageError } from '../../framework/exit.ts'

export interface FileSet {
  files: NamedFile[]
  /** Absent for another server, whose files may have a format of its own. */
  contents?: DeviceContents
}

/** The files of one device, checked and ready to send. */
export async function readFileSet(client: VelinClient, paths: string[]): Promise<FileSet> {
  const limits = (await client.capabilities())?.limits
  const onDisk = readDevicePaths(paths, limits).filter(({ name }) => deviceFileKind(name))
  const files = onDisk.map(({ name, bytes }) => ({ name: fileName(name), bytes }))
  const refusal = validateDeviceFileSet(files.map(({ name }) => name))
  if (refusal) throw new UsageError(refusal, 'velin device upload, for many devices at once')
  return { files, contents: limits && valueOrThrow(readDeviceFiles(onDisk, limits)) }
}
