import { randomInt } from 'node:crypto'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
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

const portsEach = 2000
const firstPort = 10_000 + portsEach * (Number(process.env.VITEST_POOL_ID ?? 0) % 10)
let portsTried = randomInt(portsEach)

/**
 * A port that is free for both TCP and UDP. Each worker has a range of its own, below those that the
 * system hands out, so nobody takes the port of a server while it restarts.
 */
export async function freePort(): Promise<number> {
  const port = firstPort + (portsTried++ % portsEach)
  const probes = [
    createServer().listen(port, '127.0.0.1'),
    createSocket('udp4').bind(port, '127.0.0.1'),
  ]
  const bound = await Promise.allSettled(probes.map((probe) => once(probe, 'listening')))
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')))
  return bound.every(({ status }) => status === 'fulfilled') ? port : freePort()
}
