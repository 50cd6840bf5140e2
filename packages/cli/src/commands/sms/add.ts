import { joinList } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { numbersArgument } from './sets.ts'

export default defineCommand({
  summary: 'Add an SMS set, not yet active',
  arguments: numbersArgument,
  json: true,
  examples: ['velin sms add +420555000111 +420555000222'],
  async run(context, { number }) {
    const { smsSets } = (await context.project()).client
    const phoneNumbers = number.flat()
    const added =
      (await smsSets.add({ phoneNumbers })) ??
      (await smsSets.list()).findLast(
        (set) => joinList(set.phoneNumbers) === joinList(phoneNumbers),
      )
    const message = `Added an SMS set. Activate it with: velin sms activate ${added?.id ?? 'ID'}`
    await context.output.done(message, added ?? null)
  },
})
