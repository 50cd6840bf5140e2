import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { execa } from 'execa'
import { findProgram } from '../../../tests/support/programs.ts'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { plantSamples } from '../samples.ts'
import { filesOf, type Past, sizeOf } from './fill.ts'

/** The longest block that Prometheus compacts to under a year's retention is 486 hours. */
const blockHours = 486

/**
 * The bytes that Prometheus takes for the same samples, or nothing without `promtool`. That reads
 * its whole input again for each block, so it is given one block's samples at a time.
 */
export async function bytesInPrometheus(past: Past): Promise<number | undefined> {
  const { trends, start, samplesInTrend } = past
  const promtool = findProgram('promtool')
  if (!promtool) return undefined
  const folder = scratchFolder()
  const [input, blocks] = [join(folder, 'samples.txt'), join(folder, 'blocks')]
  const sources = trends.map(({ kind, seed }) => ({ seed, next: plantSamples(kind, seed, start) }))
  const inBlock = blockHours * 60
  let count = inBlock - ((start / 60_000) % inBlock)
  for (let left = samplesInTrend; left > 0; left -= count, count = Math.min(left, inBlock)) {
    const series = sources.map(({ seed, next }) => {
      const { times, values } = next(count)
      return Array.from(times, (time, at) => `trend${seed} ${values[at]} ${time / 1000}\n`).join('')
    })
    await pipeline([...series, '# EOF\n'], createWriteStream(input))
    const flags = [`--max-block-duration=${blockHours}h`, '--quiet']
    await execa(promtool, ['tsdb', 'create-blocks-from', ...flags, 'openmetrics', input, blocks])
  }
  const bytes = sizeOf(filesOf(blocks))
  await rm(folder, { recursive: true })
  return bytes
}
