import { createSocket } from 'node:dgram'
import { lookup } from 'node:dns/promises'
import { networkInterfaces } from 'node:os'
import { oncePerMinute } from '../../../platform/throttle.ts'

export interface Forwarder {
  send(bytes: Uint8Array, port: number): void
}

function isThisMachine(address: string): boolean {
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? [])
  const isLoopbackOrAny = /^(127\.|0\.0\.0\.0$|::1?$)/.test(address)
  return isLoopbackOrAny || own.some((each) => each.address === address)
}

/** Copies datagrams to ports of one host, and never to the server's own. It never throws. */
export function openForwarder(
  host: string,
  ownPort: number,
  warn: (cause: string) => void,
): Forwarder {
  const warnOnce = oncePerMinute(warn)
  let opening: ReturnType<typeof open> | undefined

  function failed(error: Error | null): void {
    if (error) warnOnce(error.message)
  }

  async function open() {
    const { address, family } = await lookup(host, { order: 'ipv4first' })
    const socket = createSocket(family === 6 ? 'udp6' : 'udp4')
      .on('error', failed)
      .unref()
    const isLocal = isThisMachine(address)
    if (address.startsWith('127.') || address === '::1') socket.bind({ address })
    return { socket, address, isLocal }
  }

  return {
    send(bytes, port) {
      opening ??= open()
      opening
        .then(({ socket, address, isLocal }) => {
          if (isLocal && port === ownPort) failed(new Error(`Port ${port} is the server's own`))
          else socket.send(bytes, port, address, failed)
        })
        .catch((error) => {
          opening = undefined
          failed(error)
        })
    },
  }
}
