import type { Contract } from '@velin/sdk'
import type { ProjectChange } from '../../projects/change.ts'
import type { Handlers } from '../calls/handler.ts'

async function setActive(change: ProjectChange, id: number, active: boolean): Promise<void> {
  await change.save('smsSet', { ...(await change.get('smsSet', id)), active })
}

export const smsSetHandlers: Handlers<Pick<Contract, 'smsSets'>> = {
  smsSets: {
    list: ({ project }) => project.list('smsSet'),

    async add({ change, input: { phoneNumbers } }) {
      const id = await change.newId('smsSet')
      await change.save('smsSet', { id, phoneNumbers, active: false })
      return change.head('smsSet', id)
    },

    async edit({ change, input: { id, phoneNumbers, version } }) {
      const stored = await change.head('smsSet', id)
      await change.assertCurrent('smsSet', stored, version)
      await change.save('smsSet', { id, phoneNumbers, active: stored.active })
    },

    async activate({ change, input: { id } }) {
      const previous = (await change.list('smsSet')).find((set) => set.active && set.id !== id)
      await setActive(change, id, true)
      if (previous) await setActive(change, previous.id, false)
      return previous?.id ?? -1
    },

    deactivate: ({ change, input }) => setActive(change, input.id, false),
    remove: ({ change, input }) => change.remove('smsSet', input.id),
  },
}
