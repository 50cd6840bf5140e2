import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export type FileTree = Record<string, string | Uint8Array>

export function writeTree(folder: string, files: FileTree): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** A new folder with these files. A test run has a temporary folder of its own, and removes it. */
export function scratchFolder(files: FileTree = {}): string {
  return writeTree(mkdtempSync(join(tmpdir(), 'velin-')), files)
}

/** A port that is free for both TCP and UDP, which the system hands out separately. */
export async function freePort(): Promise<number> {
  const probe = createServer()
  await new Promise<void>((resolve) => probe.listen(0, '127.0.0.1', resolve))
  const { port } = probe.address() as AddressInfo
  const socket = createSocket('udp4').bind(port, '127.0.0.1')
  const [bound] = await Promise.allSettled([once(socket, 'listening')])
  await Promise.all([once(probe.close(), 'close'), once(socket.close(), 'close')])
  return bound.status === 'fulfilled' ? port : freePort()
}
