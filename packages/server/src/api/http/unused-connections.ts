import type { Server, Socket } from 'node:net'
import { Server as TlsServer } from 'node:tls'

/**
 * Gives a function that closes the connections on which nothing has been asked yet. Node does not
 * count them as idle, and a client opens one ahead after each request that it has given up.
 */
export function watchUnusedConnections(server: Server): () => void {
  const open = new Set<Socket>()
  server.on(server instanceof TlsServer ? 'secureConnection' : 'connection', (socket: Socket) => {
    open.add(socket)
    socket.once('close', () => open.delete(socket))
  })
  return () => {
    for (const socket of open) if (socket.bytesRead === 0) socket.destroy()
  }
}
