import { expect, it } from 'vitest'
import { RefusalLog } from './refusal-log.ts'

function open() {
  const lines = []
  return { lines, log: new RefusalLog((message, fields) => lines.push({ message, ...fields })) }
}

const unknown = (identificator) => ({ code: -1, reason: 'Unknown', identificator, sender: 'here' })

it('summarises a flood of one refusal once a minute', () => {
  const { lines, log } = open()
  for (let index = 0; index < 1000; index++) log.add(unknown(5), 100_000 + index)
  log.tick(159_000)
  expect(lines).toHaveLength(5)
  log.tick(160_000)
  expect(lines).toHaveLength(6)
  expect(lines[5]).toMatchObject({ code: -1, ident: 5, count: 995 })
})

it("bounds a flood of made-up identificators, which hides no device's refusal", () => {
  const { lines, log } = open()
  for (let index = 1; index <= 10_000; index++) log.add(unknown(index), 0)
  const device = { project: 'P', shortname: 'A' }
  log.add({ code: -2, reason: 'Etalon', identificator: 20_000, sender: 'here', device }, 0)
  expect(lines).toHaveLength(106)
  expect(lines.at(-1)).toMatchObject({ code: -2, project: 'P', device: 'A', ident: 20_000 })
})
