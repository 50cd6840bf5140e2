import { appendFileSync, closeSync, fsyncSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LogStats } from '@velin/sdk'
import { execa } from 'execa'
import { findProgram } from '../../../tests/support/programs.ts'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { builtCommand } from '../../../tests/support/server.ts'
import type { Bench, Site } from '../bench.ts'
import { formatTime, median, memoryOf, timed } from '../measure.ts'

const logBytes = 1e9
const rounds = 9
const floodSeconds = 40
const linesPerSecond = 10_000

/** Only the first line holds these, so each search reads the whole log. */
const firstLine =
  '2026-03-10T00:00:00.000Z WARN Datagram refused: wrong etalon code=-2 project=Boilers device=PLANT999 ident=1999\n'
const searches = ['etalon', 'device=PLANT999']

function lineOf(n: number): string {
  const time = new Date(Date.UTC(2026, 2, 10) + n * 7).toISOString()
  const what =
    n % 10 === 0 ? 'WARN Datagram refused: unknown sender code=-3' : 'INFO Alarm returned to normal'
  return `${time} ${what} project=Boilers device=PLANT${n % 200} ident=${1000 + (n % 200)} n=${n}\n`
}

const linesFrom = (first: number, length: number): string =>
  Array.from({ length }, (_, index) => lineOf(first + index)).join('')

function writeBigLog(path: string): void {
  const descriptor = openSync(path, 'w')
  const block = Buffer.from(linesFrom(0, 100_000))
  let size = writeSync(descriptor, firstLine)
  while (size < logBytes) size += writeSync(descriptor, block)
  // Otherwise the kernel writes it back during the measurements.
  fsyncSync(descriptor)
  closeSync(descriptor)
}

/** The runs take turns, so that a busy moment weighs on all of them alike. */
async function medians(runs: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = runs.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of runs.entries()) times[index]?.push(await timed(run))
  }
  return times.map(median)
}

async function measureStats(bench: Bench, { server, velin }: Site, path: string): Promise<void> {
  const memoryBefore = memoryOf(server.pid).now
  const grep = () => execa('grep', ['-cF', 'code=', path], { env: { LC_ALL: 'C' } })
  const refusals = Number((await grep()).stdout)
  for (const by of ['code', 'device', 'level', 'hour']) {
    async function count(): Promise<void> {
      const stats: LogStats = JSON.parse(
        await velin('logs', 'stats', 'big.log', '--by', by, '--json'),
      )
      const warnings = stats.groups.reduce((sum, { levels }) => sum + levels.warn, 0)
      if (warnings !== refusals) throw new Error(`${warnings} of ${refusals} counted by ${by}.`)
    }
    const [counted = 0, grepped = 0] = await medians([count, grep])
    bench.report({
      name: `\`logs stats --by ${by}\` over all of it, against \`grep -cF code=\``,
      detail: `${formatTime(counted)}; ${formatTime(grepped)}`,
      value: counted / grepped,
      atMost: 3,
    })
  }
  const memoryAfter = memoryOf(server.pid).now
  bench.report({
    name: "The server's memory over those counts",
    detail: `${memoryBefore.toFixed(0)} MB, then ${memoryAfter.toFixed(0)} MB`,
    value: memoryAfter / memoryBefore,
  })
}

async function measureBigLog(bench: Bench, site: Site): Promise<void> {
  const { server, velin } = site
  const path = join(server.data, 'logs/big.log')
  writeBigLog(path)
  const [oneCall = 0, tail = 0] = await medians([
    () => velin('device', 'list'),
    () => velin('logs', 'tail', 'big.log'),
  ])
  bench.report({
    name: 'Tail of a 1 GB log, against a command with one call',
    detail: `${formatTime(tail)}; ${formatTime(oneCall)}`,
    value: tail / oneCall,
    atMost: 1.25,
  })

  const memoryBefore = memoryOf(server.pid).now
  for (const text of searches) {
    async function search(): Promise<void> {
      const found = await velin('logs', 'tail', 'big.log', '--grep', text)
      if (`${found}\n` !== firstLine) throw new Error(`The search for ${text} found: ${found}`)
    }
    const [plain = 0, searched = 0, grep = 0] = await medians([
      () => velin('logs', 'tail', 'big.log'),
      search,
      () => execa('grep', ['-F', text, path], { env: { LC_ALL: 'C' } }),
    ])
    bench.report({
      name: `Searching all of it for \`${text}\` adds, against \`grep -F\``,
      detail: `${formatTime(searched - plain)}; ${formatTime(grep)}`,
      value: (searched - plain) / grep,
      atMost: 1.5,
    })
  }
  const memoryAfter = memoryOf(server.pid).now
  bench.report({
    name: "The server's memory over those searches",
    detail: `${memoryBefore.toFixed(0)} MB, then ${memoryAfter.toFixed(0)} MB`,
    value: memoryAfter / memoryBefore,
  })
  await measureStats(bench, site, path)
  rmSync(path)
}

async function measureUi(bench: Bench, { server, env }: Site): Promise<void> {
  const socket = join(scratchFolder(), 'tmux')
  const tmux = async (...words: string[]): Promise<string> =>
    (await execa('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...words], { env })).stdout
  async function waitFor(wanted: RegExp): Promise<string> {
    for (const end = Date.now() + 20_000; Date.now() < end; ) {
      const screen = await tmux('capture-pane', '-p')
      if (wanted.test(screen)) return screen
    }
    throw new Error(`The UI did not show ${wanted}.`)
  }
  const answer = (key: string, wanted: RegExp): Promise<number> =>
    timed(() => tmux('send-keys', key).then(() => waitFor(wanted)))

  const path = join(server.data, 'logs/flood.log')
  const start = Date.now()
  let written = 0
  const flood = setInterval(() => {
    const due = Math.floor(((Date.now() - start) * linesPerSecond) / 1000) - written
    appendFileSync(path, linesFrom(written, due))
    written += due
  }, 20)
  try {
    await tmux('new-session', '-d', '-x', '80', '-y', '24', process.execPath, builtCommand, 'ui')
    const pid = Number(await tmux('display-message', '-p', '#{pane_pid}'))
    await waitFor(/\? help/)
    await answer('1', /flood\.log/)
    await tmux('send-keys', 'w')
    const times: number[] = []
    const memory: number[] = []
    while (Date.now() - start < floodSeconds * 1000) {
      times.push(await answer('?', /\n Keys /), await answer('?', /FOLLOWING/))
      await sleep(1000)
      memory.push(memoryOf(pid).now)
    }
    const shown = Number([...(await waitFor(/n=\d+/)).matchAll(/n=(\d+)/g)].at(-1)?.[1])
    const behind = ((written - shown) / linesPerSecond) * 1000
    const third = Math.floor(memory.length / 3)
    const [middle, last] = [median(memory.slice(third, -third)), median(memory.slice(-third))]
    bench.report({
      name: 'The UI under 10,000 lines a second: the slowest answer to a key',
      detail: `median ${formatTime(median(times))}; the screen is ${formatTime(behind)} behind`,
      value: Math.max(...times),
      unit: 'ms',
    })
    bench.report({
      name: `Its memory in the last third of ${floodSeconds} s, against the middle third`,
      detail: `${last.toFixed(0)} MB; ${middle.toFixed(0)} MB`,
      value: last / middle,
      atMost: 1.2,
    })
  } finally {
    clearInterval(flood)
    await tmux('kill-server')
    rmSync(path)
  }
}

export default async function logs(bench: Bench): Promise<void> {
  const site = await bench.site()
  await measureBigLog(bench, site)
  if (!findProgram('tmux')) throw new Error('The UI is measured in tmux: apt-get install tmux')
  await measureUi(bench, site)
}
