import { readSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { LogTally } from '@velin/sdk/internal'
import { chunkBytes, finishedLength } from './chunks.ts'
import type { Piece } from './stats-helper.ts'
import { LineScanner, type ScannedQuery } from './stats-scanner.ts'

const query: ScannedQuery = workerData
const tally = new LogTally(query)
const scanner = new LineScanner(tally, query)
const buffer = Buffer.allocUnsafeSlow(chunkBytes)

function count({ descriptor, start, end }: Piece): void {
  for (let at = start; at < end; ) {
    const wanted = Math.min(chunkBytes, end - at)
    // The file has shrunk.
    if (readSync(descriptor, buffer, 0, wanted, at) < wanted) return
    const length = at + wanted === end ? wanted : finishedLength(buffer)
    scanner.scan(buffer.subarray(0, length))
    at += length
  }
}

// Each piece is answered with nothing, and the lack of one with all that was counted.
parentPort?.on('message', (piece: Piece | undefined) => {
  if (piece) count(piece)
  parentPort?.postMessage(piece ? undefined : tally.counted())
})
