import { VelinError } from '@velin/sdk'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { follow } from './follow.ts'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => vi.useRealTimers())

function followed(answer) {
  const seen = { opened: [], items: [], breaks: [] }
  const stop = new AbortController()
  async function* open() {
    seen.opened.push(Date.now())
    yield* answer(seen.opened.length)
  }
  const onItem = (item) => seen.items.push(item)
  follow(open, { onItem, onBreak: (_, refused) => seen.breaks.push(refused) }, stop.signal)
  return { ...seen, stop }
}

const fail = (code) => {
  throw new VelinError(code, 'No.')
}

test('a broken stream is opened again ever more slowly, and quickly once it has worked', async () => {
  const { opened, items } = followed((attempt) => (attempt === 4 ? ['a'] : fail('network')))
  await vi.advanceTimersByTimeAsync(4000)
  expect(opened).toEqual([0, 500, 1500, 3500, 4000])
  expect(items).toEqual(['a'])
})

test('a refused stream is tried again only at the slowest pace', async () => {
  const { opened, breaks } = followed(() => fail('forbidden'))
  await vi.advanceTimersByTimeAsync(19_000)
  expect({ opened, breaks }).toEqual({ opened: [0, 10_000], breaks: [true, true] })
})

test('nothing is opened after the signal aborts', async () => {
  const { opened, stop } = followed(() => fail('network'))
  await vi.advanceTimersByTimeAsync(100)
  stop.abort()
  await vi.advanceTimersByTimeAsync(60_000)
  expect(opened).toEqual([0])
})
