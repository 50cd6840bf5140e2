import { assertValid } from '@velin/sdk'
import { validateWebhook } from '@velin/sdk/internal'
import { standardInput } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { bodyOptions, readBody, readUrl, saveUrl, webhookClient } from './webhooks.ts'

export default defineCommand({
  summary: 'Add a webhook',
  description: 'On a terminal it asks for the URL, which is a secret and cannot be read back.',
  arguments: { name: { description: 'What groups call it, as webhook:NAME' } },
  options: { ...bodyOptions, urlStdin: { description: 'Read the URL from standard input' } },
  json: true,
  examples: [
    'velin webhook add Chat --format slack',
    'velin webhook add Tickets --body ticket.json --url-stdin < url.txt',
  ],
  async run(context, { name, urlStdin, ...options }) {
    if (urlStdin && options.body === standardInput) {
      throw new UsageError('Standard input can give the body or the URL, not both.')
    }
    const client = await webhookClient(context)
    const body = (await readBody(context, options)) ?? ''
    assertValid(validateWebhook({ name, body }))
    const url = urlStdin || context.isInteractive ? await readUrl(context, urlStdin) : undefined
    const { id } = await client.webhooks.add({ name, body })
    const message = `Added the webhook ${name}.`
    if (url) return saveUrl(context, client, { id, url }, message)
    const warning = `It sends nothing until it has a URL: velin webhook set-url id:${id}`
    context.output.warn(warning)
    await context.output.done(message, { id, secret: null, warnings: [warning] })
  },
})
