import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startProxy } from '../support/proxy.ts'
import { addAccount } from '../support/seed.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { lacksTerminal, runInTerminal, type Velin, velinFor } from './support/index.ts'
import { writeLog } from './watched-plant.ts'

let server: TestServer
let velin: Velin
let path: string

const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString()
const old = Array.from({ length: 100 }, (_, n) => `${minutesAgo(200)} INFO Saved n=${n}`)
const recent = Array.from({ length: 40 }, (_, n) => `${minutesAgo(1)} INFO Heard device=PUMP${n}`)
const refusal = `${minutesAgo(300)} WARN Refused code=-2 project="Čistírna 1" device=PUMP1 ident=7`
const lines = [refusal, ...old, ...recent]

beforeAll(async () => {
  server = await startServer()
  velin = velinFor(server)
  path = writeLog(server, 'plant.log', lines)
})
afterAll(() => server.stop())

const tail = async (words: string) => (await velin.ok(`logs tail ${words}`.trim())).split('\n')

test('tail prints the last 30 lines of the newest log', async () => {
  expect(await tail('')).toEqual(lines.slice(-30))
})

test('each filter narrows it, and -n counts what is left', async () => {
  expect(await tail('-n 2 --grep Saved --grep Refused --exclude n=99')).toEqual(old.slice(-3, -1))
  expect(await tail('-i --regex --grep pump[12]$')).toEqual(recent.slice(1, 3))
  expect(await tail('--device pump1')).toEqual([refusal, recent[1]])
  expect(await tail('--since 10m')).toEqual(recent)
  expect(await tail('plant.log -n all')).toEqual(lines)
})

test('a pipe gets the line as it is, and the meaning of its code on standard error', async () => {
  const { stdout, stderr } = await velin.run('logs tail --code -2')
  expect(stdout).toBe(refusal)
  expect(stderr).toContain('code=-2 is etalon mismatch.')
})

test('--json gives an object a line', async () => {
  expect(await velin.json('logs tail --level warn')).toEqual({
    file: 'plant.log',
    offset: 0,
    time: refusal.split(' ')[0],
    level: 'warn',
    message: 'Refused',
    fields: { code: '-2', project: 'Čistírna 1', device: 'PUMP1', ident: '7' },
    code: -2,
    explanation: 'etalon mismatch',
    line: refusal,
  })
})

test.each([
  ['--regex --grep (', 2, 'is not a regular expression'],
  ['--code -9', 2, 'from -1 to -6'],
  ['-n many', 2, 'whole number'],
  ['absent.log', 1, 'There is no log file "absent.log".'],
])('tail %s exits %i and says why', async (words, exitCode, cause) => {
  const result = await velin.run(`logs tail ${words}`)
  expect(result).toMatchObject({ exitCode, stdout: '', stderr: expect.stringContaining(cause) })
})

test('an ordinary admin is not allowed', async () => {
  const login = await addAccount((await server.signIn()).client, 'admins')
  expect((await velinFor(server, { login }).spawn('logs tail -f')).exitCode).toBe(4)
})

test('with only the 81 calls it filters on its own side', async ({ onTestFinished }) => {
  const proxy = await startProxy(server.url)
  onTestFinished(() => proxy.close())
  expect(await velinFor(proxy).ok('logs tail --code -2')).toBe(refusal)
})

test('-f goes on through a rename and a restart, and ends quietly on Ctrl+C', async () => {
  const followed = writeLog(server, 'followed.log', ['one'])
  const running = velin.spawn('logs tail followed.log -f')
  let printed = ''
  running.stdout?.on('data', (text) => {
    printed += text
  })
  await expect.poll(() => printed).toBe('one\n')
  await server.stop()
  writeLog(server, 'followed.log', ['two'])
  renameSync(followed, `${followed}.1`)
  writeLog(server, 'followed.log', ['three, longer than all before'])
  await server.start()
  await expect.poll(() => printed).toBe('one\ntwo\nthree, longer than all before\n')
  running.kill('SIGINT')
  expect(await running).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/Connected again/),
  })
  rmSync(followed)
})

test('remove asks first, and deletes nothing if one name is wrong', async () => {
  const doomed = writeLog(server, 'doomed.log', ['x'])
  expect(await velin.json('logs list')).toContainEqual(
    expect.objectContaining({ name: 'doomed.log', size: 2 }),
  )
  expect((await velin.run('logs remove doomed.log')).exitCode).toBe(2)
  expect((await velin.run('logs remove doomed.log absent.log --yes')).exitCode).toBe(1)
  expect(existsSync(doomed)).toBe(true)
  await velin.ok('logs remove doomed.log --yes')
  expect(existsSync(doomed)).toBe(false)
  expect(readFileSync(path, 'utf8')).toContain(refusal)
})

describe.skipIf(lacksTerminal('velin logs tail in a terminal'))('in a terminal', () => {
  test('levels and matches are coloured, codes named, and control sequences shown', async () => {
    writeLog(server, 'shown.log', [refusal, 'Refused \x1b[2J\x07'])
    const terminal = await runInTerminal(velin, 'logs tail shown.log --grep Refused', {
      columns: 160,
    })
    expect(await terminal.exitCode()).toBe(0)
    expect(await terminal.screen()).toContain('ident=7 (etalon mismatch)\nRefused \\x1b[2J\\x07')
    const coloured = await terminal.screen({ colors: true })
    expect(coloured).toMatch(/\[33m\S* WARN/)
    expect(coloured).toContain('\x1b[43mRefused')
  })
})
