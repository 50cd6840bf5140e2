import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount } from '../support/seed.ts'

describeOnBoth('versions of what is kept outside projects', ({ start }) => {
  let client
  let identificator = 0
  beforeAll(async () => {
    client = (await (await start()).signIn()).client
  })

  const things = {
    async profile() {
      const { id } = await addAccount(client, 'admins')
      const read = (input) => client.admins.get({ id, ...input })
      return { read, edit: client.admins.edit, field: 'name' }
    },
    async reservation() {
      const id = ++identificator
      await client.reservations.add({ identificator: id, owner: 'A', project: 'B' })
      const read = async (input) => (await client.reservations.list(input)).at(-1)
      return { read, edit: client.reservations.edit, field: 'owner' }
    },
  }

  for (const [kind, add] of Object.entries(things)) {
    it(`lets one of several edits of the same ${kind} through, and lets it be repeated`, async () => {
      const { read, edit, field } = await add()
      const before = await read({ withVersion: true })
      const names = ['a', 'b', 'c', 'd']
      const ends = await Promise.allSettled(names.map((name) => edit({ ...before, [field]: name })))
      const refusals = ends.flatMap(({ reason }) => (reason ? [[reason.code, reason.message]] : []))
      const refusal = ['stale', `Someone has changed this ${kind} since you read it.`]
      expect(refusals).toEqual([refusal, refusal, refusal])
      const winner = names[ends.findIndex(({ reason }) => !reason)]
      await edit({ ...before, [field]: winner })
      expect((await read())[field]).toBe(winner)
    })

    it(`lets a program that asks for no version send the same ${kind} back twice`, async () => {
      const { read, edit, field } = await add()
      const before = await read()
      await edit({ ...before, [field]: 'changed' })
      await edit(before)
      expect(await read()).toEqual(before)
    })
  }
})
