import { tmpdir } from 'node:os'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { Spool } from './spool.ts'

async function openSpool() {
  const spool = await Spool.open(tmpdir())
  onTestFinished(() => spool.close())
  return spool
}

async function* chunksOf(...texts: string[]) {
  for (const one of texts) yield Buffer.from(one)
}

it('gives each source back by itself, in any order', async () => {
  const spool = await openSpool()
  const long = 'b'.repeat(600_000)
  const first = await spool.keep(chunksOf('a', long))
  const empty = await spool.keep(chunksOf())
  const last = await spool.keep(chunksOf('c', 'd'))
  expect([await text(last), await text(empty), await text(first)]).toEqual(['cd', '', `a${long}`])
})

it('ends its source when the client has left', async () => {
  const source = chunksOf('a', 'b')
  const keeping = (await openSpool()).keep(source, AbortSignal.abort(new Error('Gone.')))
  await expect(keeping).rejects.toThrow('Gone.')
  expect(await source.next()).toMatchObject({ done: true })
})
