import {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  createClient,
  followLog,
  type LogFilter,
  readLog,
  signIn,
  tailLog,
  type VelinClient,
} from '@velin/sdk'
import { afterAll, beforeAll, describe, expect, type TestContext, test } from 'vitest'
import { startProxy, type TestProxy } from '../support/proxy.ts'
import { addAccount } from '../support/seed.ts'
import { firstAdmin, startServer, type TestServer } from '../support/server.ts'

let server: TestServer
let specifiedOnly: TestProxy
const clients = {} as Record<'Velin' | 'only the 81 calls', VelinClient>
let count = 0

const pathOf = (name: string) => join(server.data, 'logs', name)
const numbered = (prefix: string, length: number) =>
  Array.from({ length }, (_, n) => `${prefix} ${n}`)
const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('')

async function clientAt(url: string, login = firstAdmin) {
  const { credentials } = await signIn(createClient({ url }), login)
  return createClient({ url, credentials })
}

beforeAll(async () => {
  server = await startServer()
  specifiedOnly = await startProxy(server.url)
  clients.Velin = await clientAt(server.url)
  clients['only the 81 calls'] = await clientAt(specifiedOnly.url)
})

afterAll(async () => {
  await specifiedOnly.close()
  await server.stop('SIGKILL')
})

/** A log with one line, and a cursor at its end. Nothing is read until `follow` is called. */
async function newLog(context: TestContext, client: VelinClient, ending = '.log') {
  const stem = `case${++count}x`
  const file = stem + ending
  const path = pathOf(file)
  writeFileSync(path, 'before the cursor\n')
  const { cursor } = await readLog(client, { file, finishedOnly: true })
  const lines: string[] = []
  const events: string[] = []
  const stop = new AbortController()
  context.onTestFinished(() => stop.abort())

  async function collect(filter: LogFilter) {
    for await (const event of followLog(client, { ...filter, cursor }, stop)) {
      if (event.type !== 'lines') events.push(event.type === 'changed' ? event.change : event.type)
      else for (const { text } of event.lines) lines.push(text)
    }
  }
  return {
    ...{ stem, path, lines, events },
    follow: (filter: LogFilter = {}) => collect(filter).catch((error) => events.push(error.code)),
    /** A last line shows that nothing came twice before it. */
    async expectExactly(expected: string[], current = path) {
      await context.expect.poll(() => lines.length).toBeGreaterThanOrEqual(expected.length)
      appendFileSync(current, 'the end\n')
      await context.expect.poll(() => lines.at(-1)).toBe('the end')
      context.expect(lines).toEqual([...expected, 'the end'])
    },
  }
}

describe.concurrent.each(['Velin', 'only the 81 calls'] as const)('following with %s', (kind) => {
  test('a line that is written in halves, inside a character, comes whole', async (context) => {
    const log = await newLog(context, clients[kind])
    const bytes = Buffer.from('whole\nčerpadlo\n')
    void log.follow()
    appendFileSync(log.path, bytes.subarray(0, 7))
    await context.expect.poll(() => log.lines).toEqual(['whole'])
    appendFileSync(log.path, bytes.subarray(7))
    await log.expectExactly(['whole', 'čerpadlo'])
  })

  test('half a line at the start is held back until it is whole', async ({ expect }) => {
    const file = `half${++count}.log`
    writeFileSync(pathOf(file), 'one\ntw')
    const lines = []
    for await (const event of tailLog(clients[kind], { file, follow: true })) {
      if (event.type === 'lines') lines.push(...event.lines.map(({ text }) => text))
      if (lines.length > 1) break
      appendFileSync(pathOf(file), 'o\n')
    }
    expect(lines).toEqual(['one', 'two'])
  })

  test.for([1, 50])(
    'a truncated file is read anew, having grown to %i lines',
    async (length, context) => {
      const log = await newLog(context, clients[kind])
      void log.follow()
      appendFileSync(log.path, 'old\n')
      await context.expect.poll(() => log.lines).toEqual(['old'])
      writeFileSync(log.path, textOf(numbered('new', length)))
      await log.expectExactly(['old', ...numbered('new', length)])
      context.expect(log.events).toEqual(['truncated'])
    },
  )

  test.for(['while connected', 'while away'])(
    'a file that is renamed %s is read to its end before its larger replacement',
    async (when, context) => {
      const log = await newLog(context, clients[kind])
      appendFileSync(log.path, 'first\n')
      if (when === 'while connected') {
        void log.follow()
        await context.expect.poll(() => log.lines).toEqual(['first'])
      }
      // The specification's calls show only `*.log`.
      const renamed = kind === 'Velin' ? `${log.path}.1` : pathOf(`${log.stem}.old.log`)
      renameSync(log.path, renamed)
      appendFileSync(renamed, 'unread\nno break')
      writeFileSync(log.path, textOf(numbered('new', 100)))
      if (when === 'while away') void log.follow()
      await log.expectExactly(['first', 'unread', 'no break', ...numbered('new', 100)])
      context.expect(log.events).toEqual(['replaced'])
    },
  )

  test('rotation by size and by day leads through every file', async (context) => {
    const log = await newLog(context, clients[kind], '-2026-03-10.log')
    void log.follow()
    appendFileSync(log.path, 'a\n')
    const later = ['2026-03-10.1', '2026-03-10.2', '2026-03-10.10', '2026-03-11']
    for (const name of later) writeFileSync(pathOf(`${log.stem}-${name}.log`), `${name}\n`)
    await log.expectExactly(['a', ...later], pathOf(`${log.stem}-2026-03-11.log`))
  })

  test('a deleted file is taken up again when it is back', async (context) => {
    const log = await newLog(context, clients[kind])
    void log.follow()
    appendFileSync(log.path, 'old\n')
    await context.expect.poll(() => log.lines).toEqual(['old'])
    rmSync(log.path)
    writeFileSync(log.path, textOf(numbered('new', 9)))
    await log.expectExactly(['old', ...numbered('new', 9)])
  })

  test('only matching lines come, and equal ones each time', async (context) => {
    const log = await newLog(context, clients[kind])
    void log.follow({ grep: ['^same$', 'end$'], regex: true })
    appendFileSync(log.path, 'same\nother\nsame\n')
    await context.expect.poll(() => log.lines).toHaveLength(2)
    appendFileSync(log.path, 'same\n')
    await log.expectExactly(['same', 'same', 'same'])
  })
})

describe.concurrent('following through logrotate', () => {
  test('lines that copytruncate moved away are read from the copy', async (context) => {
    const log = await newLog(context, clients.Velin)
    appendFileSync(log.path, 'unread\n')
    copyFileSync(log.path, `${log.path}.1`)
    writeFileSync(log.path, textOf(numbered('new', 9)))
    void log.follow()
    await log.expectExactly(['unread', ...numbered('new', 9)])
  })

  test('two rotations in one absence lose nothing', async (context) => {
    const log = await newLog(context, clients.Velin)
    appendFileSync(log.path, 'oldest\n')
    renameSync(log.path, `${log.path}.2`)
    writeFileSync(`${log.path}.1`, 'middle\n')
    writeFileSync(log.path, 'newest\n')
    void log.follow()
    await log.expectExactly(['oldest', 'middle', 'newest'])
  })

  test('a file that left the folder in an absence is reported', async (context) => {
    const log = await newLog(context, clients.Velin)
    renameSync(log.path, join(server.data, 'moved away'))
    writeFileSync(log.path, 'new\n')
    void log.follow()
    await log.expectExactly(['new'])
    context.expect(log.events).toEqual(['lost'])
  })
})

test('a log from a clock that was ahead is neither the newest nor the next', async (context) => {
  const log = await newLog(context, clients.Velin, '-2026-03-10.log')
  const ahead = log.path.replace('2026', '2028')
  const inTwoYears = new Date(Date.now() + 730 * 86_400_000)
  writeFileSync(ahead, 'from the future\n')
  utimesSync(ahead, inTwoYears, inTwoYears)
  expect(pathOf((await readLog(clients.Velin, { count: 1 })).file)).not.toBe(ahead)
  const next = log.path.replace('03-10', '03-11')
  writeFileSync(next, 'next day\n')
  void log.follow()
  await expect.poll(() => log.lines).toEqual(['next day'])
  // The follower leaves a file for its successor only once it has been quiet for a while.
  await sleep(1500)
  await log.expectExactly(['next day'], next)
})

test('dropped connections in a busy log lose and repeat nothing', async (context) => {
  const proxy = await startProxy(server.url, { onlySpecified: false })
  context.onTestFinished(() => proxy.close())
  const log = await newLog(context, await clientAt(proxy.url))
  const expected = numbered('line', 120_000)
  void log.follow()
  for (let at = 0; at < expected.length; at += 30_000) {
    appendFileSync(log.path, textOf(expected.slice(at, at + 30_000)))
    await expect.poll(() => log.lines.length, { interval: 1 }).toBeGreaterThan(at)
    proxy.dropConnections()
  }
  await log.expectExactly(expected)
  expect(log.events.slice(0, 2)).toEqual(['disconnected', 'reconnected'])
})

test.for(['SIGTERM', 'SIGKILL'] as const)(
  'a restart after %s loses and repeats nothing',
  async (signal, context) => {
    const log = await newLog(context, clients.Velin)
    void log.follow()
    appendFileSync(log.path, 'before\n')
    await expect.poll(() => log.lines).toEqual(['before'])
    await server.stop(signal)
    appendFileSync(log.path, 'meanwhile\n')
    renameSync(log.path, `${log.path}.1`)
    writeFileSync(log.path, textOf(numbered('new', 9)))
    await server.start()
    await log.expectExactly(['before', 'meanwhile', ...numbered('new', 9)])
  },
)

test('following ends when its admin may no longer read logs', async (context) => {
  const admin = await addAccount(clients.Velin, 'admins')
  await clients.Velin.admins.toggleSuperAdmin(admin)
  const log = await newLog(context, await clientAt(server.url, admin))
  void log.follow()
  await log.expectExactly([])
  await clients.Velin.admins.toggleSuperAdmin(admin)
  await expect.poll(() => log.events).toEqual(['forbidden'])
})

test.runIf(process.platform === 'linux')(
  'a reader that stalls holds the server back, and one that leaves frees the file',
  async () => {
    const path = pathOf('stalled.log')
    const bytesRead = () =>
      Number(/rchar: (\d+)/.exec(readFileSync(`/proc/${server.pid}/io`, 'utf8'))?.[1])
    const isOpen = () =>
      readdirSync(`/proc/${server.pid}/fd`).some((descriptor) => {
        try {
          return readlinkSync(`/proc/${server.pid}/fd/${descriptor}`) === path
        } catch {
          return false
        }
      })
    writeFileSync(path, '')
    const { cursor } = await readLog(clients.Velin, { file: 'stalled.log' })
    const size = 100_000_000
    writeFileSync(path, Buffer.alloc(size, `${'x'.repeat(999)}\n`))
    const before = bytesRead()
    const answer = await clients.Velin.request({
      method: 'GET',
      path: `/v1/logs/follow?cursor=${cursor}`,
    })

    let last = 0
    const growth = () => {
      const earlier = last
      last = bytesRead()
      return last - earlier
    }
    await expect.poll(growth, { interval: 500 }).toBeLessThan(10_000)
    expect(last - before).toBeLessThan(size / 4)
    expect(isOpen()).toBe(true)
    await answer.body?.cancel()
    await expect.poll(isOpen).toBe(false)
    rmSync(path)
  },
)
