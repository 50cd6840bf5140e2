import { readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createClient, type TailQuery, tailLog, type VelinClient } from '@velin/sdk'
import { findLogTime } from '@velin/sdk/internal'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { startProxy, type TestProxy } from '../support/proxy.ts'
import { addDevice, addProject, boilerFile } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { type Velin, velinFor } from './support/index.ts'
import { writeLog } from './watched-plant.ts'

const at = (clock: string) => `2026-10-25T${clock}:00.000Z`
const yesterday = [
  '2026-10-24T23:50:00.000Z INFO Heard project=Works device=PS1',
  '2026-10-24T23:55:00.000Z INFO Quiet',
]
const today = [
  `${at('00:04')} WARN Refused code=-2 project=Works device=PS17`,
  `${at('00:30')} INFO Heard project=Works device=PS1`,
  `${at('00:59')} INFO Heard project=Dam device=PS17`,
  `${at('01:00')} ERROR Its devices cannot be read projectId=1`,
  `${at('01:04')} WARN Refused code=-5 project=Works device=WELL`,
  `${at('02:04')} INFO Signed in`,
]
const only = (...places: number[]) => places.map((place) => today[place])

describeOnBoth('names in a search', ({ start }) => {
  let server: TestServer
  let velin: Velin
  let own: string

  beforeAll(async () => {
    server = await start()
    velin = velinFor(server)
    const { client } = await server.signIn()
    const works = (await addProject(client, 'Works')).project
    const dam = (await addProject(client, 'Dam')).project
    await addDevice(works, 'PS1', boilerFile, { labels: { district: 'West' } })
    await addDevice(works, 'P17', boilerFile, { labels: { district: 'East' } })
    await addDevice(works, 'WELL', boilerFile, { labels: { district: 'East' } })
    await addDevice(dam, 'PS17')
    await works.renames.apply({ devices: [{ from: 'P17', to: 'PS17' }] })
    await addDevice(dam, 'GONE')
    await velin.ok('device remove GONE -p Dam --yes')
    own = (await client.logs.list())[0]?.name ?? ''
    writeLog(server, 'plant-2026-10-25.log', today)
  })

  const tail = async (words: string) => (await velin.ok(`logs tail ${words}`)).split('\n')

  test('patterns, labels and a typed project narrow it, and a saved project does not', async () => {
    expect(await tail('--device ps1?')).toEqual(only(0, 2))
    expect(await tail('-l district=East')).toEqual(only(0, 4))
    expect(await tail('-l district=East --device PS*')).toEqual(only(0))
    expect(await tail('-p works')).toEqual(only(0, 1, 3, 4))
    expect(await tail('-p 2')).toEqual(only(2))
    const saved = velinFor(server, { project: 'Dam' })
    expect((await saved.ok('logs tail')).split('\n')).toEqual(today)
  })

  test("a device's changes are found, also those under its earlier name", async () => {
    const expected = [/device=P17 ident=\d+$/, /revision=\d+ .*device=PS17 ident=\d+$/]
    await expect
      .poll(() => tail(`${own} -p Works --device PS17`))
      .toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
  })

  test('following takes up a device that is labelled meanwhile', async () => {
    const { client } = await server.signIn()
    const line = (device: string) => `${at('03:00')} INFO Heard project=Works device=${device}`
    writeLog(server, 'labelled.log', [line('WELL')])
    onTestFinished(() => client.logs.remove({ file: 'labelled.log' }))
    const events = tailLog(client, {
      file: 'labelled.log',
      selector: 'district=East',
      follow: true,
    })
    await events.next()
    const next = events.next()
    await addDevice(client.forProject(1), 'LATE', boilerFile, { labels: { district: 'East' } })
    const writing = setInterval(() => writeLog(server, 'labelled.log', [line('LATE')]), 100)
    const { value } = await next.finally(() => clearInterval(writing))
    await events.return(undefined)
    expect(value.lines[0].text).toBe(line('LATE'))
  })

  test.each([
    ['--device PS71', 0, /There is no device "PS71"\. Did you mean "PS1?7?"/],
    ['--device WELL -p Dam', 0, /There is no device "WELL" in project Dam\./],
    ['--device X*', 0, /No device matches "X\*"/],
    ['--device P17', 0, /P17 of project Works is now called PS17/],
    ['--device GONE', 0, /GONE of project Dam has been deleted/],
    ['-l district=Eats', 1, /Eats/],
    ['-p Wroks', 1, /There is no project "Wroks"/],
  ])('tail %s prints nothing, exits %i and says why', async (words, exitCode, cause) => {
    const result = await velin.run(`logs tail ${words}`)
    expect(result).toMatchObject({ exitCode, stdout: '', stderr: expect.stringMatching(cause) })
  })
})

describe('a search', () => {
  let server: TestServer
  let velin: Velin
  let proxy: TestProxy
  const clients = {} as Record<'Velin' | '0.1.0' | 'only the 81 calls', VelinClient>

  /** Answers as 0.1.0 does: it lacks the feature, and ignores what it does not know. */
  const asReleased: typeof fetch = async (input, init) => {
    const url = new URL(String(input))
    const later = /^(until|matchAll|zone|brief|selector|project|earlierNames|context.*|allFiles)$/
    for (const key of [...url.searchParams.keys()])
      if (later.test(key)) url.searchParams.delete(key)
    if (/[*?]/.test(url.searchParams.get('devices') ?? '')) url.searchParams.set('devices', 'none')
    const answer = await fetch(url, init)
    if (!url.pathname.endsWith('/capabilities')) return answer
    return new Response((await answer.text()).replace('"logs.names"', '"gone"'), answer)
  }

  beforeAll(async () => {
    server = await startServer()
    velin = velinFor(server)
    proxy = await startProxy(server.url)
    const { client, token } = await server.signIn()
    const credentials = { token }
    clients.Velin = client
    clients['0.1.0'] = createClient({ url: server.url, credentials, fetch: asReleased })
    clients['only the 81 calls'] = createClient({ url: proxy.url, credentials })
    writeLog(server, 'plant-2026-10-24.log', yesterday)
    writeLog(server, 'plant-2026-10-25.log', today)
  })
  afterAll(async () => {
    await proxy.close()
    await server.stop()
  })

  const tail = async (words: string) => (await velin.ok(`logs tail ${words}`)).split('\n')

  test('context is as grep has it, and goes on into an earlier file', async () => {
    expect(await tail('--grep Refused -A 1')).toEqual([...only(0, 1), '--', ...only(4, 5)])
    expect(await tail('--grep Refused -C 3 -A 0 --all-files')).toEqual([
      ...yesterday,
      ...today.slice(0, 5),
    ])
    expect(await tail('--grep Refused -n 1 -B 1')).toEqual(only(3, 4))
    const objects = (await tail('--grep Refused -A 1 --json')).map((line) => JSON.parse(line))
    expect(objects.map(({ context, group }) => `${group} ${context}`)).toEqual([
      '1 false',
      '1 true',
      '2 false',
      '2 true',
    ])
  })

  test('--local shows and searches local times, which tell the repeated hour apart', async () => {
    const env = { TZ: 'Europe/Prague' }
    const { stdout } = await velin.with(env).spawn('logs tail --local --grep 02:04')
    expect(stdout.split('\n').map((line) => line.split(' ')[0])).toEqual([
      '2026-10-25T02:04:00.000+02:00',
      '2026-10-25T02:04:00.000+01:00',
    ])
  })

  test.each([
    ['-C 1001', /at most 1000 lines/],
    ['-f --until 1h', /--follow never does/],
  ])('tail %s is refused', async (words, cause) => {
    const result = await velin.run(`logs tail ${words}`)
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(cause) })
  })

  describe.each(['Velin', '0.1.0', 'only the 81 calls'] as const)('with %s', (kind) => {
    async function texts(query: TailQuery): Promise<string[]> {
      const found: string[] = []
      for await (const event of tailLog(clients[kind], query)) {
        if (event.type === 'lines') found.push(...event.lines.map(({ text }) => text))
      }
      return found
    }

    test('no filter is ignored', async () => {
      expect(await texts({ until: new Date(at('00:30')) })).toEqual([...yesterday, today[0]])
      expect(await texts({ grep: ['Heard', 'PS17'], matchAll: true })).toEqual(only(2))
      expect(await texts({ devices: ['PS1?'], count: 1 })).toEqual(only(2))
      expect(await texts({ project: 'dam' })).toEqual(only(2))
      expect(await texts({ grep: ['Heard'], count: 3, allFiles: true })).toEqual([
        yesterday[0],
        ...only(1, 2),
      ])
      expect(
        await texts({ grep: ['Refused'], count: 1, contextBefore: 1, contextAfter: 1 }),
      ).toEqual(only(3, 4, 5))
      const shown = { zone: 'Asia/Kolkata', brief: true, matchAll: true }
      expect(await texts({ ...shown, grep: ['05:34', 'mismatch'] })).toEqual(only(0))
    })

    test('a time leads to the first line from then on, or else to the last', async () => {
      const find = (time: string) =>
        findLogTime(clients[kind], { at: new Date(time), grep: ['Heard', 'PS'], matchAll: true })
      expect(await find('2026-10-24T20:00Z')).toMatchObject({
        file: 'plant-2026-10-24.log',
        line: { offset: 0 },
      })
      expect(await find(at('00:05'))).toMatchObject({ line: { text: today[1] }, side: 'atOrAfter' })
      expect(await find(at('03:00'))).toMatchObject({ line: { text: today[2] }, side: 'before' })
    })

    test.runIf(kind !== 'Velin')('what it cannot do is refused before any line', async () => {
      await expect(texts({ selector: 'district=East' })).rejects.toThrow(/by labels/)
      await expect(texts({ follow: true, contextAfter: 1 })).rejects.toThrow(/lines of context/)
    })
  })

  test('a project that cannot be read is named, and its lines are still found', async () => {
    const broken = await startServer()
    onTestFinished(() => broken.stop())
    await addDevice((await addProject((await broken.signIn()).client, 'Dam')).project, 'PS17')
    await broken.stop()
    const files = readdirSync(broken.data, { recursive: true, encoding: 'utf8' })
    for (const name of files.filter((one) => /project_1.*\./.test(one))) {
      writeFileSync(join(broken.data, name), 'no database '.repeat(500))
    }
    await broken.start()
    writeLog(broken, 'plant.log', today)
    expect(await velinFor(broken).run('logs tail -p Dam --device PS17')).toMatchObject({
      stdout: today[2],
      stderr: expect.stringContaining('Project Dam cannot be read'),
    })
  })

  test('following keeps a later filter on 0.1.0', async () => {
    writeLog(server, 'kept.log', ['a b'])
    const query = { file: 'kept.log', follow: true, grep: ['a', 'b'], matchAll: true }
    const found: string[] = []
    for await (const event of tailLog(clients['0.1.0'], query)) {
      if (event.type === 'lines') found.push(...event.lines.map(({ text }) => text))
      if (found.length > 1) break
      writeLog(server, 'kept.log', ['a', 'b a'])
    }
    expect(found).toEqual(['a b', 'b a'])
  })

  test('-f repeats no line when rotated files are numbered upwards', async () => {
    const path = writeLog(server, 'upwards.log', ['1', '2', '3'])
    const found: string[] = []
    for await (const event of tailLog(clients.Velin, { file: 'upwards.log', follow: true })) {
      if (event.type !== 'lines') continue
      found.push(...event.lines.map(({ text }) => text))
      const { length } = found
      if (length >= 12) break
      if (length % 3 > 0) continue
      if (length < 9) renameSync(path, `${path}.${length / 3}`)
      writeLog(
        server,
        'upwards.log',
        [1, 2, 3].map((n) => String(length + n)),
      )
    }
    expect(found.join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 11 12')
  })
})
