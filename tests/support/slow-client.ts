import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export interface Payload {
  type: string
  bytes: Buffer
}

export function jsonPayload(value: unknown): Payload {
  return { type: 'application/json', bytes: Buffer.from(JSON.stringify(value)) }
}

/** A form of files by their names, and of other fields. */
export function formPayload(files: [string, string][], fields: [string, string][] = []): Payload {
  const part = (name: string, content: string): string =>
    `--edge\r\nContent-Disposition: form-data; name=${name}\r\n\r\n${content}\r\n`
  const parts = [
    ...fields.map(([name, value]) => part(`"${name}"`, value)),
    ...files.map(([name, content]) => part(`"files"; filename="${name}"`, content)),
  ]
  const bytes = Buffer.from(`${parts.join('')}--edge--\r\n`)
  return { type: 'multipart/form-data; boundary=edge', bytes }
}

/** Sends a request's headers. The test decides when its body goes, and when its answer is read. */
export async function beginRequest(
  url: string,
  route: string,
  headers: Record<string, string | number>,
  { type, bytes }: Payload = { type: 'text/plain', bytes: Buffer.alloc(0) },
) {
  const [method, path] = route.split(' ')
  const body = { 'Content-Type': type, 'Content-Length': bytes.length, Expect: '100-continue' }
  const asking = request(`${url}/api${path}`, { method, headers: { ...headers, ...body } })
  onTestFinished(() => void asking.destroy())
  const answer = new Promise<IncomingMessage>((resolve) => {
    asking.on('error', () => {}).on('response', (head) => resolve(head.on('error', () => {})))
  })
  await once(asking, 'continue')
  let sent = 0

  /** Sends the body up to a position, by default to its end. */
  function send(until = bytes.length): void {
    asking.write(bytes.subarray(sent, until))
    sent = until
    if (sent >= bytes.length) asking.end()
  }

  /** `STATUS body`. */
  async function result(): Promise<string> {
    return `${(await answer).statusCode} ${await text(await answer)}`
  }
  return { send, answer, result }
}
