import {
  type Device,
  type DeviceContents,
  deviceFileKind,
  fileName,
  type NamedFile,
  validateDeviceFileSet,
  valueOrThrow,
} from '@velin/sdk'
import { isCompanion, readNewFiles } from '@velin/sdk/internal'
import { readDevicePaths } from '@velin/sdk/node'
import { readInputPaths } from '../../disk/input.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'

export interface FileSet {
  files: NamedFile[]
  /** Absent for another server, whose files may have a format of its own. */
  contents?: DeviceContents
}

/** The files of one device, checked and ready to send. A stored one names a piped file. */
export async function readFileSet(
  context: Context,
  paths: string[],
  device?: Device,
): Promise<FileSet> {
  const limits = (await context.client.capabilities())?.limits
  const terms = { limits, name: device && `${device.shortname}.COMEXT`, example: 'WELL.COMEXT' }
  const given = await readInputPaths(context, paths, readDevicePaths, terms)
  const onDisk = given.filter((file) => deviceFileKind(file.name) && !isCompanion(file))
  const files = onDisk.map(({ name, bytes }) => ({ name: fileName(name), bytes }))
  const refusal = validateDeviceFileSet(files.map(({ name }) => name))
  if (refusal) throw new UsageError(refusal, 'velin device upload, for many devices at once')
  return { files, contents: limits && valueOrThrow(readNewFiles(onDisk, limits, device)) }
}
