import { tmpdir } from 'node:os'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { Spool } from './spool.ts'

async function spooled(spareBytes: number, last = () => 'c') {
  const spool = await Spool.open(tmpdir())
  onTestFinished(() => spool.close())
  await spool.append(Buffer.from('a'))
  const source = { hasBegun: false, hasEnded: false }
  async function* rest() {
    source.hasBegun = true
    yield Buffer.from('b')
    yield Buffer.from(last())
    source.hasEnded = true
  }
  const chunks = spool.followedBy(rest(), spareBytes)
  const first = String((await chunks.next()).value)
  return { source, whole: async () => first + (await text(chunks)) }
}

it('reads its source to the end while its own reader pauses', async () => {
  const { source, whole } = await spooled(0)
  await expect.poll(() => source.hasEnded).toBe(true)
  expect(await whole()).toBe('abc')
})

it("goes at its reader's pace when the disk has little room", async () => {
  const { source, whole } = await spooled(Number.POSITIVE_INFINITY)
  expect(source.hasBegun).toBe(false)
  expect(await whole()).toBe('abc')
})

it('fails when its source does', async () => {
  const { whole } = await spooled(0, () => {
    throw new Error('The database has gone.')
  })
  await expect(whole()).rejects.toThrow('The database has gone.')
})
