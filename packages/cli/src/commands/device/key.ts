import { text } from 'node:stream/consumers'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { findDevice } from '../../framework/find.ts'
import { removingKey } from './questions.ts'

/** A terminal that is only read from seems to hang, and shows the key. */
async function readKey(context: Context): Promise<string> {
  const given = context.isInteractive
    ? context.prompt('The key, in hex:', { secret: true })
    : text(context.io.stdin)
  return (await given).trim()
}

export default defineCommand({
  summary: 'Give a device a key to sign its datagrams with, or take it away',
  description:
    'The key is printed once, in hex, and cannot be read again. From then on, what the device ' +
    'sends without the right signature is refused.',
  json: true,
  confirms: true,
  arguments: { device: { description: 'A shortname or an id' } },
  options: {
    stdin: { description: 'Read the key from standard input, in hex, and make no random one' },
    remove: { description: 'Accept unsigned datagrams again' },
  },
  examples: ['velin device key BOILERS', 'velin device key BOILERS --stdin --yes < boilers.key'],
  async run(context, { device, stdin, remove }) {
    if (stdin && remove) throw new UsageError('Give either --stdin or --remove.')
    const { output } = context
    const { client } = await context.project()
    await context.require('deviceStatus.setKey', 'check signatures')
    const { id, shortname } = await findDevice(client, device)
    if (remove) {
      const { question, done } = removingKey(shortname)
      await context.confirm(question)
      await client.deviceStatus.removeKey({ id })
      return output.done(done, { key: null })
    }
    const { hasKey, state } = await client.deviceStatus.get({ id })
    if (hasKey || state === 'online') {
      const until = stdin ? 'unless it signs with this key' : 'until it signs with the new key'
      await context.confirm(`${shortname} will be refused ${until}. Go on?`)
    }
    const given = stdin ? await readKey(context) : undefined
    const { key } = await client.deviceStatus.setKey({ id, key: given })
    await output.done(`${shortname} has a new key.`, { key })
    if (!output.isJson && !stdin) await output.line(key)
  },
})
