import { type Admin, createClient, VelinError } from '@velin/sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { colorsFor } from '../../output/colors.ts'
import { App } from '../app.ts'
import type { Host, Notice } from '../page.ts'
import { ListPage } from './list-page.tsx'

type Change = (rows: string[], host: Host) => Promise<Notice | undefined>

/** A list of words on screen, whose key `x` changes them. No time passes, so it calls no server. */
function listOf(rows: string[], change: Change = async () => ({ text: 'Done.' })) {
  vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'setTimeout'] })
  const changed: string[][] = []
  const pageOf = (host: Host): ListPage<string> =>
    new ListPage<string>(host, {
      title: 'Words',
      columns: [{ header: 'Word', value: (row) => row }],
      keyOf: (row) => row,
      empty: '',
      changes: [
        {
          keys: ['x'],
          help: '',
          run(chosen) {
            changed.push(chosen)
            return change(chosen, host)
          },
        },
      ],
    })
  const app = new App({
    client: createClient({ url: 'http://127.0.0.1', fetch: () => new Promise(() => {}) }),
    admin: { id: 1 } as Admin,
    colors: colorsFor({}, {}),
    views: (host) => [{ key: '0', name: 'Words', open: () => pageOf(host) }],
    changed() {},
    end() {},
  })
  onTestFinished(() => {
    app.close()
    vi.useRealTimers()
  })
  const page = app.page as ListPage<string>
  function show(next: string[]): void {
    page.model.setRows(next)
    page.draw({ width: 80, height: 4 })
  }
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      app.press(key)
      await new Promise(setImmediate)
    }
  }
  show(rows)
  return { app, page, changed, show, press }
}

test('a key acts on the row that was seen, though another has come above it', async () => {
  const { changed, show, press } = listOf(['b', 'c'])
  show(['a', 'b', 'c'])
  await press('x')
  expect(changed).toEqual([['b']])
})

test.each([
  ['has gone', ['c']],
  ['was pushed off the first page', ['c', 'd', 'e', 'f', 'b']],
])('a key waits for a second look when the selected row %s', async (_what, rows) => {
  const { app, changed, show, press } = listOf(['b', 'c'])
  show(rows)
  await press('x')
  expect([changed, app.refusal]).toEqual([[], expect.stringContaining('has just changed')])
  await press('escape', 'x')
  expect(changed).toEqual([['c']])
})

test.each([
  ['its row has gone', ['c']],
  ['no row is left', []],
])('an answer that is typed ahead does not act as keys when %s', async (_what, rows) => {
  const { page, changed, show, press } = listOf(['b', 'c'])
  show(rows)
  await press('x')
  show(['c'])
  vi.advanceTimersByTime(1900)
  await press(...'valve fixed', 'enter', ...'next week', 'enter')
  expect([changed, page.model.markCount]).toEqual([[], 0])
})

test('pasted lines stay apart in a prompt, and do not end it', async () => {
  const { app, press } = listOf(['a'])
  await press('/')
  for (const key of ['a', 'enter', 'b', 'escape', 'ctrl-c']) app.press(key, true)
  expect(app.prompt?.text).toBe('a b')
})

test('a row that went long ago, or by the last action, holds nothing up', async () => {
  const { changed, show, press } = listOf(['a', 'b', 'c'])
  show(['b', 'c'])
  vi.advanceTimersByTime(1900)
  await press('x')
  show(['c'])
  await press('x')
  expect(changed).toEqual([['b'], ['c']])
})

test('marks stay on their rows, and go with them for good', async () => {
  const { page, changed, show, press } = listOf(['a', 'b', 'c', 'd'])
  await press(' ', ' ', ' ')
  show(['d', 'c', 'a'])
  show(['d', 'c', 'b', 'a'])
  await press('x')
  expect(changed).toEqual([['c', 'a']])
  expect(page.model.markCount).toBe(0)
})

test('when all marked rows have just gone, the selected one is not taken in their place', async () => {
  const { changed, show, press } = listOf(['a', 'b'])
  await press(' ')
  show(['b'])
  await press('x')
  expect(changed).toEqual([])
})

test('a marked row that the filter hides is not acted on', async () => {
  const { app, page, changed, press } = listOf(['pump east', 'pump west', 'well east', 'tank'])
  await press('/', ...'east pump', 'enter', '*', '/', ...'tank', 'enter', 'x')
  expect(app.refusal).toContain('hides every marked row')
  await press('escape', '/', ...'!pump !tank', 'enter', '*')
  expect(page.status()[0]?.text).toBe('1 marked, 1 more hidden')
  await press('x')
  expect(changed).toEqual([['well east']])
})

test('rows stay marked when the question is declined', async () => {
  const { app, page, press } = listOf(['a', 'b'], async (_rows, host) =>
    (await host.confirm('Sure?')) ? { text: 'Done.' } : undefined,
  )
  await press('*', 'x', 'enter')
  expect([app.notice?.text, page.model.markCount]).toEqual(['Nothing was changed.', 2])
  await press('x', 'y', 'enter')
  expect([app.notice?.text, page.model.markCount]).toEqual(['Done.', 0])
})

test('an action that gets no answer may have been done, and no other is sent meanwhile', async () => {
  const { app, changed, press } = listOf(['a'], async () => {
    throw new VelinError('network', 'No answer.')
  })
  await press('x')
  vi.advanceTimersByTime(60_000)
  expect(app.notice?.text).toBe('No answer. Check whether it took effect.')
  await press('x')
  expect([changed.length, app.refusal]).toEqual([1, expect.stringContaining('no connection')])
})
