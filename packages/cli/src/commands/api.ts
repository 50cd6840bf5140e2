import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { createClient, type RawRequest, type VelinClient } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import type { Output } from '../output/output.ts'
import { toJson, visible } from '../output/text.ts'

type Pair<Value> = [name: string, value: Value]

function split(text: string, separator: string): Pair<string> {
  const at = text.indexOf(separator)
  if (at < 1) throw new Error(`Give it as NAME${separator}VALUE.`)
  return [text.slice(0, at), text.slice(at + 1)]
}

function textField(text: string): Pair<unknown> {
  return split(text, '=')
}

function jsonField(text: string): Pair<unknown> {
  const [name, value] = split(text, '=')
  try {
    return [name, JSON.parse(value)]
  } catch {
    throw new Error('Its value is not JSON. For text, use --field.')
  }
}

function header(text: string): Pair<string> {
  const [name, value] = split(text, ':')
  return [name.trim(), value.trim()]
}

function method(text: string): string {
  if (/^(GET|POST|PUT|DELETE|PATCH|HEAD|OPTIONS)$/i.test(text)) return text.toUpperCase()
  throw new Error('Use GET, POST, PUT or DELETE.')
}

function apiPath(text: string): string {
  if (/^https?:/i.test(text)) throw new Error('Give only the path. --url names the server.')
  return `/${text.replace(/^\/*(api\/)?/, '')}`
}

/** Fields go in the query when the request has no body, or has it from a file. */
async function withContent(
  request: RawRequest,
  fields: Pair<unknown>[],
  input: string | undefined,
  { io }: Context,
): Promise<RawRequest> {
  const isRead = request.method === 'GET' || request.method === 'HEAD'
  if (isRead && input) throw new UsageError(`A ${request.method} request takes no --input.`)
  const headers = { 'Content-Type': 'application/json' }
  if (!isRead && !input) {
    if (fields.length === 0) return request
    return { ...request, headers, body: JSON.stringify(Object.fromEntries(fields)) }
  }
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))
  const joint = request.path.includes('?') ? '&' : '?'
  const path = query.size > 0 ? request.path + joint + query : request.path
  if (!input) return { ...request, path }
  const bytes = await (input === '-' ? buffer(io.stdin) : readFile(input))
  return { ...request, path, headers, body: new Blob([new Uint8Array(bytes)]) }
}

async function clientOf(context: Context): Promise<VelinClient> {
  const { url, credentials, project } = context.settings
  if (!credentials) return createClient({ url })
  return project ? (await context.project()).client : context.client
}

async function print(output: Output, response: Response): Promise<void> {
  const type = response.headers.get('Content-Type') ?? ''
  if (!response.body) return
  if (!output.isTerminal) {
    for await (const chunk of response.body) await output.write(chunk)
  } else if (type.startsWith('application/json')) {
    await output.write(`${toJson(await response.json(), 2)}\n`)
  } else if (/^text\/|json|^$/.test(type)) {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      await output.write(text.split(/\r?\n/).map(visible).join('\n'))
    }
  } else {
    await response.body.cancel()
    throw new UsageError(`The answer is ${type}, which a terminal cannot show.`, 'add > FILE')
  }
}

export default defineCommand({
  summary: 'Send any request to the API, signed in',
  section: 'Tools',
  description: `The answer is printed as it comes, in the wire's own spelling. Fields make a JSON body,
    or the query of a GET. The chosen project is sent as Current-Project.`,
  arguments: {
    method: { description: 'GET, POST, PUT or DELETE', parse: method },
    path: { description: 'With or without /api in front', parse: apiPath },
  },
  options: {
    field: {
      short: 'f',
      value: 'NAME=TEXT',
      many: true,
      parse: textField,
      description: 'A text field',
    },
    jsonField: {
      short: 'F',
      value: 'NAME=JSON',
      many: true,
      parse: jsonField,
      description: 'A number, a flag, a list or an object',
    },
    input: { value: 'FILE', description: 'Send this file as the body, or - for standard input' },
    header: { short: 'H', value: 'NAME:VALUE', many: true, parse: header, description: 'A header' },
    include: { short: 'i', description: 'Print the status and the headers too' },
  },
  json: true,
  examples: [
    'velin api GET /device/list --project Boilers',
    'velin api PUT /project/edit -f name=Boilers -f location=Brno',
    'velin api GET /v1/openapi.json > openapi.json',
  ],
  async run(context, { method, path, field, jsonField, input, header, include }) {
    const { output } = context
    const request = await withContent({ method, path }, [...field, ...jsonField], input, context)
    const headers = { ...request.headers, ...Object.fromEntries(header) }
    const client = await clientOf(context)
    const response = await client.request({ ...request, headers }, { timeout: 0 })
    if (include) {
      const lines = [...response.headers].map(([name, value]) => `${name}: ${value}`)
      for (const line of [`HTTP ${response.status}`, ...lines, '']) await output.line(line)
    }
    await print(output, response)
  },
})
