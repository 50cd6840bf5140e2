import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { type Rank, Turns } from './turns.ts'

it('serves a crowd in which each holds one connection while it asks for the next', async () => {
  const turns = new Turns(4)
  let [held, most] = [0, 0]
  async function nest([rank, ...deeper]: Rank[]): Promise<void> {
    if (!rank) return
    const end = await turns.take(rank)
    most = Math.max(most, ++held)
    await nextTurn()
    await nest(deeper)
    held--
    end()
  }
  const all: Rank[] = ['projectWrite', 'write', 'read', 'statement']
  const choice = (number: number): Rank[] => all.filter((_, bit) => number & (1 << bit))
  await Promise.all(Array.from({ length: 160 }, (_, index) => nest(choice(159 - index))))
  expect([held, most]).toEqual([0, 4])
})

it('refuses those who wait, and then goes on', async () => {
  const turns = new Turns(4)
  const end = await turns.take('projectWrite')
  const waiting = turns.take('projectWrite')
  turns.refuseWaiting(new Error('The database is away.'))
  await expect(waiting).rejects.toThrow('The database is away.')
  end()
  await turns.take('projectWrite')
})
