import { defineCommand } from '../../framework/command.ts'
import { pick, projectKind } from '../../framework/find.ts'
import { futureTime } from '../../framework/parsers.ts'
import { formatTime } from '../../output/time.ts'
import { limitsText } from './limits.ts'

export default defineCommand({
  summary: 'Make a named token, and print it once',
  description: `A script puts it in VELIN_TOKEN, and may then do all that you may, unless it is
    limited. A limited token reaches no token, account or backup. Changing your password revokes it.`,
  aliases: ['create'],
  arguments: { name: { description: 'What the token is for' } },
  options: {
    expires: {
      value: 'WHEN',
      parse: futureTime,
      default: '90d',
      description: 'A duration from now, or a time',
    },
    readOnly: { description: 'It may read and plan, and change nothing' },
    onlyProject: { value: 'NAME', description: 'It reaches only this project, by id or name' },
  },
  json: true,
  examples: [
    'velin token add nightly-backup',
    'velin token add deploy --expires 7d > token.txt',
    'velin token add review --read-only --only-project Waterworks',
  ],
  async run(context, { onlyProject, ...input }) {
    const { client, output } = context
    const isForOne = onlyProject !== undefined
    if (input.readOnly || isForOne) await context.require('limitedTokens', 'limit a token')
    const project = isForOne ? pick(await context.projects(), onlyProject, projectKind) : undefined
    const made = await client.tokens.add({ ...input, projectId: project?.id })
    const named = [`"${made.name}"`, limitsText(made)].filter(Boolean).join(', ')
    const until = formatTime(made.expires)
    await output.done(`Made the token ${named}, valid until ${until}. Keep it now.`, made)
    if (!output.isJson) await output.line(made.token)
  },
})
