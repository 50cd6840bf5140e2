import { readFile } from 'node:fs/promises'
import { assertValid, messageOf, type VelinClient, type Webhook } from '@velin/sdk'
import {
  fieldErrors,
  webhookFormatNames,
  webhookFormats,
  webhookUrlRule,
} from '@velin/sdk/internal'
import { readInput, standardInput } from '../../disk/input.ts'
import type { OptionValues } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { pick } from '../../framework/find.ts'
import { readInputLines } from '../../framework/secrets.ts'

export const webhookArgument = { webhook: { description: 'Its name or id' } }

export const bodyOptions = {
  format: {
    value: 'FORMAT',
    description: 'The body that a chat tool takes, or the standard JSON',
    choices: webhookFormatNames,
  },
  body: {
    value: 'FILE',
    description: 'A JSON template of your own, with places such as {text}. - reads standard input',
  },
}

/** The template that the options ask for, if they ask for one. */
export async function readBody(
  context: Context,
  { format, body: file }: OptionValues<typeof bodyOptions>,
): Promise<string | undefined> {
  if (format && file !== undefined) throw new UsageError('Give --format or --body, not both.')
  if (file === undefined) return format && webhookFormats[format]
  const reading =
    file === standardInput
      ? readInput(context, file).then(({ bytes }) => new TextDecoder().decode(bytes))
      : readFile(file, 'utf8')
  const template = await reading.catch((error) => {
    throw new UsageError(`The file of --body cannot be read: ${messageOf(error)}`)
  })
  if (template.trim() === '') throw new UsageError(`${file} is empty.`, '--format standard')
  return template.trim()
}

/** The client of the chosen project, on a server that has webhooks. */
export async function webhookClient(context: Context): Promise<VelinClient> {
  const { client } = await context.project()
  await context.require('webhooks.list', 'send to webhooks')
  return client
}

export async function findWebhook(client: VelinClient, reference: string): Promise<Webhook> {
  const name = reference.replace(/^webhook:/i, '')
  return pick(await client.webhooks.list(), name, { noun: 'webhook', nameOf: ({ name }) => name })
}

/** Asks for a URL, or reads it from standard input. It is never a flag, which `ps` would show. */
export async function readUrl(context: Context, fromInput: boolean): Promise<string> {
  if (!fromInput && !context.isInteractive) {
    throw new UsageError('There is no terminal to ask for the URL on.', 'add --url-stdin')
  }
  const [line = ''] = fromInput
    ? await readInputLines(context)
    : [await context.prompt('URL (not shown):', { secret: true })]
  assertValid(fieldErrors({ url: webhookUrlRule(line.trim()) }))
  return line.trim()
}

/** Stores a URL, says so, and prints the signing secret if that has just been made. */
export async function saveUrl(
  { output }: Context,
  client: VelinClient,
  { id, url }: { id: number; url: string },
  message: string,
): Promise<void> {
  const saved = await client.webhooks.setUrl({ id, url })
  for (const warning of saved.warnings) output.warn(warning)
  const shown = saved.secret ? ' Its signing secret is shown only now.' : ''
  await output.done(`${message}${shown}`, { id, ...saved })
  if (saved.secret && !output.isJson) await output.line(saved.secret)
}
