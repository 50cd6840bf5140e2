import { defineCommand } from '../../framework/command.ts'
import { findSmsSet, setArgument } from './sets.ts'

export default defineCommand({
  summary: 'Deactivate an SMS set',
  arguments: setArgument,
  examples: ['velin sms deactivate 2'],
  async run(context, input) {
    const { client } = await context.project()
    const { id, active } = await findSmsSet(client, input.id)
    await client.smsSets.deactivate({ id })
    await context.output.done(`The SMS set ${id} is not active.`)
    const other = (await client.smsSets.list()).find((set) => set.active)
    if (other) context.output.note(`The active set is ${other.id}.`)
    else if (active)
      context.output.warn('No set is active now, for alarms without numbers of their own.')
  },
})
