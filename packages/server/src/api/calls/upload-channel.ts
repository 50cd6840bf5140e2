import { MessageChannel, type MessagePort } from 'node:worker_threads'
import type { Upload } from '../../backups/upload.ts'
import { errorFrom, type Failure, failureOf } from './thread-messages.ts'

type Wish = 'read' | 'enter' | 'leave'
/** A `read` without bytes is the body's end. */
type Answer = { to: Wish; bytes?: Uint8Array<ArrayBuffer>; failure?: Failure }

/** On the HTTP thread: serves an upload to the worker that gets the port, until `end`. */
export function offerUpload({ content, alone }: Upload): { port: MessagePort; end(): void } {
  const { port1: own, port2: port } = new MessageChannel()
  const reader = content.getReader()
  let leave = (): void => {}
  let hasEnded = false

  function answer(message: Answer): void {
    own.postMessage(message, message.bytes ? [message.bytes.buffer] : [])
  }

  async function grant(wish: Wish): Promise<void> {
    if (wish === 'leave') return leave()
    if (wish === 'read') {
      const { value } = await reader.read()
      // A copy, since the chunk may share its memory with others.
      return answer({ to: wish, bytes: value && new Uint8Array(value) })
    }
    await alone(async () => {
      if (hasEnded) return
      answer({ to: wish })
      await new Promise<void>((resolve) => (leave = resolve))
    })
  }

  own.on('message', (wish: Wish) => {
    grant(wish).catch((error) => answer({ to: wish, failure: failureOf(error) }))
  })
  function end(): void {
    hasEnded = true
    leave()
    own.close()
    reader.cancel().catch(() => {})
  }
  return { port, end }
}

/** On a worker: the upload at the other end of the port. Bytes come only as they are read. */
export function takeUpload(port: MessagePort): Upload {
  const waiting = new Map<Wish, (answer: Answer) => void>()
  port.on('message', (answer: Answer) => waiting.get(answer.to)?.(answer))

  async function ask(wish: Wish): Promise<Answer> {
    const answer = await new Promise<Answer>((resolve) => {
      waiting.set(wish, resolve)
      port.postMessage(wish)
    })
    if (answer.failure) throw errorFrom(answer.failure)
    return answer
  }

  const content = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { bytes } = await ask('read')
      if (bytes) controller.enqueue(bytes)
      else controller.close()
    },
  })
  async function alone<T>(work: () => Promise<T>): Promise<T> {
    await ask('enter')
    try {
      return await work()
    } finally {
      port.postMessage('leave' satisfies Wish)
    }
  }
  return { content, alone }
}
