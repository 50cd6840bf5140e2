/**
 * Does nothing but empty the UDP socket, so that no pause of the thread that reads the datagrams,
 * for a big upload or a slow disk, can overflow the kernel's buffer.
 */
import { createSocket } from 'node:dgram'
import { isIPv6 } from 'node:net'
import { parentPort, workerData } from 'node:worker_threads'
import { BatchWriter, type SocketOptions } from './batch.ts'

const gatherMs = 4
const maxBacklog = 48 * 1024 * 1024

const { host, port, backlog, reader }: SocketOptions = workerData
const socket = createSocket(isIPv6(host) ? 'udp6' : 'udp4')
const writer = new BatchWriter()
let timer: NodeJS.Timeout | undefined
let dropped = 0
let droppedAt = 0

function flush(isLast = false): void {
  clearTimeout(timer)
  timer = undefined
  const batch = writer.finish(dropped, droppedAt)
  if (!isLast && Atomics.load(backlog, 0) > maxBacklog) {
    if (dropped === 0) droppedAt = batch.arrivedAt
    dropped += batch.count
    // The loss has to be told even if no other datagram follows.
    timer = setTimeout(flush, gatherMs)
    return
  }
  dropped = 0
  Atomics.add(backlog, 0, batch.bytes.byteLength)
  reader.postMessage(batch, [batch.bytes])
}

function enlargeBuffer(size: number): void {
  try {
    if (size > socket.getRecvBufferSize()) socket.setRecvBufferSize(size)
  } catch {
    // Linux grants what its limit allows, but other systems refuse anything over theirs.
    enlargeBuffer(size / 2)
  }
}

socket.on('message', (bytes, sender) => {
  if (!writer.hasRoom(bytes)) flush()
  writer.add(bytes, sender)
  timer ??= setTimeout(flush, gatherMs)
})
// Node swallows the error of a `bind` that has a callback. Without one, the error ends the thread.
socket.bind(port, host).once('listening', () => {
  enlargeBuffer(16 * 1024 * 1024)
  parentPort?.postMessage(socket.address().port)
})
parentPort?.once('message', () => {
  socket.close()
  flush(true)
  reader.postMessage(null)
})
