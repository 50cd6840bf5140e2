import { defineCommand } from '../../framework/command.ts'
import { limitsText } from './limits.ts'

export default defineCommand({
  summary: 'List your named tokens',
  aliases: ['ls'],
  json: true,
  examples: ['velin token list'],
  async run({ client, output }) {
    const tokens = await client.tokens.list()
    await output.list(
      tokens,
      [
        { header: 'Id', value: (token) => token.id, align: 'right' },
        { header: 'Name', value: (token) => token.name },
        { header: 'Created', value: (token) => token.created },
        { header: 'Expires', value: (token) => token.expires },
        ...(tokens.some(limitsText) ? [{ header: 'Limits', value: limitsText }] : []),
      ],
      'You have no named tokens. Make one with: velin token add NAME',
    )
  },
})
