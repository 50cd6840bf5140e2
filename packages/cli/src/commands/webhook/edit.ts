import { defineCommand } from '../../framework/command.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { bodyOptions, findWebhook, readBody, webhookArgument, webhookClient } from './webhooks.ts'

export default defineCommand({
  summary: "Change a webhook's body",
  arguments: webhookArgument,
  options: { ...bodyOptions, ...versionOption },
  json: true,
  examples: [
    'velin webhook edit Chat --format discord',
    'velin webhook edit Chat --body chat.json',
  ],
  async run(context, { webhook, ifVersion, ...options }) {
    const client = await webhookClient(context)
    const changes = requireChanges({ body: await readBody(context, options) })
    const current = await findWebhook(client, webhook)
    await saveEdit(context, {
      current,
      changes,
      ifVersion,
      save: ({ id, body, version }) => client.webhooks.edit({ id, body, version }),
      read: () => findWebhook(client, `id:${current.id}`),
      message: `Changed the webhook ${current.name}.`,
    })
  },
})
