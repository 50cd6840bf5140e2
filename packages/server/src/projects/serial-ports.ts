import { realpath, stat } from 'node:fs/promises'
import { messageOf } from '@velin/sdk'
import { aboutConnectionNotices, errorOf, isComPort } from '@velin/sdk/internal'

/** Whether an address names a serial port. Only on Windows is COM3 no host name. */
export function isSerialPort(address: string): boolean {
  return address.startsWith('/') || (process.platform === 'win32' && isComPort(address))
}

function refusalOf(path: string, error: unknown): Error {
  const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT'
  if (isMissing) return errorOf('invalid', aboutConnectionNotices.noSuchPort({ path }))
  return errorOf(
    'invalid',
    aboutConnectionNotices.portOutOfReach({ path, cause: messageOf(error) }),
  )
}

/**
 * The device that a serial port's path leads to now. Links are followed, as those in
 * `/dev/serial/by-id` are the only lasting names of USB adapters, but never to a file or a disk.
 */
export async function deviceFileOf(path: string): Promise<string> {
  if (isComPort(path)) return path
  const found = await realpath(path)
    .then(async (file) => ({ file, isDevice: (await stat(file)).isCharacterDevice() }))
    .catch((error) => {
      throw refusalOf(path, error)
    })
  if (!found.isDevice) throw errorOf('invalid', aboutConnectionNotices.notPort({ path }))
  return found.file
}
